"""The engine's work, for the worker. NumPy is slow to import, so each job does that itself."""

from typing import TYPE_CHECKING

from ..rules import Rules, Turn
from ..rules.progress import Progress
from ..rules.strategy import Strategy

if TYPE_CHECKING:
    from ..engine import Hint


def count(rules: Rules, turns: tuple[Turn, ...], progress: Progress) -> int:
    from ..engine import count_remaining

    return count_remaining(rules, turns, progress)


def hint(rules: Rules, turns: tuple[Turn, ...], strategy: Strategy, progress: Progress) -> "Hint":
    from .. import engine

    return engine.hint(rules, turns, strategy, progress=progress)
