"""How long work reports to, and is stopped by, whoever asked for it."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]
"""Called often with the share done, 0 to 1. It stops the work by raising."""


def unwatched(done: float) -> None:
    """The `Progress` of a caller who only wants the answer."""
