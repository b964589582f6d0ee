"""This lays out the scores of one position's codes against every guess, for the exact search."""

from collections.abc import Callable
from functools import lru_cache, reduce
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
BYTES_AT_ONCE = 1 << 19  # Few enough to stay in the processor's cache.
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
        # together gives each guess's `reach`.
        # Each byte of the bits has a plane of its own: NumPy counts bits fastest in single bytes.
        flags = np.eye(self.width, self.width + 1, 1, dtype=bool)
        flags[0, 0] = True
        planes = np.packbits(flags, axis=1).T
        self.scores = np.empty((count, guesses.shape[1]), np.uint8)
        self.bits = np.empty((count, len(planes), guesses.shape[1]), np.uint8)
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
        return count_bits(np.bitwise_or.reduce(self.bits.take(group, axis=0)))

    def own_reach(self, group: Group) -> list[int]:
        """Return the `reach` of the group's own codes, which is much quicker to find."""
        rows = self.scores_for(group, self.own_column[group]).tolist()
        return [len(set(scores)) + 1 for scores in rows]

    def scores_for(self, group: Group, columns: Columns) -> NDArray[np.uint8]:
        """Return the score that each of the group's codes gives to each of some guesses."""
        if self._are_few(columns):
            return self.scores.take(columns[:, None] + group * self.scores.shape[1])
        return self.scores.take(group, axis=0).T[columns]

    def _are_few(self, columns: Columns) -> bool:
        return bool(len(columns) * _FEW <= self.scores.shape[1])

    def parts(self, group: Group, column: int) -> list[Group]:
        """Return the groups that a guess leaves, without the code that it cracks."""
        scores = self.scores[group, column]
        return [group[scores == score] for score in sorted(set(scores.tolist()) - {0})]

    def sizes(
        self, group: Group, columns: Columns, report_progress: Callable[[], None]
    ) -> NDArray[np.int64]:
        """Count the group's codes that give each score, for each of some guesses."""
        report_progress()
        if len(group) * len(columns) < _COUNTED_SINGLY or self._are_few(columns):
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
        scores = np.arange(self.width, dtype=np.uint8)[:, None, None]
        step = max(1, BYTES_AT_ONCE // rows.size)
        for start in range(0, self.width, step):
            if rows.size > 4 * CHUNK:
                report_progress()
            flags = (rows == scores[start : start + step]).view(np.uint8)
            np.add.reduce(flags, axis=1, dtype=counts.dtype, out=counts[start : start + step])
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


def count_bits(planes: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Add up the bits of each guess. The last two axes are the plane and the guess."""
    counts: NDArray[np.uint8] = reduce(np.add, np.bitwise_count(planes).swapaxes(0, -2))
    return counts


def _translated(values: NDArray[np.uint8], table: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Return `table[values]`, without NumPy's detour through 64-bit indexes."""
    looked_up = values.tobytes().translate(table.tobytes().ljust(256))
    return np.frombuffer(looked_up, np.uint8).reshape(values.shape)
