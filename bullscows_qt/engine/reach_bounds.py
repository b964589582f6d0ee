"""This rules out many guesses at once, by the `reach` in the parts that each would leave."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from .partition import Sizes
from .search_table import BYTES_AT_ONCE, Group, SearchTable, count_bits

_SMALLEST = 4  # Some guess nearly always tells the codes of a smaller part apart.
_LOOSE = 64  # From this size a part's reach is not worth finding for many guesses at once.
_GAIN = 3  # The parts of a guess seldom gain more than this on average.
_AT_ONCE = 96  # Parts that are bounded before the guesses that they rule out are dropped.
_LEADERS = 6  # At most one guess in so many is a leader.
_REUSE = 4  # Picking out the leaders pays only if each of their rows is used so many times.


class ReachBounds:
    """This bounds the totals of many parts of one group, by the highest `reach` in each.

    A guess cannot get more different scores from a part of the group than from the whole group.
    So in a large part it is enough to check the leaders, which have the highest reach in the whole.
    """

    def __init__(
        self,
        table: SearchTable,
        group: Group,
        floors: NDArray[np.int64],
        report_progress: Callable[[], None],
    ) -> None:
        self._bits = table.bits
        self._group = group
        self._floors = floors
        """A part of each size is already known to need so many guesses."""
        self._report_progress = report_progress

    def gains(
        self, scores: NDArray[np.uint8], sizes: Sizes, room: NDArray[np.int64]
    ) -> NDArray[np.int64]:
        """Return how far each guess's parts lie above their floors, at the least.

        The largest parts go first, and a guess is dropped once it has gained all its `room`.
        """
        gains = np.zeros(len(room), np.int64)
        close = (room < _GAIN * sizes.shape[1]).nonzero()[0]
        # The parts of these guesses are numbered in one series, and their members listed so.
        width, sizes = sizes.shape[1], sizes.take(close, axis=0).ravel()
        members = scores.take(close, axis=0).argsort(kind="stable").ravel()
        starts, guess_of = sizes.cumsum() - sizes, close.repeat(width)
        waiting = ((sizes >= _SMALLEST) & (sizes < _LOOSE)).nonzero()[0]
        waiting = waiting[(-sizes[waiting]).astype(np.int8).argsort(kind="stable")]
        with_leaders = sizes[waiting].sum() >= _REUSE * len(self._group)
        while len(waiting):
            bits, rest = self._leaders if with_leaders else (self._bits, 0)
            parts = waiting[:_AT_ONCE]
            counts = sizes[parts]
            if counts.item(0) < rest:  # The leaders say nothing of parts so small.
                bits, rest = self._bits, 0
            elif counts.item(-1) < rest:
                parts, counts = parts[counts >= rest], counts[counts >= rest]
            # A smaller part repeats its last code, which changes no reach.
            rows = members[starts[parts] + np.minimum(np.arange(counts[0])[:, None], counts - 1)]
            reach = self._highest(bits, rows if rest else self._group[rows], counts, rest)
            above = np.maximum(3 * counts - reach - self._floors[counts], 0)
            np.add.at(gains, guess_of[parts], above)
            waiting = waiting[len(parts) :]
            waiting = waiting[(gains < room)[guess_of[waiting]]]
        return gains

    def _highest(
        self, bits: NDArray[np.uint8], rows: NDArray[np.intp], sizes: Sizes, least: int
    ) -> NDArray[np.uint8]:
        """Return the highest reach in each part, or `least`. A part is a column of `rows`."""
        highest, start = np.empty(len(sizes), np.uint8), 0
        while start < len(sizes):
            self._report_progress()
            size = sizes.item(start)
            end = start + 1 + BYTES_AT_ONCE // (size * bits[0].size + 1)
            seen = np.bitwise_or.reduce(bits.take(rows[:size, start:end], axis=0))
            np.maximum.reduce(count_bits(seen), axis=1, initial=least, out=highest[start:end])
            start = end
        return highest

    @cached_property
    def _leaders(self) -> tuple[NDArray[np.uint8], int]:
        """These are the leaders' bits for the group, and the highest reach among the rest."""
        bits = self._bits.take(self._group, axis=0)
        reach = count_bits(np.bitwise_or.reduce(bits))
        rest = np.sort(reach, kind="stable").item(-1 - len(reach) // _LEADERS)
        return bits.compress(reach > rest, axis=2), rest
