"""This chooses a guess when only the next few count: near the limit, or at the end of a race."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..rules import Code
from .deadline_search import DeadlineSearch, Worth
from .effort import Effort, Spent
from .one_ply import fair, most_scores, promising
from .position import Position
from .search import Search
from .search_table import SearchTable
from .space import all_guesses, as_codes, code_at
from .symmetry import Symmetry

_MOST_PAIRS = 26_000_000
_MOST_GUESSES = 300_000
_BREADTHS = (1, 4)
"""Narrow searches come first, so that there is a good plan if the full one cannot finish."""


class Plan(NamedTuple):
    """A plan has a guess, and the worth of the codes that are cracked in time if it is played."""

    guess: Code
    value: int
    exact: bool
    """A plan is exact once it is proven that no play yields more."""


def best_in_time(position: Position, worth: Worth, usual: Code, effort: Effort) -> Plan:
    """Return the best for the average, among the guesses that yield the most.

    `usual` is the best for the average of all guesses, so it is kept unless another yields more.
    """
    # The first plan is the usual guess, and then the codes that it leaves, one by one.
    *sizes, wins = position.sizes(usual).tolist()
    value = wins * worth[0] + sum(sum(worth[1 : size + 1]) for size in sizes)
    first = _plan(position, worth, usual, value)
    if first.exact:
        return first
    guesses = all_guesses(position.rules).shape[1]
    if guesses > _MOST_GUESSES or guesses * position.count > _MOST_PAIRS:
        ahead = _looking_one_ahead(position, worth, effort)
        return ahead if ahead.value > first.value else first._replace(exact=ahead.exact)
    plan = first if first.value else _one_by_one(position, worth)
    with suppress(Spent):
        for better in _improvements(position, worth, usual, plan, effort):
            plan = better
    return plan


def _improvements(
    position: Position, worth: Worth, usual: Code, plan: Plan, effort: Effort
) -> Iterator[Plan]:
    """Yield each better plan as it is found, since the search may be stopped at any point."""
    guesses, group = all_guesses(position.rules), np.arange(position.count)
    table = SearchTable(position.rules, position.codes, guesses, effort)
    symmetry = Symmetry.of(position.rules, (turn.guess for turn in position.informative))
    usual_column = int((guesses == as_codes([usual])).all(axis=0).argmax())
    for breadth in (*(_BREADTHS if len(worth) > 3 else ()), None):
        search = DeadlineSearch(table, effort, breadth)
        value = search.value_with(group, usual_column, worth, symmetry)
        if value >= plan.value:
            yield (plan := _plan(position, worth, usual, value))
        if plan.exact and plan.guess == usual:
            return
        for value, column in search.better_guesses(group, worth, plan.value, symmetry):
            yield (plan := _plan(position, worth, code_at(guesses, column), value))
    yield (plan := plan._replace(exact=True))
    if plan.guess == usual:
        return
    tied = []
    for _, column in search.better_guesses(group, worth, plan.value - 1, symmetry, ties=True):
        tied.append(column)
        yield plan._replace(guess=code_at(guesses, tied[0]))
    if len(tied) > 1:
        column = Search(table, effort).best_among(group, np.array(tied), symmetry)
        yield plan._replace(guess=code_at(guesses, column))


def _looking_one_ahead(position: Position, worth: Worth, effort: Effort) -> Plan:
    """Plan for a position too large to search. What there is no time for is guessed in turn."""
    try:
        if len(worth) == 1 or position.count <= 2:
            return Plan(fair(position, effort).guess, sum(worth[: position.count]), True)
        choice = (most_scores if len(worth) == 2 else promising)(position, effort)
    except Spent:
        return _one_by_one(position, worth)
    value = 0
    for outcome in position.outcomes(choice.guess):
        if outcome.turns[-1].score.bulls == position.rules.length:
            value += worth[0]
        elif len(worth) == 2:
            value += worth[1]
        else:
            value += _looking_one_ahead(outcome, worth[1:], effort).value
    if choice.exact and len(worth) == 2 and worth[0] == worth[1]:
        return Plan(choice.guess, value, True)
    return _plan(position, worth, choice.guess, value)


def _one_by_one(position: Position, worth: Worth) -> Plan:
    """Guessing the codes in turn needs no search."""
    return _plan(position, worth, code_at(position.codes, 0), sum(worth[: position.count]))


def _plan(position: Position, worth: Worth, guess: Code, value: int) -> Plan:
    """No plan beats one whose guess cracks a code, and whose next guess cracks all the rest."""
    return Plan(guess, value, value == worth[0] + (position.count - 1) * sum(worth[1:2]))
