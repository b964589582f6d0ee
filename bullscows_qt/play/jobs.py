"""The engine's work, for the worker. NumPy is slow to import, so each job does that itself."""

import random
from typing import TYPE_CHECKING

from ..game.match import Match
from ..game.moves import GiveScore, Guess, Move
from ..game.notes import Notes
from ..game.players import Level
from ..game.setup import Difficulty
from ..progress import Progress
from ..rules import Code, Rules, Turn
from ..rules.facts import Fact
from ..rules.strategy import Strategy
from .chase import Chase

if TYPE_CHECKING:
    from ..engine import Hint
    from ..engine.explaining import Nudge
    from ..engine.space import Codes
    from ..features.puzzles.strength import Strength

Turns = tuple[Turn, ...]


def codes(rules: Rules, turns: Turns, progress: Progress) -> "Codes":
    """Refuses scores that conflict."""
    from ..engine.position import Position

    return Position.of(rules, turns, progress).check(progress).codes


def count(rules: Rules, turns: Turns, progress: Progress) -> int:
    return int(codes(rules, turns, progress).shape[1])


def nudge(
    rules: Rules, turns: Turns, notes: Notes, seen: frozenset[Fact], progress: Progress
) -> "Nudge | None":
    """`seen` has been explained in this position, whether or not the player marked it."""
    from ..engine import explaining

    def shown(fact: Fact) -> bool:
        return fact in seen or notes.shows(fact)

    # A wrong note that has been pointed out, and kept, does not hold up the next step.
    unchecked = {note for note in notes.facts if note.opposite not in seen}
    return explaining.nudge(rules, turns, unchecked, shown, progress)


def certainties(rules: Rules, turns: Turns, progress: Progress) -> list[Fact]:
    from ..engine import deductions

    return deductions.certainties(rules, turns, progress)


def hint(rules: Rules, turns: Turns, strategy: Strategy, progress: Progress) -> "Hint":
    from .. import engine

    return engine.hint(rules, turns, strategy, progress=progress)


def hint_within(rules: Rules, turns: Turns, guesses: int, progress: Progress) -> "Hint":
    from .. import engine

    return engine.hint_within(rules, turns, guesses, progress=progress)


def computer_guess(
    rules: Rules, turns: Turns, level: Level, seed: int, chase: Chase | None, progress: Progress
) -> Move:
    from . import computer

    return Guess(computer.computer_guess(rules, turns, level, seed, progress, chase))


def evade(rules: Rules, turns: Turns, guess: Code, progress: Progress) -> Move:
    from ..engine import evasion

    return GiveScore(*evasion.evade(rules, turns, guess, progress))


def cost(rules: Rules, turns: Turns, progress: Progress) -> float:
    from ..engine.grader import grade_game

    return sum(turn.grade.cost for turn in grade_game(rules, turns, progress=progress))


def perfect_shares(notation: str, progress: Progress) -> dict[int, float]:
    from ..features.coach import guide_figures

    return guide_figures.perfect_shares(notation, progress)


def rated_puzzle(like: Rules, strength: "Strength", progress: Progress) -> Match:
    from ..features.puzzles import rated_puzzles

    return rated_puzzles.puzzle_to_suit(like, strength, random.Random(), progress)


def puzzle(rules: Rules, difficulty: Difficulty, progress: Progress) -> Match:
    from ..features.puzzles import making as puzzles

    return puzzles.make_puzzle(rules, difficulty, random.Random(), progress)
