"""Progress on a terminal. Pipes and quick commands see none of it."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ..progress import Progress

_EVERY = 0.5


@contextmanager
def meter() -> Iterator[Progress]:
    start = last = time.monotonic()
    terminal = sys.stderr.isatty()

    def show(done: float) -> None:
        nonlocal last
        if terminal and (now := time.monotonic()) - last > _EVERY:
            last = now
            print(f"\r{done:4.0%} after {now - start:.0f} s", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if last > start:
            print("\r" + " " * 24 + "\r", end="", file=sys.stderr, flush=True)
