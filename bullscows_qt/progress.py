"""Long work reports to whoever asked for it, who may stop it."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]
"""Work calls it often with the share done, 0 to 1. It stops the work by raising."""


def unwatched(done: float) -> None:
    """Ignore progress, for a caller who only wants the answer."""


def part_of(progress: Progress, start: float, share: float) -> Progress:
    """Return the progress of one step, which begins at `start` and is `share` of the whole."""
    return lambda done: progress(start + share * done)
