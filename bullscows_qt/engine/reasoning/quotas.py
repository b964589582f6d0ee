"""Each row and each rule sets a quota: so many of these claims are true of the code."""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple

from .claims import Claim


class Source(Enum):
    """This is what sets a quota."""

    ROW = auto()
    """A row's bulls and cows count its symbols."""
    BULLS = auto()
    SETTLED = auto()
    """These symbols are known to be in."""
    REST = auto()
    """Some rows leave this group, of the code or of another row."""
    LENGTH = auto()
    PLACE = auto()
    """A place holds one symbol."""
    SYMBOL = auto()
    """A symbol has a place for each of its copies."""


class Quota(NamedTuple):
    """Exactly `total` of the claims are true. With repeats, each copy of a symbol is a claim."""

    source: Source
    claims: tuple[Claim, ...]
    total: int
    row: int = -1
    """Only a quota that a row sets has this."""
    besides: tuple[Claim, ...] = ()
    """These are known to be true, and have been taken off the claims and the total."""

    @property
    def is_a_row(self) -> bool:
        return self.source in (Source.ROW, Source.BULLS)

    @property
    def is_the_code(self) -> bool:
        return self.source is Source.LENGTH

    def less(self, known: Mapping[Claim, bool]) -> "Quota":
        besides = tuple(claim for claim in self.claims if known.get(claim))
        claims = tuple(claim for claim in self.claims if claim not in known)
        return self._replace(claims=claims, total=self.total - len(besides), besides=besides)

    def met_by(self, chosen: Collection[Claim]) -> tuple[Claim, ...]:
        return tuple(claim for claim in self.claims if claim in chosen)
