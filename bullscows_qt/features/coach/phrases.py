"""Lists of claims, in words that fit into a sentence."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from bullscows_qt.engine.reasoning.claims import Claim
from bullscows_qt.text.marked_text import QT_TR_NOOP, Translate

_AND, _OR = QT_TR_NOOP("{most} and {last}"), QT_TR_NOOP("{most} or {last}")


class Phrases:
    """`name` gives a symbol's name."""

    def __init__(self, translate: Translate, name: Callable[[int], str]) -> None:
        self._translate, self._name = translate, name

    def all_of(self, claims: Iterable[Claim]) -> str:
        return self._things(_most_copies(claims), _AND)

    def any_of(self, claims: Iterable[Claim]) -> str:
        """To follow “cannot have”."""
        return self._things(_fewest_copies(claims), _OR)

    def none_of(self, claims: Iterable[Claim]) -> str:
        """To follow “we have ruled out”."""
        return self._things(_fewest_copies(claims), _AND)

    def extras(self, claims: Sequence[Claim]) -> str:
        """Copies counted one by one, as what one row has and another lacks."""
        phrases = []
        for _, group in groupby(claims, key=lambda claim: (claim.symbol, claim.place)):
            first, *more = group
            if first.times == 1:
                phrases.append(self.all_of([first, *more]))
                continue
            text = QT_TR_NOOP("{symbol} %n more times") if more else QT_TR_NOOP("{symbol} again")
            phrases.append(self.say(text, symbol=self._name(first.symbol), n=1 + len(more)))
        return self.joined(phrases, _AND)

    def _things(self, claims: Iterable[Claim], joiner: str) -> str:
        """“Red twice and green”, or “3 in 1st or 2nd place”."""
        placed: dict[int, list[str]] = {}
        phrases = []
        # In “green and red twice”, twice could be taken for both.
        for symbol, place, times in sorted(claims, key=lambda claim: claim.times == 1):
            if place is not None:
                placed.setdefault(symbol, []).append(self.ordinal(place))
            elif times == 1:
                phrases.append(self._name(symbol))
            else:
                twice, often = QT_TR_NOOP("{symbol} twice"), QT_TR_NOOP("{symbol} %n times")
                text = twice if times == 2 else often
                phrases.append(self.say(text, symbol=self._name(symbol), n=times))
        for symbol, places in placed.items():
            text, where = QT_TR_NOOP("{symbol} in {places} place"), self.joined(places, joiner)
            phrases.append(self.say(text, symbol=self._name(symbol), places=where))
        return self.joined(phrases, joiner)

    def ordinal(self, place: int) -> str:
        early = (QT_TR_NOOP("1st"), QT_TR_NOOP("2nd"), QT_TR_NOOP("3rd"))
        text = early[place] if place < len(early) else QT_TR_NOOP("{number}th")
        return self.say(text, number=place + 1)

    def joined(self, items: Sequence[str], joiner: str) -> str:
        if len(items) < 2:
            return "".join(items)
        most = items[0]
        for item in items[1:-1]:
            most = self.say(QT_TR_NOOP("{item}, {next}"), item=most, next=item)
        return self.say(joiner, most=most, last=items[-1])

    def say(self, text: str, n: int = -1, **values: object) -> str:
        """`n` is the count, for a plural. With a count, Qt finds no text that is not a plural."""
        return self._translate(text, None, n if "%n" in text else -1).format(**values)


def _most_copies(claims: Iterable[Claim]) -> Iterable[Claim]:
    """Having a symbol twice says that it is there once, too. Copies come in rising order."""
    return {(claim.symbol, claim.place): claim for claim in claims}.values()


def _fewest_copies(claims: Iterable[Claim]) -> Iterable[Claim]:
    fewest: dict[tuple[int, int | None], Claim] = {}
    for claim in claims:
        fewest.setdefault((claim.symbol, claim.place), claim)
    return fewest.values()
