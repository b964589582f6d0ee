"""Writes a file whole, or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """An empty file on the same disk as the target, which is removed afterwards."""
    scratch = target.with_name(f".bullscows-{os.urandom(6).hex()}.part")
    scratch.touch(exist_ok=False)
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def written_whole(target: Path) -> Iterator[Path]:
    """A scratch file to write, which replaces the target only if all goes well."""
    with scratch_beside(target) as scratch:
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(target)
