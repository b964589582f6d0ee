"""How long work reports to, and is stopped by, whoever asked for it."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]
"""Called often with the share done, 0 to 1. It stops the work by raising."""


def unwatched(done: float) -> None:
    """The `Progress` of a caller who only wants the answer."""


def part_of(progress: Progress, start: float, share: float) -> Progress:
    """The `Progress` of one step, which begins at `start` and makes up `share` of the whole."""
    return lambda done: progress(start + share * done)
