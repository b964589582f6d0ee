"""A row says two things: how many of its symbols are in the code, and how many are in place."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bullscows_qt.rules import Rules, Turn

from .claims import ClaimSet, ClaimTable, Known, matches, placings
from .quotas import Source

# Making a puzzle reasons about thousands of positions by the same rules.
_table_for = lru_cache(maxsize=4)(ClaimTable)
_MOST_COMBINED = 12
"""There are 30,000 ways to add and subtract four of so many rows."""


class Sum(NamedTuple):
    """A sum is a `Quota` in bits: exactly `total` of `claims` are true."""

    rows: tuple[int, ...]
    """This row says so. There is none where the rules say so."""
    of_bulls: bool
    claims: ClaimSet
    total: int
    derived: bool = False
    """A derived sum is a group that was worked out from its `rows`."""

    def without(self, known: Known) -> "Sum":
        """Return what it says of the claims that are still open."""
        found = (self.claims & known.yes).bit_count()
        return self._replace(claims=self.claims & ~known.settled, total=self.total - found)

    @property
    def source(self) -> Source:
        if self.derived:
            return Source.REST
        return Source.BULLS if self.of_bulls else Source.ROW if self.rows else Source.LENGTH


class Clues:
    """The clues state one position's turns and rules as sums."""

    def __init__(self, rules: Rules, turns: Sequence[Turn]) -> None:
        self.rules = rules
        self.table = table = _table_for(rules)
        # A row that is played again says nothing new.
        first_rows = {turn: row for row, turn in reversed(list(enumerate(turns)))}
        self.rows = {row: turns[row] for row in sorted(first_rows.values())}
        self.whole = Sum((), False, table.all_copies, rules.length)
        self.matches = [
            Sum((row,), False, table.set_of(matches(rules, guess)), sum(score))
            for row, (guess, score) in self.rows.items()
            if not score.bulls_only
        ]
        self.bulls = [
            Sum((row,), True, table.set_of(placings(guess)), score.bulls)
            for row, (guess, score) in self.rows.items()
        ]
        self.of_rows = self.matches + self.bulls


def still_open(sums: Sequence[Sum], known: Known) -> list[Sum]:
    """Return the sums to combine: one of each that has open claims, and the shortest of many."""
    distinct = {each.claims & ~known.settled: each for each in reversed(sums)}
    shortest = sorted(filter(None, distinct), key=int.bit_count)[:_MOST_COMBINED]
    return sorted(distinct[claims] for claims in shortest)
