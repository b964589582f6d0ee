"""The engine's work, for the worker. NumPy is slow to import, so each job does that itself."""

from typing import TYPE_CHECKING

from ..game.players import Level
from ..rules import Code, Rules, Score, Turn
from ..rules.progress import Progress
from ..rules.strategy import Strategy

if TYPE_CHECKING:
    from ..engine import Hint

Turns = tuple[Turn, ...]


def count(rules: Rules, turns: Turns, progress: Progress) -> int:
    """Refuses scores that conflict."""
    from ..engine.position import Position

    return Position.of(rules, turns, progress).check(progress).count


def hint(rules: Rules, turns: Turns, strategy: Strategy, progress: Progress) -> "Hint":
    from .. import engine

    return engine.hint(rules, turns, strategy, progress=progress)


def computer_guess(rules: Rules, turns: Turns, level: Level, seed: int, progress: Progress) -> Code:
    from ..game import computer

    return computer.computer_guess(rules, turns, level, seed, progress)


def evade(rules: Rules, turns: Turns, guess: Code, progress: Progress) -> tuple[Score, Code]:
    from ..engine import evasion

    return evasion.evade(rules, turns, guess, progress)
