"""This lays out the scores of one position's codes against every guess, for the exact search."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress
from ..rules import Rules, Score
from .partition import CHUNK, count_scores, pack, score_table
from .shapes import Shape
from .space import Codes
from .symmetry import MOST_PLACES, Symmetry

Group: TypeAlias = NDArray[np.intp]
"""A group is some of the table's codes, as row numbers in order."""
Columns: TypeAlias = NDArray[np.intp]

_SHAPED_FROM = 32  # A smaller group is searched nearly as soon as its shape is found.
_COUNTED_SINGLY = 12_000  # Scores.
_FEW = 30  # Under one guess in so many, finding each score beats copying whole rows.
_LEADERS = 6  # At most one guess in so many is a leader.
_REUSE = 2
_BYTES_AT_ONCE = 1 << 19  # Few enough to stay in the processor's cache.
_CACHED_BYTES = 10_000_000


class SearchTable:
    """This holds the score of every guess (column) against every remaining code (row).

    Every code must be among the guesses.
    """

    def __init__(self, rules: Rules, codes: Codes, guesses: Codes, progress: Progress) -> None:
        length, count = codes.shape
        self.codes, self.guesses = codes, guesses
        # Scores are numbered from 0, the winning one, with no gaps.
        possible = [
            pack(Score(bulls, cows), length)
            for bulls in range(length, -1, -1)
            for cows in range(length - bulls + 1)
            if (bulls, cows) != (length - 1, 1) and bulls + cows >= rules.least_matches
        ]
        self.width = len(possible)
        numbers = np.zeros(256, np.uint8)
        numbers[possible] = range(self.width)
        # One bit for each score and two for the win, so that counting the bits of some rows ORed
        # together gives each guess's `reach`. The spare last row is all zeros, for padding.
        # Each byte of the bits has a plane of its own: NumPy counts bits fastest in single bytes.
        flags = np.eye(self.width, self.width + 1, 1, dtype=bool)
        flags[0, 0] = True
        planes = np.packbits(flags, axis=1).T
        self.scores = np.empty((count, guesses.shape[1]), np.uint8)
        self.bits = np.zeros((count + 1, len(planes), guesses.shape[1]), np.uint8)
        step = max(1, 4 * CHUNK // guesses.shape[1])
        for start in range(0, count, step):
            progress(0)
            rows = slice(start, min(start + step, count))
            packed = score_table(codes[:, rows], guesses)
            self.scores[rows] = _translated(packed, numbers)
            for plane, byte_for in enumerate(planes):
                self.bits[rows, plane] = _translated(self.scores[rows], byte_for)
        self.own_column: Columns = self.scores.argmin(axis=1)
        # Renaming symbols is safe only where the result is always another of the guesses.
        symbols = 0 if rules.words or guesses.shape[1] < rules.count else rules.symbols
        self._symbols = symbols
        self._present = np.bitwise_or.reduce(1 << codes.astype(np.int64) % 63, axis=0)
        # Naming `self` here would make a cycle, and keep the table until the next full collection.
        self._lowest = lru_cache(_CACHED_BYTES // guesses.shape[1])(
            lambda symmetry: symmetry.lowest(guesses, symbols)
        )

    def reach(self, group: Group) -> NDArray[np.uint8]:
        """Count the different scores that each guess can get, plus one if it could win."""
        return _count_bits(np.bitwise_or.reduce(self.bits.take(group, axis=0)))

    def own_reach(self, group: Group) -> NDArray[np.uint8]:
        """Return the `reach` of the group's own codes, which is much quicker to find."""
        bits = self.bits[group[:, None], :, self.own_column[group]]
        return _count_bits(np.bitwise_or.reduce(bits).T)

    def scores_for(self, group: Group, columns: Columns) -> NDArray[np.uint8]:
        """Return the score that each of the group's codes gives to each of some guesses."""
        if len(columns) * _FEW > self.scores.shape[1]:
            return self.scores.take(group, axis=0).T[columns]
        return self.scores.take(columns[:, None] + group * self.scores.shape[1])

    def parts(self, group: Group, column: int) -> list[Group]:
        """Return the groups that a guess leaves, without the code that it cracks."""
        scores = self.scores[group, column]
        return [group[scores == score] for score in sorted(set(scores.tolist()) - {0})]

    def sizes(
        self, group: Group, columns: Columns, report_progress: Callable[[], None]
    ) -> NDArray[np.int64]:
        """Count the group's codes that give each score, for each of some guesses."""
        report_progress()
        if len(group) * len(columns) < _COUNTED_SINGLY:
            return count_scores(self.scores_for(group, columns), self.width)
        # With many guesses wanted, comparing whole rows beats counting one score at a time.
        rows = self.scores.take(group, axis=0)
        if 2 * len(columns) > rows.shape[1]:
            return self._count_rows(rows, report_progress)[columns]
        return self._count_rows(rows.take(columns, axis=1), report_progress)

    def _count_rows(
        self, rows: NDArray[np.uint8], report_progress: Callable[[], None]
    ) -> NDArray[np.int64]:
        counts = np.empty((self.width, rows.shape[1]), np.min_scalar_type(len(rows)))
        for score, count in enumerate(counts):
            if rows.size > 4 * CHUNK:
                report_progress()
            np.add.reduce((rows == score).view(np.uint8), dtype=count.dtype, out=count)
        return counts.astype(np.int64).T

    def shape(self, group: Group) -> Shape | None:
        """Return the group's shape, if the game has symmetries and the shape is worth finding."""
        if not self._symbols or len(self.codes) > MOST_PLACES or len(group) < _SHAPED_FROM:
            return None
        return Shape(self.codes.take(group, axis=1), self._symbols)

    def distinct_guesses(self, group: Group, symmetry: Symmetry) -> NDArray[np.bool_]:
        """Flag one of each set of equivalent guesses. Symbols in no remaining code are alike."""
        present = int(np.bitwise_or.reduce(self._present[group]))
        absent = tuple(s for s in range(self._symbols) if not present >> s & 1)
        keep: NDArray[np.bool_] = self._lowest(symmetry) & self._lowest(Symmetry((), absent))
        return keep


class ReachBounds:
    """This bounds the highest `reach` in many parts of one group.

    A guess cannot get more different scores from a part of the group than from the whole group.
    So for a large part it is enough to check the guesses with the highest reach in the whole.
    """

    def __init__(
        self,
        table: SearchTable,
        group: Group,
        reach: NDArray[np.uint8],
        report_progress: Callable[[], None],
    ) -> None:
        self._bits = table.bits
        self._rows = np.append(group, len(table.scores))
        self._reach = reach
        self._report_progress = report_progress
        self._rest = int(np.sort(reach, kind="stable")[-1 - len(reach) // _LEADERS])
        self._asked = 0

    @cached_property
    def _leaders(self) -> NDArray[np.uint8]:
        return self._bits.take(self._rows, axis=0).compress(self._reach > self._rest, axis=2)

    def at_most(self, members: NDArray[np.bool_], sizes: NDArray[np.int64]) -> NDArray[np.uint8]:
        """Return an upper bound on the reach of any guess in each part.

        `members` has a row of flags over the group for each part, with the largest part first.
        """
        rows = np.full((len(members), sizes[0]), members.shape[1])
        rows[np.arange(sizes[0]) < sizes[:, None]] = np.flatnonzero(members) % members.shape[1]
        large = np.count_nonzero(sizes >= self._rest)
        # Picking out the leaders pays only if each of their rows is used several times.
        self._asked += int(sizes[:large].sum())
        if self._asked < _REUSE * len(self._rows) or not large:
            return self._highest(self._bits, self._rows[rows], sizes)
        leading = self._highest(self._leaders, rows[:large], sizes[:large])
        small = self._highest(self._bits, self._rows[rows[large:]], sizes[large:])
        return np.concatenate([np.maximum(leading, self._rest), small])

    def _highest(
        self, bits: NDArray[np.uint8], rows: NDArray[np.int64], sizes: NDArray[np.int64]
    ) -> NDArray[np.uint8]:
        highest, start = np.empty(len(rows), np.uint8), 0
        while start < len(rows):
            self._report_progress()
            size = int(sizes[start])
            end = start + 1 + _BYTES_AT_ONCE // (size * bits[0].size + 1)
            seen = np.bitwise_or.reduce(bits.take(rows[start:end, :size].T, axis=0))
            highest[start:end] = np.maximum.reduce(_count_bits(seen), axis=1, initial=0)
            start = end
        return highest


def _count_bits(planes: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Add up the bits of each guess. The last two axes are the plane and the guess."""
    counts: NDArray[np.uint8] = np.add.reduce(np.bitwise_count(planes), axis=-2, dtype=np.uint8)
    return counts


def _translated(values: NDArray[np.uint8], table: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Return `table[values]`, without NumPy's detour through 64-bit indexes."""
    looked_up = values.tobytes().translate(table.tobytes().ljust(256))
    return np.frombuffer(looked_up, np.uint8).reshape(values.shape)
