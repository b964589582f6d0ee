"""Branch and bound finds the best play within a few guesses, as docs/strategies.md explains."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .search import large_parts, perfect_trees, typical_totals
from .search_table import Group, SearchTable
from .space import code_at
from .symmetry import Symmetry

Worth: TypeAlias = tuple[int, ...]
"""A code is worth so much if the next guess cracks it, or the one after, and so on: never more.

A code that takes longer is worth nothing. So `(1, 1, 1)` counts those cracked within three.
"""


class DeadlineSearch:
    """This finds the most that groups of one table's codes can be made to yield.

    A method that takes a `floor` is exact above it, and otherwise returns a bound no higher.
    With a `breadth`, only so many guesses are tried in each position: every value can then be
    reached, but may not be the most.
    """

    def __init__(
        self, table: SearchTable, report_progress: Callable[[], None], breadth: int | None = None
    ) -> None:
        self._table = table
        self._report_progress = report_progress
        self._breadth = breadth
        self._memo: dict[tuple[int, bytes], tuple[int, bool]] = {}
        self._ceilings = cache(partial(perfect_trees, len(table.scores)))

    def better_guesses(
        self, group: Group, worth: Worth, floor: int, symmetry: Symmetry, ties: bool = False
    ) -> Iterator[tuple[int, int]]:
        """Yield the value and column of each guess that beats the floor and all before it.

        With `ties`, of each that beats the floor. Those that look best for the average come first.
        """
        table = self._table
        reach = table.reach(group)
        columns = np.flatnonzero((reach > 1) & table.distinct_guesses(group, symmetry))
        sizes = table.sizes(group, columns, self._report_progress)
        wins, parts = sizes[:, 0], sizes[:, 1:]
        # No guess can split a part of the group more ways than the best splits the whole.
        ceilings = self._ceilings(min(int(reach.max()), table.width - 1), worth[1:])
        hopes = wins * worth[0] + ceilings[parts].sum(axis=1)
        order = np.flatnonzero(hopes > floor)
        typical = typical_totals(np.arange(len(group) + 1))[parts[order]].sum(axis=1)
        for index in order[typical.round(6).argsort(kind="stable")][: self._breadth].tolist():
            value, column = int(hopes[index]), int(columns[index])
            if value > floor and len(worth) > 2:  # With fewer guesses the ceilings are exact.
                value = self._try(group, column, worth, ceilings, value, floor, symmetry)
            if value > floor:
                yield value, column
                floor = floor if ties else value

    def value_with(self, group: Group, column: int, worth: Worth, symmetry: Symmetry) -> int:
        """Return the most that can be had after beginning with this guess."""
        ceilings = self._ceilings(self._table.width - 1, worth[1:])
        wins, *parts = np.bincount(self._table.scores[group, column]).tolist()
        hope: int = wins * worth[0] + int(ceilings[parts].sum())
        if len(worth) <= 2:
            return hope
        return self._try(group, column, worth, ceilings, hope, -1, symmetry)

    def _try(
        self,
        group: Group,
        column: int,
        worth: Worth,
        ceilings: NDArray[np.int64],
        hope: int,
        floor: int,
        symmetry: Symmetry,
    ) -> int:
        """Lower `hope` to the guess's value, by putting each part's value for its ceiling."""
        self._report_progress()
        if len(worth) > 3:
            symmetry = symmetry.after(code_at(self._table.guesses, column))
        scores = self._table.scores[group, column]
        for size, score in large_parts(np.bincount(scores)):
            hope -= int(ceilings[size])
            hope += self._value(group[scores == score], worth[1:], floor - hope, symmetry)
            if hope <= floor:
                break
        return hope

    def _value(self, group: Group, worth: Worth, floor: int, symmetry: Symmetry) -> int:
        key = len(worth), group.tobytes()
        known = self._memo.get(key)
        if known and (known[1] or known[0] <= floor):
            return known[0]
        count = len(group)
        if count <= self._table.width and max(self._table.own_reach(group)) > count:
            value, exact = worth[0] + (count - 1) * worth[1], True  # One code tells all apart.
        elif len(worth) == 2:
            value, exact = self._with_two_guesses(group, *worth), True
        else:
            better = self.better_guesses(group, worth, floor, symmetry)
            value = max((value for value, _ in better), default=floor)
            exact = value > floor
        self._memo[key] = value, exact
        return value

    def _with_two_guesses(self, group: Group, first: int, second: int) -> int:
        """The second guess cracks one code for each score that the first can get."""
        reach, own = self._table.reach(group), self._table.own_column[group]
        fitting = first + (int(reach[own].max()) - 2) * second
        reach[own] = 0
        return max(fitting, int(reach.max()) * second)
