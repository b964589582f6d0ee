"""The scores of one position's codes against every guess, laid out for the exact search."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress
from ..rules import Rules, Score
from .partition import CHUNK, count_scores, pack, score_table
from .space import Codes
from .symmetry import Symmetry

Group: TypeAlias = NDArray[np.intp]
"""Some of the table's codes, as row numbers in order."""
Columns: TypeAlias = NDArray[np.intp]

_LEADERS = 900
_CACHED_BYTES = 10_000_000


class SearchTable:
    """The score of every guess (column) against every remaining code (row).

    Every code must be among the guesses.
    """

    def __init__(self, rules: Rules, codes: Codes, guesses: Codes, progress: Progress) -> None:
        length, count = codes.shape
        self.guesses = guesses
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
        one_bit = (2 << np.arange(self.width)).astype(np.min_scalar_type(1 << self.width))
        one_bit[0] = 3
        self.scores = np.empty((count, guesses.shape[1]), np.uint8)
        self.bits = np.zeros((count + 1, guesses.shape[1]), one_bit.dtype)
        step = max(1, 4 * CHUNK // guesses.shape[1])
        for start in range(0, count, step):
            progress(0)
            rows = slice(start, min(start + step, count))
            self.scores[rows] = numbers.take(score_table(codes[:, rows], guesses))
            self.bits[rows] = one_bit.take(self.scores[rows])
        self.own_column: Columns = self.scores.argmin(axis=1)
        # Renaming symbols is safe only where the result is always another of the guesses.
        self._symbols = 0 if rules.words or guesses.shape[1] < rules.count else rules.symbols
        self._present = np.bitwise_or.reduce(1 << codes.astype(np.int64) % 63, axis=0)
        self._lowest = lru_cache(_CACHED_BYTES // guesses.shape[1])(
            lambda symmetry: symmetry.lowest(guesses, self._symbols)
        )

    def reach(self, group: Group) -> NDArray[np.uint8]:
        """For each guess, the number of different scores it can get, plus one if it could win."""
        return _count_bits(self.bits.take(group, axis=0))

    def own_reach(self, group: Group) -> NDArray[np.uint8]:
        """The `reach` of the group's own codes, which is much quicker to find."""
        return _count_bits(self.bits[group[:, None], self.own_column[group]])

    def split(
        self, group: Group, columns: Columns, report_progress: Callable[[], None]
    ) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
        """For each of some guesses, the group's scores and how often each occurs."""
        report_progress()
        rows = self.scores.take(group, axis=0)
        scores = rows.T[columns]
        if scores.size < CHUNK or (len(columns) * 4 < rows.shape[1] and scores.size < 16 * CHUNK):
            return scores, count_scores(scores, self.width)
        # With many guesses wanted, comparing whole rows beats counting one score at a time.
        counts = np.empty((self.width, rows.shape[1]), np.min_scalar_type(len(group)))
        for score, count in enumerate(counts):
            report_progress()
            np.add.reduce((rows == score).view(np.uint8), dtype=count.dtype, out=count)
        return scores, counts.T[columns].astype(np.int64)

    def distinct_guesses(self, group: Group, symmetry: Symmetry) -> NDArray[np.bool_]:
        """Flags one of each set of equivalent guesses. Symbols in no remaining code are alike."""
        present = int(np.bitwise_or.reduce(self._present[group]))
        absent = tuple(s for s in range(self._symbols) if not present >> s & 1)
        keep: NDArray[np.bool_] = self._lowest(symmetry) & self._lowest(Symmetry((), absent))
        return keep


class ReachBounds:
    """Bounds the highest `reach` in many parts of one group.

    A guess cannot get more different scores from a part of the group than from the whole group.
    So for a large part it is enough to check the guesses with the highest reach in the whole.
    """

    def __init__(
        self, table: SearchTable, group: Group, report_progress: Callable[[], None]
    ) -> None:
        self._report_progress = report_progress
        reach = table.reach(group)
        self._rest = int(np.sort(reach)[-min(_LEADERS, len(reach))])
        self._bits = table.bits.take(np.append(group, len(table.scores)), axis=0)
        self._leaders = self._bits.compress(reach > self._rest, axis=1)

    def at_most(self, members: NDArray[np.bool_], sizes: NDArray[np.int64]) -> NDArray[np.uint8]:
        """An upper bound on the reach of any guess in each part.

        `members` has a row of flags over the group for each part, with the largest part first.
        """
        rows = np.full((len(members), sizes[0]), members.shape[1])
        rows[np.arange(sizes[0]) < sizes[:, None]] = members.nonzero()[1]
        large = int((sizes >= self._rest).sum())
        leading = self._highest(self._leaders, rows[:large], sizes[:large])
        small = self._highest(self._bits, rows[large:], sizes[large:])
        return np.concatenate([np.maximum(leading, self._rest), small])

    def _highest(
        self,
        bits: NDArray[np.unsignedinteger[Any]],
        rows: NDArray[np.int64],
        sizes: NDArray[np.int64],
    ) -> NDArray[np.uint8]:
        highest = np.empty(len(rows), np.uint8)
        step = max(1, 2 * CHUNK // (bits.shape[1] + 1))
        for start in range(0, len(rows), step):
            self._report_progress()
            first, *rest = rows[start : start + step, : sizes[start]].T
            seen = bits.take(first, axis=0)
            for row in rest:
                seen |= bits.take(row, axis=0)
            highest[start : start + step] = np.bitwise_count(seen).max(axis=1, initial=0)
        return highest


def _count_bits(rows: NDArray[np.unsignedinteger[Any]]) -> NDArray[np.uint8]:
    counts: NDArray[np.uint8] = np.bitwise_count(np.bitwise_or.reduce(rows))
    return counts
