"""A file is written whole, or not at all."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX, _SUFFIX = ".bullscows-", ".part"
_STALE_AFTER = 24 * 60 * 60
"""For so many seconds, another program may still be writing a scratch file."""


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """Give an empty file on the same disk as the target, and remove it afterwards."""
    scratch = target.with_name(f"{_PREFIX}{os.urandom(6).hex()}{_SUFFIX}")
    scratch.touch(exist_ok=False)
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def written_whole(target: Path) -> Iterator[Path]:
    """Give a scratch file to write, which replaces the target only if all goes well."""
    with scratch_beside(target) as scratch:
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(target)


def clear_stale_scratch(folder: Path) -> None:
    """Remove the scratch files that a kill left, and the files that SQLite made beside them."""
    with suppress(OSError):
        for path in folder.iterdir():
            if path.name.startswith(_PREFIX) and path.suffix.startswith(_SUFFIX):
                with suppress(OSError):
                    if time.time() - path.stat().st_mtime > _STALE_AFTER:
                        path.unlink()
