"""Each row and each rule sets a quota: so many of these claims are true of the code."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bullscows_qt.rules import Rules, Turn

from ..reasoning.claims import Claim, key_order


class Source(Enum):
    """This is what sets a quota."""

    ROW = auto()
    """A row's bulls and cows count its symbols."""
    BULLS = auto()
    SETTLED = auto()
    """These symbols are known to be in."""
    REST = auto()
    """What no row accounts for comes from the symbols that are left."""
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
    besides: tuple[Claim, ...] = ()
    """These are known to be true, and have been taken off the claims and the total."""

    def less(self, known: Mapping[Claim, bool]) -> "Quota":
        besides = tuple(claim for claim in self.claims if known.get(claim))
        claims = tuple(claim for claim in self.claims if claim not in known)
        return self._replace(claims=claims, total=self.total - len(besides), besides=besides)

    def met_by(self, chosen: Collection[Claim]) -> tuple[Claim, ...]:
        return tuple(claim for claim in self.claims if claim in chosen)


def copies(symbols: Iterable[int]) -> tuple[Claim, ...]:
    """Claim each symbol, and a repeated one once more each time."""
    seen, claims = Counter[int](), []
    for symbol in symbols:
        seen[symbol] += 1
        claims.append(Claim(symbol, None, seen[symbol]))
    return tuple(claims)


def placings(cells: Iterable[int | None]) -> tuple[Claim, ...]:
    return tuple(Claim(symbol, place) for place, symbol in enumerate(cells) if symbol is not None)


def all_copies(rules: Rules) -> tuple[Claim, ...]:
    return copies(s for s in key_order(rules) for _ in range(rules.length if rules.repeats else 1))


def symbol_quotas(rules: Rules, turns: Sequence[Turn]) -> list[Quota]:
    # A riddle's clue may repeat a symbol that the code has once at most.
    return [
        Quota(Source.ROW, copies(guess if rules.repeats else dict.fromkeys(guess)), sum(score), row)
        for row, (guess, score) in enumerate(turns)
        if not score.bulls_only
    ]


def bull_quotas(turns: Sequence[Turn]) -> list[Quota]:
    return [
        Quota(Source.BULLS, placings(guess), score.bulls, row)
        for row, (guess, score) in enumerate(turns)
    ]
