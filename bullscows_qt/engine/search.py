"""This finds the least total of guesses by branch and bound, as docs/strategies.md explains."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress
from .partition import Sizes
from .reach_bounds import ReachBounds
from .search_table import Columns, Group, SearchTable
from .small_groups import play_together
from .space import code_at
from .symmetry import Symmetry

NO_LIMIT = 1 << 30
_MOST_REMEMBERED = 40_000_000  # Bytes.
_TIGHT = 26  # Up to this size the bound from `reach` is seldom off by more than one.
_USELESS = 80  # From this size it adds nothing to the bound from a perfect tree.
_BATCH = 2048
_MANY = 5  # Fewer guesses are tried one by one sooner than they are bounded together.
_RECENT_BYTES = 2_000_000
_REHEARSED_FROM = 500  # In smaller groups, trying the wrong guess first costs less than rehearsing.
_CLOSE = 1.005  # Two guesses whose typical totals are this close are too close to call.
_AHEAD = 1.2  # Shallow groups that are searched first prove more than their share.
_DEEP = 250  # From this size, raising a group's bound means searching many of its parts.
_CHEAP = 0.35  # So much of the way from a bound to the typical total is soon proven.


class SearchResult(NamedTuple):
    """The search has proven this much about one group of codes."""

    total: int
    """The total is the least if there is a `column`, and otherwise only a lower bound."""
    column: int | None = None
    """The best guess has this column in the score table."""


Finding: TypeAlias = tuple[Group, SearchResult]


class Search:
    """This finds and remembers the least total of guesses for groups of one table's codes.

    A group's total is the number of guesses needed to crack each of its codes, added up.
    """

    def __init__(self, table: SearchTable, progress: Progress) -> None:
        self._table = table
        self._progress = progress
        self._memo: dict[bytes, SearchResult] = {}
        """A key is a group's bytes or a `Shape.form`. A form's column is that of some group."""
        self._remembered = 0
        self._done = 0.0
        self._root: Group | None = None
        # A group's reach is wanted for its bound, and soon afterwards for its search.
        self._recent_reach = lru_cache(_RECENT_BYTES // table.scores.shape[1])(
            lambda key: table.reach(np.frombuffer(key, np.intp))
        )
        self.best_so_far: SearchResult | None = None
        """A caller whose `progress` stops the search early finds the best guess so far here."""
        sizes = np.arange(len(table.scores) + 1)
        self._floors = perfect_trees(len(table.scores), table.width - 1, range(1, len(sizes)))
        self._typical = np.maximum(self._floors, typical_totals(sizes))

    def solve(self, group: Group, symmetry: Symmetry) -> SearchResult:
        """Return the least total and its guess: one that could win, if that is as good as any."""
        self._root, self._done, self.best_so_far = group, 0.0, None
        self.best_so_far = self._search(group, NO_LIMIT, symmetry)
        total = self.best_so_far.total
        # The guess is chosen afresh, so that it does not depend on what was searched before.
        if total <= 2 * len(group) and (quick := self._quick_finish(group)):
            return quick
        hopeful = self._hopeful(group, total + 1, symmetry)
        own = self._table.own_column[group]
        for columns in (own[hopeful[own]], hopeful.nonzero()[0]):
            if best := self._try_all(group, columns, total + 1, symmetry, total):
                return best
        raise AssertionError("no guess has the total that was proven")

    def best_among(self, group: Group, columns: Columns, symmetry: Symmetry) -> int:
        """Return the guess with the least total, among some that split the group."""
        could_win = np.isin(columns, self._table.own_column[group])
        best = SearchResult(NO_LIMIT)
        for some in (columns[could_win], columns[~could_win]):
            best = self._try_all(group, some, best.total, symmetry, 0) or best
        assert best.column is not None
        return best.column

    def likeliest(self, group: Group, symmetry: Symmetry) -> list[int]:
        """Return the guesses that `solve` would try, in its order."""
        columns = self._hopeful(group, NO_LIMIT, symmetry).nonzero()[0]
        _, _, order = self._ranked(group, columns, NO_LIMIT, any_tie=True)
        return [int(column) for column in columns[order]]

    def attempt(
        self, group: Group, column: int, limit: int, symmetry: Symmetry
    ) -> tuple[int, list[Finding]]:
        """Return the least total with this guess, or at least the limit; and its findings."""
        total = self._try(group, column, limit, symmetry)
        return total, [(part, self._bound(part)) for part in self._table.parts(group, column)]

    def learn(self, findings: Iterable[Finding]) -> None:
        """Take in what another search of the same table has proven."""
        for group, found in findings:
            known = self._memo.get(group.tobytes(), SearchResult(0))
            if known.column is None and found.total >= known.total:
                self._remember(group.tobytes(), found)

    def _search(
        self, group: Group, limit: int, symmetry: Symmetry, leeway: int = 0
    ) -> SearchResult:
        """Return the exact total if it is below the limit, or a bound of at least the limit.

        A bound that is already known for the group's shape may fall short by the `leeway`.
        """
        known = self._bound(group)
        if known.column is not None or known.total >= limit:
            return known
        if not (shape := self._table.shape(group)):
            found = self._try_guesses(group, known.total, limit, symmetry)
            return self._remember(group.tobytes(), found)
        alike = self._memo.get(shape.form, known)
        found = SearchResult(max(known.total, alike.total))
        if found.total < limit - leeway:
            if alike.column is not None:  # The total is known, and only the guess is not.
                limit = alike.total + 1
            found = self._try_guesses(group, found.total, limit, shape.widen(symmetry))
            self._remember(shape.form, found)
        return self._remember(group.tobytes(), found)

    def _try_guesses(
        self, group: Group, least: int, limit: int, symmetry: Symmetry
    ) -> SearchResult:
        """Search a group whose total is known to be at least `least`, which is below the limit."""
        best, small = None, len(group) <= _TIGHT
        if small:  # The guess with the highest reach usually meets the bound.
            column = int(self._recent_reach(group.tobytes()).argmax())
            if self._try(group, column, least + 1, symmetry) == least:
                return SearchResult(least, column)
        while not best and least < limit:
            # A small group is tried against one total at a time, which leaves few guesses to try.
            cap = least + 1 if small else limit
            columns = self._hopeful(group, cap, symmetry).nonzero()[0]
            best = self._try_all(group, columns, cap, symmetry, least, any_tie=True)
            least = cap
        return best or SearchResult(least)

    def _hopeful(self, group: Group, limit: int, symmetry: Symmetry) -> NDArray[np.bool_]:
        """Flag one of each set of equivalent guesses, unless its reach is too low for the limit."""
        distinct = self._table.distinct_guesses(group, symmetry)
        if len(group) >= _USELESS:
            return distinct
        return distinct & (self._recent_reach(group.tobytes()) > max(3 * len(group) - limit, 1))

    def _bound(self, group: Group) -> SearchResult:
        """Return what is known of a group without trying guesses one by one."""
        count = len(group)
        if count <= 2:
            return SearchResult(2 * count - 1, int(self._table.own_column[group[0]]))
        if known := self._memo.get(key := group.tobytes()):
            return known
        if count >= _USELESS:
            return SearchResult(self._floors.item(count))
        if count <= 8 and (quick := self._quick_finish(group)):
            return self._remember(key, quick)
        # At best, the first code of each group that a guess leaves is cracked by the second guess
        # and the others by the third. With one saved for a win, that is 3 * count - reach.
        reach = self._recent_reach(key)
        total = max(3 * count - reach.item(reach.argmax()), self._floors.item(count))
        return self._remember(key, SearchResult(total))

    def _quick_finish(self, group: Group) -> SearchResult | None:
        """Find the first of the group's codes that tells the others apart, or else all but a pair.

        Nothing does better, since a guess that cannot win needs at least two guesses for each code.
        """
        reach = self._table.own_reach(group)
        total = 3 * len(group) - max(reach)
        if total > 2 * len(group):
            return None
        return SearchResult(total, self._table.own_column.item(group[reach.index(max(reach))]))

    def _try_all(
        self,
        group: Group,
        columns: Columns,
        limit: int,
        symmetry: Symmetry,
        enough: int,
        any_tie: bool = False,
    ) -> SearchResult | None:
        """Return the best guess with a total below the limit.

        Ties go the same way whatever the limit, unless `any_tie` allows a quicker order.
        """
        if not len(columns):
            return None
        sizes, floors, order = self._ranked(group, columns, limit, any_tie)
        if not len(order):
            return None
        best, reaches, tried = None, None, set()
        passed = 0
        # `solve` will ask which guesses tie. In a deep search it is quicker to settle that now.
        beyond = int(any_tie and group is self._root and len(group) >= _DEEP)
        promising = len(group) + sum(self._typical[sizes[order[0], 1:]].tolist()) <= limit
        for batch in _batches(order, promising or not any_tie):
            alive = batch[floors[batch] < limit]
            scores = self._table.scores_for(group, columns[alive])
            if len(alive) >= _MANY:
                reaches = reaches or ReachBounds(
                    self._table, group, self._floors_within(group), self._report_progress
                )
                floors[alive] += reaches.gains(scores, sizes[alive], limit - floors[alive])
            for step in (floors[alive] < limit).nonzero()[0].tolist():
                index = alive[step]
                if group is self._root:
                    # The likeliest guesses come first, and take the longest to rule out.
                    self._done = max(self._done, math.sqrt((passed + step) / len(order)))
                pattern = scores[step].tobytes()
                if floors[index] >= limit or pattern in tried:
                    continue
                tried.add(pattern)
                column = int(columns[index])
                total = self._try(group, column, limit + beyond, symmetry)
                if total < limit:
                    best, limit = SearchResult(total, column), total
                    if group is self._root:
                        self.best_so_far = best
                    if total <= enough:
                        return best
            passed += len(batch)
        return best

    def _ranked(
        self, group: Group, columns: Columns, limit: int, any_tie: bool
    ) -> tuple[Sizes, NDArray[np.int64], NDArray[np.intp]]:
        """Return each guess's group sizes and bound; and those below the limit, likeliest first."""
        sizes = self._table.sizes(group, columns, self._report_progress)
        parts = sizes.T[1:]  # The winning score needs no more guesses.
        floors = np.add.reduce(self._floors_within(group).take(parts), initial=len(group))
        order = (floors < limit).nonzero()[0]
        if len(order) < 2:
            return sizes, floors, order
        typical = np.add.reduce(self._typical.take(parts.take(order, axis=1))).round(6)
        order = order[typical.argsort(kind="stable")]
        if any_tie and len(group) >= _REHEARSED_FROM:
            first, second = len(group) + np.sort(typical)[:2]
            # Under a low limit every guess will probably fail, and then their order is no matter.
            if first < limit and second < first * _CLOSE:
                totals = [self._rehearse(group, column) for column in columns[order[:2]].tolist()]
                order[:2] = order[np.argsort(totals, kind="stable")]
        return sizes, floors, order

    def _floors_within(self, group: Group) -> NDArray[np.int64]:
        """Return a bound for a part of the group of each size."""
        floors = self._floors[: len(group) + 1].copy()
        if _TIGHT < len(group) < _USELESS:  # No part has a higher reach than the whole.
            reach = self._recent_reach(group.tobytes())
            floors = np.maximum(floors, 3 * np.arange(len(floors)) - reach.item(reach.argmax()))
        floors[-1] = NO_LIMIT  # A guess that leaves the group whole is of no use.
        return floors

    def _rehearse(self, group: Group, column: int) -> int:
        """Return the total if the fair Hint plays on after this guess. It is near the least."""
        parts = [self._table.codes.take(part, axis=1) for part in self._table.parts(group, column)]
        taken = play_together(parts, lambda _: self._report_progress())
        return len(group) + sum(guesses * count for guesses, count in taken.items())

    def _try(self, group: Group, column: int, limit: int, symmetry: Symmetry) -> int:
        """Return the least total with this guess, or at least the limit."""
        self._report_progress()
        scores = self._table.scores[:, column][group]
        sizes = np.bincount(scores)
        total = len(group) + sum(self._floors[sizes[1:]].tolist())
        open_groups = []
        for size, score in large_parts(sizes):
            part = group[scores == score]
            known = self._bound(part)
            total += known.total - self._floors.item(size)
            if total >= limit:
                return total
            if known.column is None:
                open_groups.append((part, known.total))
        if not open_groups:
            return total
        symmetry = symmetry.after(code_at(self._table.guesses, column))
        return total + self._raise_bounds(open_groups, limit - total, symmetry)

    def _raise_bounds(self, groups: list[tuple[Group, int]], room: int, symmetry: Symmetry) -> int:
        """Return how far some groups' totals lie above their bounds, or at least `room`.

        Proving a bound takes much longer the closer it is to the true total. So this first tries
        to fill the room by raising each bound a little, and only then searches fully.
        """
        # The groups come largest first. Raising a bound a little costs about the same in any
        # shallow group, so the largest gains most. A deep one is put off, as it may not be needed.
        largest, left = len(groups[0][0]), room
        shallow = largest < _DEEP
        for sharing in (True, False):
            if not shallow:
                groups.reverse()
            gaps = [max(self._typical.item(len(part)) - floor, 0.5) for part, floor in groups]
            if sharing and sum(gaps) * 1.2 < left:
                continue
            for index, (part, floor) in enumerate(groups):
                share = left * gaps[index] / sum(gaps[index:]) if sharing else left
                if shallow:
                    share = max(_AHEAD * share, _CHEAP * gaps[index])
                else:  # The smaller groups do more, to spare the largest its costly last steps.
                    share *= math.sqrt(largest / len(part))
                wanted = min(round(share), left)
                known = self._search(part, floor + wanted, symmetry, wanted // 3 if sharing else 0)
                groups[index] = (part, known.total)
                left -= known.total - floor
                if left <= 0:
                    return room - left
        return room - left

    def _report_progress(self) -> None:
        self._progress(self._done)

    def _remember(self, key: bytes, known: SearchResult) -> SearchResult:
        self._remembered += len(key) + 200
        if self._remembered > _MOST_REMEMBERED:
            self._forget_small_groups()
        self._memo[key] = known
        return known

    def _forget_small_groups(self) -> None:
        """Free at least half of the memo. The largest groups took the longest, so they stay."""
        kept, self._remembered = {}, 0
        for key in sorted(self._memo, key=len, reverse=True):
            self._remembered += len(key) + 200
            if self._remembered > _MOST_REMEMBERED // 2:
                break
            kept[key] = self._memo[key]
        self._memo = kept


def typical_totals(sizes: NDArray[np.int64]) -> NDArray[np.float64]:
    """Estimate what groups of these sizes need in the classic games, so as to rank guesses."""
    totals: NDArray[np.float64] = sizes * (1 + coarse(0.49 * np.log(np.maximum(sizes, 1))))
    return totals


def coarse(logarithms: NDArray[np.float64]) -> NDArray[np.float64]:
    """Drop the last bits, which differ between processors. Sums are then exact in any order."""
    return np.rint(logarithms * 2.0**32) / 2.0**32


def _batches(order: NDArray[np.intp], promising: bool) -> Iterator[NDArray[np.intp]]:
    """Batches start small if the likeliest guesses promise to set a lower limit for the rest."""
    start, size = 0, 2 if promising else _BATCH
    while start < len(order):
        yield order[start : start + size]
        start, size = start + size, min(size * 32, _BATCH)


def perfect_trees(most: int, branches: int, values: Iterable[int]) -> NDArray[np.int64]:
    """Value each number of codes up to `most`, as if every guess could win and split so many ways.

    A code has the first of the `values` if one guess cracks it, the second if two do, and so on.
    """
    each = [0]
    for depth, value in enumerate(values):
        if len(each) > most:
            break
        each += [value] * min(branches**depth, most + 1 - len(each))
    return np.cumsum(each + [0] * (most + 1 - len(each)))


def large_parts(sizes: NDArray[np.int64]) -> list[tuple[int, int]]:
    """Return the size and the score of each part that needs a search, the largest first."""
    return sorted([(n, score) for score, n in enumerate(sizes.tolist()) if n > 2], reverse=True)
