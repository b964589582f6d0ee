"""Claims are the yes-or-no questions about a code.

A set of claims is an `int` with a bit for each, since the reasoner does little but count them.
"""

from collections import Counter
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

    def holds(self, code: Code) -> bool:
        if self.place is None:
            return code.count(self.symbol) >= self.times
        return code[self.place] == self.symbol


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


def key_order(rules: Rules) -> list[int]:
    """Claims are listed as the symbols stand on the keys, where 0 follows 9."""
    return sorted(range(rules.symbols), key=lambda symbol: rules.alphabet[symbol] == "0")


class ClaimTable:
    """This gives a bit to every claim of one game, and groups them by symbol and by place."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        symbols, places = range(rules.symbols), range(rules.length)
        times = range(1, (rules.length if rules.repeats else 1) + 1)
        claims = [Claim(symbol, None, count) for symbol in key_order(rules) for count in times]
        claims += [Claim(symbol, place) for place in places for symbol in symbols]
        self._bits = {claim: 1 << index for index, claim in enumerate(claims)}
        self._claims = {bit: claim for claim, bit in self._bits.items()}
        self.copies_of = [self.set_of(Claim(s, None, count) for count in times) for s in symbols]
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

    def matches_of(self, guess: Code) -> ClaimSet:
        """A guess earns a bull or a cow for each of these that is true."""
        # A riddle's clue may repeat a symbol that the code has once at most.
        counts = Counter(guess if self.rules.repeats else set(guess)).items()
        return self.set_of(Claim(s, None, 1 + i) for s, count in counts for i in range(count))

    def bulls_of(self, guess: Code) -> ClaimSet:
        return self.set_of(Claim(symbol, place) for place, symbol in enumerate(guess))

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
        for copies in self.copies_of:
            false, true = claims & copies & known.no, claims & copies & known.yes
            claims = claims & ~copies | false & -false | (1 << true.bit_length()) >> 1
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
        return sum(places for copies, places in pairs if not copies & ~known.no)

    def group(self, claims: ClaimSet, total: int, known: Known) -> Group | None:
        """Say a sum of open claims in whole symbols, unless it counts only some of their copies."""
        symbols, count = set(), total
        for symbol, copies in enumerate(self.copies_of):
            if counted := claims & copies:
                possible = copies & ~known.settled
                # More copies than the total cannot all be there, so later ones need no counting.
                enough = counted & possible & -possible and counted.bit_count() > total
                if counted != possible and not enough:
                    return None
                symbols.add(symbol)
                count += (copies & known.yes).bit_count()
        return Group(frozenset(symbols), count) if symbols else None

    def _implied(self, claim: Claim) -> Known:
        symbol, place, times = claim
        bit = self._bits[claim]
        yes = bit | self.set_of(Claim(symbol, None, 1 + fewer) for fewer in range(times))
        if place is None:
            return Known(yes)
        elsewhere = 0 if self.rules.repeats else self.places_of[symbol]
        return Known(yes, (self.symbols_at[place] | elsewhere) & ~bit)

    def _denied(self, claim: Claim) -> ClaimSet:
        bit = self._bits[claim]
        if claim.place is not None:
            return bit
        this_many_or_more = self.copies_of[claim.symbol] & -bit
        return this_many_or_more | (self.places_of[claim.symbol] if claim.times == 1 else 0)
