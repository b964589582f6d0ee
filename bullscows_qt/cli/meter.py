"""Progress on a terminal. Pipes and quick commands see none of it."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ..progress import Progress
from .streams import write_note

_EVERY = 0.5


@contextmanager
def meter() -> Iterator[Progress]:
    start = last = time.monotonic()
    terminal = sys.stderr is not None and sys.stderr.isatty()

    def show(done: float) -> None:
        nonlocal last
        if terminal and (now := time.monotonic()) - last > _EVERY:
            last = now
            write_note(f"\r{done:4.0%} after {now - start:.0f} s")

    try:
        yield show
    finally:
        if last > start:
            write_note("\r" + " " * 24 + "\r")
