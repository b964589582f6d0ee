"""This chooses a guess when only the next few count: near the limit, or at the end of a race."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..rules import Code
from .deadline_search import DeadlineSearch, Worth
from .effort import Effort, Spent
from .one_ply import fair, most_scores, promising
from .partition import group_sizes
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
    """This is a guess, and the worth of the codes that are cracked in time if it is played."""

    guess: Code
    value: int
    exact: bool
    """This says whether it is proven that no play yields more."""


def best_in_time(position: Position, worth: Worth, usual: Code, effort: Effort) -> Plan:
    """Return the best for the average, among the guesses that yield the most.

    `usual` is the best for the average of all guesses, so it is kept unless another yields more.
    """
    first = _one_by_one_after(position, worth, usual)
    if first.exact:
        return first
    guesses = all_guesses(position.rules).shape[1]
    if guesses > _MOST_GUESSES or guesses * position.count > _MOST_PAIRS:
        ahead = _looking_one_ahead(position, worth, effort)
        return ahead if ahead.value > first.value else first._replace(exact=ahead.exact)
    planner = _Planner(
        position, worth, usual, first if first.value else _one_by_one(position, worth)
    )
    with suppress(Spent):
        planner.improve(effort)
    return planner.plan


class _Planner:
    """This holds the best plan so far, since the search may be stopped at any point."""

    def __init__(self, position: Position, worth: Worth, usual: Code, first: Plan) -> None:
        self._position, self._worth, self._usual = position, worth, usual
        self.plan = first

    def improve(self, effort: Effort) -> None:
        position, worth, usual = self._position, self._worth, self._usual
        guesses, group = all_guesses(position.rules), np.arange(position.count)
        table = SearchTable(position.rules, position.codes, guesses, effort)
        symmetry = Symmetry.of(position.rules, (turn.guess for turn in position.informative))
        usual_column = int((guesses == as_codes([usual])).all(axis=0).argmax())
        for breadth in (*(_BREADTHS if len(worth) > 3 else ()), None):
            search = DeadlineSearch(table, effort, breadth)
            value = search.value_with(group, usual_column, worth, symmetry)
            if value >= self.plan.value:
                self._take(usual, value)
            if self.plan.exact and self.plan.guess == usual:
                return
            for value, column in search.better_guesses(group, worth, self.plan.value, symmetry):
                self._take(code_at(guesses, column), value)
        self.plan = self.plan._replace(exact=True)
        if self.plan.guess == usual:
            return
        tied = []
        for _, column in search.better_guesses(group, worth, self.plan.value - 1, symmetry, True):
            tied.append(column)
            self.plan = self.plan._replace(guess=code_at(guesses, tied[0]))
        if len(tied) > 1:
            column = Search(table, effort).best_among(group, np.array(tied), symmetry)
            self.plan = self.plan._replace(guess=code_at(guesses, column))

    def _take(self, guess: Code, value: int) -> None:
        self.plan = Plan(guess, value, value == _ceiling(self._position, self._worth))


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
    proven = choice.exact and len(worth) == 2 and worth[0] == worth[1]
    return Plan(choice.guess, value, proven or value == _ceiling(position, worth))


def _one_by_one(position: Position, worth: Worth) -> Plan:
    """Guessing the codes in turn needs no search."""
    value = sum(worth[: position.count])
    return Plan(code_at(position.codes, 0), value, value == _ceiling(position, worth))


def _one_by_one_after(position: Position, worth: Worth, guess: Code) -> Plan:
    *sizes, wins = group_sizes(as_codes([guess]), position.codes)[0].tolist()
    value = wins * worth[0] + sum(sum(worth[1 : size + 1]) for size in sizes)
    return Plan(guess, value, value == _ceiling(position, worth))


def _ceiling(position: Position, worth: Worth) -> int:
    """The next guess cracks one code at most, and the one after it all the rest."""
    return worth[0] + (position.count - 1) * sum(worth[1:2])
