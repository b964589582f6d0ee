"""Chooses the next guess."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..rules import Code, Illegal, Reason, Rules, Turn
from ..rules.progress import Progress, unwatched
from .partition import group_sizes
from .position import Position
from .space import as_codes, code_at, sample
from .symmetry import openings

_MOST_PAIRS = 10_000**2
_SAMPLED_GUESSES = 1_000
_SAMPLED_CODES = 20_000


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
    """False when there were too many codes to try them all, and the guess is an estimate."""


class Choice(NamedTuple):
    guess: Code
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
    guess, exact = choose(position, progress)
    sizes = group_sizes(as_codes([guess]), position.codes, progress)[0]
    return Hint(guess, position.count, int(sizes @ sizes) / position.count, exact)


def choose(position: Position, progress: Progress = unwatched) -> Choice:
    """The lowest fitting code with the least sum of squared group sizes."""
    if position.count <= 2:
        return Choice(code_at(position.codes, 0), True)
    codes = position.codes
    guesses = codes if position.turns or position.rules.words else openings(position.rules)
    exact = guesses.shape[1] * position.count <= _MOST_PAIRS
    if not exact:
        guesses, codes = sample(guesses, _SAMPLED_GUESSES), sample(codes, _SAMPLED_CODES)
    sizes = group_sizes(guesses, codes, progress)
    return Choice(code_at(guesses, int((sizes * sizes).sum(axis=1).argmin())), exact)
