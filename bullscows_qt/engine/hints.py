"""This chooses the next guess."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ..progress import Progress, part_of, unwatched
from ..rules import Code, Illegal, Reason, Rules, Turn
from ..rules.strategy import Strategy
from .deadline import best_in_time
from .effort import Effort
from .one_ply import Pick, fair, knuth
from .perfect import SEARCH_SECONDS, Solver
from .position import Position

MOST_WITHIN = 30


@dataclass(frozen=True)
class Hint:
    """A hint suggests a guess, and says how far it narrows down the codes."""

    guess: Code
    remaining: int
    """So many codes fit now."""
    average_left: float
    """So many codes will still fit after this guess, on average."""
    most_left: int
    fits: bool
    """A guess that fits could be the secret."""
    exact: bool
    """The guess is exact if it is proven to be the strategy's, and not only the best found."""
    total: int | None
    """`PERFECT` sums the further guesses over the remaining codes. It is the least, if `exact`."""
    cracked: int | None = None
    """`hint_within` counts the remaining codes that are cracked in time: the most, if `exact`."""


def hint(
    rules: Rules,
    turns: Sequence[Turn] = (),
    strategy: Strategy = Strategy.FAIR,
    *,
    progress: Progress = unwatched,
) -> Hint:
    """Return the strategy's next guess.

    >>> from bullscows_qt.rules import parse_rules, parse_turn
    >>> rules = parse_rules("colours")
    >>> found = hint(rules, [parse_turn(rules, "YRPR=1,1")])
    >>> rules.write(found.guess), found.remaining
    ('RRGB', 230)
    """
    aside = part_of(progress, 0, 0)
    position = Position.of(rules, turns, aside).check(aside)
    return _described(position, chooser(strategy, progress)(position), progress)


def hint_within(
    rules: Rules, turns: Sequence[Turn], guesses: int, *, progress: Progress = unwatched
) -> Hint:
    """Return the guess that cracks the most codes within so many guesses, itself included.

    Ties go to the better guess for the average. `total` is given if it is also the perfect guess.
    """
    if not 1 <= guesses <= MOST_WITHIN:
        raise Illegal(Reason.BAD_WITHIN, most=MOST_WITHIN, text=str(guesses))
    aside = part_of(progress, 0, 0)
    position = Position.of(rules, turns, aside).check(aside)
    usual = Solver(part_of(progress, 0, 0.3), SEARCH_SECONDS / 3).choose(position)
    effort = Effort(part_of(progress, 0.3, 0.7), seconds=SEARCH_SECONDS)
    plan = best_in_time(position, (1,) * guesses, usual.guess, effort)
    total = usual.total if usual.exact and plan.guess == usual.guess else None
    exact = plan.exact and (
        plan.value == position.count or guesses == 1 or not _has_untried_guesses(rules)
    )
    found = _described(position, Pick(plan.guess, exact, total), progress)
    return replace(found, cracked=plan.value)


def _described(position: Position, choice: Pick, progress: Progress) -> Hint:
    guess, exact, total = choice
    sizes = position.sizes(guess, part_of(progress, 1, 0))
    average = int(sizes @ sizes) / position.count
    return Hint(guess, position.count, average, int(sizes.max()), bool(sizes[-1]), exact, total)


def chooser(
    strategy: Strategy, progress: Progress, book: bool = True, cores: int = 1
) -> Callable[[Position], Pick]:
    """Return the function that picks this strategy's guess in a position.

    With `book` false, the perfect strategy has no opening book and no time limit, and may use
    so many `cores`.
    """
    if Strategy(strategy) is Strategy.FAIR:
        return partial(fair, progress=progress)
    solver = Solver(progress, SEARCH_SECONDS if book else None, use_book=book, cores=cores)
    choose = partial(knuth, progress=progress) if strategy == Strategy.KNUTH else solver.choose
    return lambda position: _among_all_guesses(position, choose(position))


def _among_all_guesses(position: Position, pick: Pick) -> Pick:
    """Where any letters may be guessed, only the list's words were tried.

    Other letters cannot win, so they need two guesses for each code at the least.
    """
    if not _has_untried_guesses(position.rules) or not pick.exact:
        return pick
    unbeatable = (
        pick.total <= 2 * position.count if pick.total else position.sizes(pick.guess).max() == 1
    )
    return pick._replace(exact=bool(unbeatable))


def _has_untried_guesses(rules: Rules) -> bool:
    return bool(rules.words and rules.words.takes_any_letters(rules.length))
