"""Chooses the next guess."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ..progress import Progress, part_of, unwatched
from ..rules import Code, Rules, Turn
from ..rules.strategy import Strategy
from .one_ply import Choice, fair, knuth
from .partition import group_sizes
from .perfect import Solver
from .position import Position
from .space import as_codes


@dataclass(frozen=True)
class Hint:
    """A suggested guess, with figures on how far it narrows down the codes."""

    guess: Code
    remaining: int
    """The codes that fit now."""
    average_left: float
    """The codes that will still fit after this guess, on average."""
    most_left: int
    fits: bool
    """Whether the guess could be the answer."""
    exact: bool
    """False when the guess is the best that was found, and not proven to be the strategy's."""
    total: int | None
    """For `PERFECT`, the further guesses summed over the remaining codes; the least, if `exact`."""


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
    aside = part_of(progress, 0, 0)
    position = Position.of(rules, turns, aside).check(aside)
    guess, exact, total = chooser(strategy, progress)(position)
    sizes = group_sizes(as_codes([guess]), position.codes, part_of(progress, 1, 0))[0]
    average = int(sizes @ sizes) / position.count
    return Hint(guess, position.count, average, int(sizes.max()), bool(sizes[-1]), exact, total)


def chooser(
    strategy: Strategy, progress: Progress, book: bool = True
) -> Callable[[Position], Choice]:
    """The function that picks this strategy's guess in a position.

    With `book` false, the perfect strategy has no opening book and no time limit.
    """
    if Strategy(strategy) is Strategy.PERFECT:
        return (Solver(progress) if book else Solver(progress, None, use_book=False)).choose
    return partial(knuth if strategy == Strategy.KNUTH else fair, progress=progress)
