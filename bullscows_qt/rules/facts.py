"""A fact is what can be known, or noted, about one symbol; a group, about several."""

from dataclasses import dataclass
from typing import NamedTuple

from .codes import Code


class Fact(NamedTuple):
    """This states that a symbol is, or is not, in the code or in one place of it."""

    symbol: int
    place: int | None
    """A fact about the code as a whole has no place."""
    present: bool

    @property
    def opposite(self) -> "Fact":
        return self._replace(present=not self.present)

    def holds(self, code: Code) -> bool:
        found = self.symbol in code if self.place is None else code[self.place] == self.symbol
        return found == self.present


@dataclass(frozen=True)
class Group:
    """Exactly `count` of the code's places hold one of these symbols."""

    symbols: frozenset[int]
    count: int

    def holds(self, code: Code) -> bool:
        return sum(symbol in self.symbols for symbol in code) == self.count
