"""Claims are the yes-or-no questions about a code.

A set of claims is an `int` with a bit for each, since the reasoner does little but count them.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from bullscows_qt.rules import Code, Rules
from bullscows_qt.rules.facts import Fact, Group

ClaimSet: TypeAlias = int


class Claim(NamedTuple):
    """This says that a symbol is in one place or, with no place, occurs at least `times` times."""

    symbol: int
    place: int | None
    times: int = 1


class Known(NamedTuple):
    """The claims in `yes` are known to be true, and those in `no` to be false."""

    yes: ClaimSet = 0
    no: ClaimSet = 0

    @property
    def settled(self) -> ClaimSet:
        return self.yes | self.no


def each(claims: ClaimSet) -> Iterator[ClaimSet]:
    """Yield the claims one at a time. A symbol's places, and its copies, come in rising order."""
    while claims:
        lowest = claims & -claims
        yield lowest
        claims ^= lowest


def copies(symbols: Sequence[int]) -> tuple[Claim, ...]:
    """Claim each symbol, and a repeated one once more each time."""
    return tuple(Claim(s, None, 1 + symbols[:index].count(s)) for index, s in enumerate(symbols))


def placings(cells: Iterable[int | None]) -> tuple[Claim, ...]:
    return tuple(Claim(symbol, place) for place, symbol in enumerate(cells) if symbol is not None)


def matches(rules: Rules, guess: Code) -> tuple[Claim, ...]:
    """A guess earns a bull or a cow for each of these that is true."""
    # A riddle's clue may repeat a symbol that the code has once at most.
    return copies(guess if rules.repeats else list(dict.fromkeys(guess)))


def all_copies(rules: Rules) -> tuple[Claim, ...]:
    """They are listed as the symbols stand on the keys, where 0 follows 9."""
    symbols = sorted(range(rules.symbols), key=lambda symbol: rules.alphabet[symbol] == "0")
    times = range(1, (rules.length if rules.repeats else 1) + 1)
    return tuple(Claim(symbol, None, count) for symbol in symbols for count in times)


class ClaimTable:
    """This gives a bit to every claim of one game, and groups them by symbol and by place."""

    def __init__(self, rules: Rules) -> None:
        self._repeats = rules.repeats
        symbols, places = range(rules.symbols), range(rules.length)
        counts = all_copies(rules)
        claims = [*counts, *(Claim(symbol, place) for place in places for symbol in symbols)]
        self._bits = {claim: 1 << index for index, claim in enumerate(claims)}
        self._claims = {bit: claim for claim, bit in self._bits.items()}
        self.copies_of = [self.set_of(c for c in counts if c.symbol == s) for s in symbols]
        self.places_of = [self.set_of(Claim(s, place) for place in places) for s in symbols]
        self.symbols_at = [self.set_of(Claim(s, place) for s in symbols) for place in places]
        self.all_copies = sum(self.copies_of)
        self.later_copies = self.set_of(claim for claim in claims if claim.times > 1)
        self.everything = sum(self._claims)
        self._if_true = {bit: self._implied(claim) for claim, bit in self._bits.items()}
        self._if_false = {bit: self._denied(claim) for claim, bit in self._bits.items()}

    def set_of(self, claims: Iterable[Claim]) -> ClaimSet:
        return sum(self._bits[claim] for claim in claims)

    def listed(self, claims: ClaimSet) -> tuple[Claim, ...]:
        return tuple(self._claims[bit] for bit in each(claims))

    def learn(self, known: Known, yes: ClaimSet, no: ClaimSet) -> Known:
        """Add all that goes without saying, such as that a symbol which is out is in no place."""
        true, false = known
        for bit in each(yes):
            implied = self._if_true[bit]
            true, false = true | implied.yes, false | implied.no
        for bit in each(no):
            false |= self._if_false[bit]
        return Known(true, false)

    def essential(self, claims: ClaimSet, known: Known) -> ClaimSet:
        """Drop the counts that follow from others: no second copy means no third."""
        if not claims & self.later_copies:
            return claims
        for own in self.copies_of:
            false, true = claims & own & known.no, claims & own & known.yes
            claims = claims & ~own | false & -false | (1 << true.bit_length()) >> 1
        return claims

    def knowing(self, facts: Sequence[Fact]) -> Known:
        yes = self.set_of({Claim(symbol, place) for symbol, place, present in facts if present})
        no = self.set_of({Claim(symbol, place) for symbol, place, present in facts if not present})
        return self.learn(Known(), yes, no)

    def new_facts(self, before: Known, after: Known) -> tuple[Fact, ...]:
        return tuple(
            Fact(claim.symbol, claim.place, present)
            for new, present in ((after.yes & ~before.yes, True), (after.no & ~before.no, False))
            for claim in self.listed(new)
            if claim.times == 1
        )

    def places_of_those_out(self, known: Known) -> ClaimSet:
        pairs = zip(self.copies_of, self.places_of, strict=True)
        return sum(places for own, places in pairs if not own & ~known.no)

    def group(self, claims: ClaimSet, total: int, known: Known) -> Group | None:
        """Say a sum of open claims in whole symbols, unless it counts only some of their copies."""
        symbols, count = set(), total
        for symbol, own in enumerate(self.copies_of):
            if counted := claims & own:
                possible = own & ~known.settled
                # More copies than the total cannot all be there, so later ones need no counting.
                enough = counted & possible & -possible and counted.bit_count() > total
                if counted != possible and not enough:
                    return None
                symbols.add(symbol)
                count += (own & known.yes).bit_count()
        return Group(frozenset(symbols), count) if symbols else None

    def _implied(self, claim: Claim) -> Known:
        symbol, place, times = claim
        bit = self._bits[claim]
        yes = bit | self.set_of(Claim(symbol, None, 1 + fewer) for fewer in range(times))
        if place is None:
            return Known(yes)
        elsewhere = 0 if self._repeats else self.places_of[symbol]
        return Known(yes, (self.symbols_at[place] | elsewhere) & ~bit)

    def _denied(self, claim: Claim) -> ClaimSet:
        bit = self._bits[claim]
        if claim.place is not None:
            return bit
        this_many_or_more = self.copies_of[claim.symbol] & -bit
        return this_many_or_more | (self.places_of[claim.symbol] if claim.times == 1 else 0)
