"""Lists of claims are put into words that fit into a sentence."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from bullscows_qt.engine.reasoning.claims import Claim
from bullscows_qt.text.joining import alternatives, listed
from bullscows_qt.text.language import tr, tr_n


class Phrases:
    """This words claims about symbols, which `name` names."""

    def __init__(self, name: Callable[[int], str]) -> None:
        self._name = name

    def all_of(self, claims: Iterable[Claim]) -> str:
        return self._things(_most_copies(claims), listed)

    def any_of(self, claims: Iterable[Claim]) -> str:
        """This phrase follows “cannot have”."""
        return self._things(_fewest_copies(claims), alternatives)

    def none_of(self, claims: Iterable[Claim]) -> str:
        """This phrase follows “we have ruled out”."""
        return self._things(_fewest_copies(claims), listed)

    def extras(self, claims: Sequence[Claim]) -> str:
        """Count copies one by one, as what one row has and another lacks."""
        phrases = []
        for _, group in groupby(claims, key=lambda claim: (claim.symbol, claim.place)):
            first, *more = group
            if first.times == 1:
                phrases.append(self.all_of([first, *more]))
                continue
            several = tr_n("{symbol} {n} more time", "{symbol} {n} more times", 1 + len(more))
            text = several if more else tr("{symbol} again")
            phrases.append(text.format(symbol=self._name(first.symbol)))
        return listed(phrases)

    def _things(self, claims: Iterable[Claim], join: Callable[[Sequence[str]], str]) -> str:
        """Give a phrase such as “red twice and green” or “3 in 1st or 2nd place”."""
        placed: dict[int, list[str]] = {}
        phrases = []
        # In “green and red twice”, twice could be taken for both.
        for symbol, place, times in sorted(claims, key=lambda claim: claim.times == 1):
            if place is not None:
                placed.setdefault(symbol, []).append(ordinal(place))
            elif times == 1:
                phrases.append(self._name(symbol))
            else:
                often = tr_n("{symbol} {n} time", "{symbol} {n} times", times)
                text = tr("{symbol} twice") if times == 2 else often
                phrases.append(text.format(symbol=self._name(symbol)))
        for symbol, places in placed.items():
            text = tr("{symbol} in {places} place")
            phrases.append(text.format(symbol=self._name(symbol), places=join(places)))
        return join(phrases)


def ordinal(place: int) -> str:
    """Name a place in the form that it has in “in 1st place”."""
    early = (tr("1st"), tr("2nd"), tr("3rd"))
    return early[place] if place < len(early) else tr("{number}th").format(number=place + 1)


def _most_copies(claims: Iterable[Claim]) -> Iterable[Claim]:
    """Having a symbol twice says that it is there once, too. Copies come in rising order."""
    return {(claim.symbol, claim.place): claim for claim in claims}.values()


def _fewest_copies(claims: Iterable[Claim]) -> Iterable[Claim]:
    fewest: dict[tuple[int, int | None], Claim] = {}
    for claim in claims:
        fewest.setdefault((claim.symbol, claim.place), claim)
    return fewest.values()
