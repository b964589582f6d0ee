"""Groups that differ only in the order of places and the names of symbols are equally hard.

`Symmetry` finds such likenesses from the guesses that were played. These are found from the codes
that are left, so they include those of the same turns played in another order.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .space import Codes
from .symmetry import Relabelling, Symmetry


class _Way(NamedTuple):
    """This is a `Relabelling` that takes a group to its form, in arrays."""

    order: NDArray[np.intp]
    names: NDArray[np.intp]


class Shape:
    """This puts some codes in a standard form, by how often each symbol stands in each place.

    Groups with the same `form` are always alike. Where counts tie, alike groups may still differ
    in form, which only costs a search.
    """

    def __init__(self, codes: Codes, symbols: int) -> None:
        length, count = codes.shape
        places, orders = np.arange(length), _orders(length)
        cells = codes + symbols * places[:, None]
        counts = np.bincount(cells.ravel(), minlength=length * symbols).reshape(length, symbols)
        # For each order of the places, a symbol's counts are read as the digits of one number.
        profiles = (count + 1) ** places @ counts.take(orders, axis=0)
        ranked = np.sort(profiles).tolist()
        least = min(ranked)
        ways: dict[bytes, list[_Way]] = {}
        for index in (index for index, each in enumerate(ranked) if each == least):
            way = _Way(orders[index], profiles[index].argsort(kind="stable").argsort())
            numbers = symbols**places @ way.names.take(codes.take(way.order, axis=0))
            numbers.sort()
            ways.setdefault(numbers.tobytes(), []).append(way)
        form, self._ways = min(ways.items())
        self.form = b"shape" + form
        """Its odd length tells it from the bytes of any group."""

    def widen(self, symmetry: Symmetry) -> Symmetry:
        """Add the relabellings that leave the group as it is: into its form one way, and back."""
        back, *others = self._ways
        relabellings = list(symmetry.relabellings)
        for way in others:
            order, names = way.order[back.order.argsort()], back.names.argsort()[way.names]
            found = Relabelling(tuple(order.tolist()), tuple(names.tolist()))
            if found not in relabellings and all(names[s] == s for s in symmetry.unused):
                relabellings.append(found)
        return Symmetry(tuple(relabellings), symmetry.unused)


@cache
def _orders(length: int) -> NDArray[np.intp]:
    return np.array(list(permutations(range(length))))
