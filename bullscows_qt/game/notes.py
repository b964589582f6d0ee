"""Notes are the player's pencil marks. They may be wrong, and they never block a guess."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from ..rules.facts import Fact, Group


class Mark(Enum):
    """This says how a peg shows the notes."""

    OUT = auto()
    IN = auto()
    NOT_HERE = auto()
    HERE = auto()
    ELSEWHERE = auto()
    """The symbol is in the code, but not in this place."""


@dataclass(frozen=True)
class Notes:
    """These are the facts that the player has marked on one board."""

    facts: frozenset[Fact] = frozenset()
    groups: frozenset[Group] = frozenset()
    pretend: frozenset[Fact] | None = None
    """These marks are only being tried out. It is None unless the player is pretending."""

    @cached_property
    def as_if(self) -> "Notes":
        """These are the notes as they would be if the pretend marks were kept."""
        return replace(self, pretend=None).adding(self.pretend or ())

    def written(self, symbol: int, place: int | None) -> bool | None:
        """Return True for in, False for out, and None where there is no mark."""
        return next((mark for mark in (True, False) if (symbol, place, mark) in self.facts), None)

    def shown(self, symbol: int, place: int | None) -> bool | None:
        """Return the mark written there, or one that plainly follows from another."""
        if (mark := self.written(symbol, place)) is not None:
            return mark
        if place is None:
            return any(fact.present and fact.symbol == symbol for fact in self.facts) or None
        taken = any(fact.present and fact.place == place for fact in self.facts)
        return False if taken or self.written(symbol, None) is False else None

    def mark(self, symbol: int, place: int | None = None) -> Mark | None:
        whole = self.shown(symbol, None)
        here = None if place is None else self.written(symbol, place)
        if whole and place is not None and self.shown(symbol, place) is False:
            return Mark.ELSEWHERE
        if whole is False or here is None:
            return None if whole is None else Mark.IN if whole else Mark.OUT
        return Mark.HERE if here else Mark.NOT_HERE

    def pretend_mark(self, symbol: int, place: int | None = None) -> Mark | None:
        """Return the mark that pretending gives, where that is not the real one."""
        mark = self.as_if.mark(symbol, place) if self.pretend else None
        return mark if mark and mark is not self.mark(symbol, place) else None

    def placed(self, place: int) -> int | None:
        """Return the symbol that is marked as being in this place."""
        return min((f.symbol for f in self.facts if f.present and f.place == place), default=None)

    def placed_symbols(self, length: int) -> tuple[int, ...]:
        """Return the symbols that are marked as being in their places, from the left."""
        return tuple(symbol for symbol in map(self.placed, range(length)) if symbol is not None)

    def shows(self, fact: Fact) -> bool:
        return self.shown(fact.symbol, fact.place) is fact.present

    def cycled(self, symbol: int, place: int | None) -> "Notes":
        """Go from no mark to out, then to in, and then to no mark again."""
        if self.pretend is not None:
            return replace(self, pretend=Notes(self.pretend).cycled(symbol, place).facts)
        mark = self.written(symbol, place)
        if mark:
            return replace(self, facts=self.facts - {Fact(symbol, place, True)})
        return self.adding([Fact(symbol, place, mark is False)])

    def adding(self, facts: Iterable[Fact]) -> "Notes":
        """Each fact replaces its opposite."""
        new = frozenset(facts)
        return replace(self, facts=self.facts - {fact.opposite for fact in new} | new)

    def grouping(self, groups: Iterable[Group]) -> "Notes":
        """Each group replaces any other of the same symbols."""
        by_symbols = {group.symbols: group for group in (*self.groups, *groups)}
        return replace(self, groups=frozenset(by_symbols.values()))

    def showing(self, facts: Iterable[Fact]) -> "Notes":
        """Show these facts with as few marks as it takes, and drop those that say otherwise."""
        notes = self
        for fact in sorted(facts, key=lambda fact: (not fact.present, fact.place is not None)):
            if not notes.shows(fact):
                notes = notes.adding([fact])
        return notes
