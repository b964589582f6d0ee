"""A row says two things: how many of its symbols are in the code, and how many are in place."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bullscows_qt.rules import Rules, Turn

from .claims import ClaimSet, ClaimTable

# Making a puzzle reasons about thousands of positions by the same rules.
_table_for = lru_cache(maxsize=4)(ClaimTable)


class Sum(NamedTuple):
    """Exactly `total` of `claims` are true."""

    rows: tuple[int, ...]
    """This row says so. There is none where the rules say so."""
    of_bulls: bool
    claims: ClaimSet
    total: int


class Clues:
    """The clues state one position's turns and rules as sums."""

    def __init__(self, rules: Rules, turns: Sequence[Turn]) -> None:
        self.rules, self.turns = rules, turns
        self.table = table = _table_for(rules)
        self.whole = Sum((), False, table.all_copies, rules.length)
        self.matches = [
            Sum((row,), False, table.matches_of(guess), sum(score))
            for row, (guess, score) in enumerate(turns)
            if not score.bulls_only
        ]
        self.bulls = [
            Sum((row,), True, table.bulls_of(guess), score.bulls)
            for row, (guess, score) in enumerate(turns)
        ]
        self.of_rows = self.matches + self.bulls
