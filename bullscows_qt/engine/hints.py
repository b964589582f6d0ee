"""Chooses the next guess."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ..rules import Code, Illegal, Reason, Rules, Turn
from ..rules.progress import Progress, unwatched
from .partition import group_sizes
from .position import Position
from .space import as_codes, code_at
from .symmetry import openings


class Strategy(StrEnum):
    FAIR = "fair"


@dataclass(frozen=True)
class Hint:
    guess: Code
    remaining: int
    """The codes that fit now."""
    average_left: float
    """The codes that will still fit after this guess, on average."""
    exact: bool


def hint(
    rules: Rules,
    turns: Sequence[Turn] = (),
    strategy: Strategy = Strategy.FAIR,
    *,
    progress: Progress = unwatched,
) -> Hint:
    """The strategy's next guess.

    >>> from bullscows_qt.rules import parse_rules, parse_turn
    >>> rules = parse_rules("colours")
    >>> found = hint(rules, [parse_turn(rules, "YRPR=1,1")])
    >>> rules.write(found.guess), found.remaining
    ('RRGB', 230)
    """
    position = Position.of(rules, turns, progress)
    if not position.count:
        raise Illegal(Reason.NO_CODE_FITS)
    guess = choose(position, progress)
    sizes = group_sizes(as_codes([guess]), position.codes, progress)[0]
    return Hint(guess, position.count, int(sizes @ sizes) / position.count, exact=True)


def choose(position: Position, progress: Progress = unwatched) -> Code:
    """The lowest fitting code with the least sum of squared group sizes."""
    if position.count <= 2:
        return code_at(position.codes, 0)
    guesses = position.codes if position.turns else openings(position.rules)
    sizes = group_sizes(guesses, position.codes, progress)
    return code_at(guesses, int((sizes * sizes).sum(axis=1).argmin()))
