"""Claims and scores are put into tiles and words that fit into a sentence."""

from collections.abc import Iterable, Sequence

from bullscows_qt.engine.reasoning.claims import Claim
from bullscows_qt.game.notes import Mark
from bullscows_qt.rules import Score
from bullscows_qt.text.joining import alternatives, listed, listed_by
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.tiles import count_word, row_badge, tile, tiles


def badges(rows: Iterable[int]) -> str:
    return listed([row_badge(row) for row in rows])


def animals(score: Score, only_bulls: bool = False) -> str:
    """Give a phrase such as “one bull and two cows”, which leaves out what there is none of."""
    score = Score(score.bulls, 0) if only_bulls else score
    # In some languages "one" and "two" agree with the animal.
    bulls = {1: tr("one bull"), 2: tr("two bulls")}.get(score.bulls) or tr_n(
        "{count} bull", "{count} bulls", score.bulls
    ).format(count=count_word(score.bulls))
    cows = {1: tr("one cow"), 2: tr("two cows")}.get(score.cows) or tr_n(
        "{count} cow", "{count} cows", score.cows
    ).format(count=count_word(score.cows))
    earned = [text for text, count in ((bulls, score.bulls), (cows, score.cows)) if count > 0]
    return listed(earned) or tr("no bulls")


def things(claims: Iterable[Claim], each_once: bool = False) -> str:
    """Give a phrase such as “1 2 3”, “another red” or “3 in 2nd place”."""
    copies: dict[int, list[int]] = {}
    placed = []
    for symbol, place, times in claims:
        if place is None:
            copies.setdefault(symbol, []).append(times)
        else:
            text = tr("{symbol} in {places} place")
            placed.append(text.format(symbol=tile(symbol), places=nth(place)))
    firsts, later = [], []
    for symbol, numbers in copies.items():
        if 1 in numbers:
            firsts += [symbol] * (1 if each_once else len(set(numbers)))
        else:
            text = tr("more {symbol}") if len(set(numbers)) > 1 else tr("another {symbol}")
            later.append(text.format(symbol=tile(symbol)))
    return listed([phrase for phrase in (tiles(firsts), *later, *placed) if phrase])


def any_of(claims: Iterable[Claim]) -> str:
    """Give a phrase such as “2, 3 or 4”, with no places."""
    each = (things([claim._replace(place=None)]) for claim in claims)
    return alternatives(list(dict.fromkeys(each)))


def statement(true: Sequence[Claim], false: Sequence[Claim], pretend: bool = False) -> str:
    """Give clauses such as “9 is in, and 2 and 5 are out”."""
    most = {claim.symbol: claim.times for claim in true if claim.place is None}
    too_many = {claim.symbol: claim.times for claim in reversed(false) if claim.place is None}
    inside = [symbol for symbol, times in most.items() if times == 1]
    outside = [claim.symbol for claim in false if claim.place is None and claim.times == 1]
    clauses = []
    if inside:
        text = tr_n("{symbols} is in", "{symbols} are in", len(inside))
        clauses.append(text.format(symbols=tiles(inside, Mark.IN, pretend)))
    for symbol, times in most.items():
        if times > 1:
            text = tr("the code has {symbols}")
            clauses.append(text.format(symbols=tiles([symbol] * times, Mark.IN, pretend)))
    for symbol, places in _places(true).items():
        text, shown = tr("{symbol} is in {places} place"), tile(symbol, Mark.IN, pretend)
        clauses.append(text.format(symbol=shown, places=listed(list(map(nth, places)))))
    if outside:
        text = tr_n("{symbols} is out", "{symbols} are out", len(outside))
        clauses.append(text.format(symbols=tiles(outside, Mark.OUT, pretend)))
    clauses += _limits({s: times - 1 for s, times in sorted(too_many.items()) if times > 1})
    return listed_by(tr("{most}, and {last}"), clauses + _wrong_places(false))


def nth(place: int) -> str:
    """Name a place in the form that it has in “in 1st place”."""
    early = (tr("1st"), tr("2nd"), tr("3rd"))
    return early[place] if place < len(early) else tr("{number}th").format(number=place + 1)


def _limits(most: dict[int, int]) -> list[str]:
    clauses = []
    for limit in sorted(set(most.values())):
        symbols = [symbol for symbol in most if most[symbol] == limit]
        text = tr("the code has no more than {count} of {symbols}")
        if limit == 1:
            text = tr_n("{symbols} does not repeat", "{symbols} do not repeat", len(symbols))
        elif symbols[1:]:
            text = tr("the code has no more than {count} each of {symbols}")
        clauses.append(text.format(count=count_word(limit), symbols=tiles(symbols)))
    return clauses


def _wrong_places(claims: Sequence[Claim]) -> list[str]:
    """Symbols that are barred from the same places share a clause."""
    barred: dict[tuple[int, ...], list[int]] = {}
    for symbol, places in _places(claims).items():
        barred.setdefault(tuple(places), []).append(symbol)
    return [
        tr_n(
            "{symbols} is not in {places} place",
            "{symbols} are not in {places} place",
            len(symbols),
        ).format(
            symbols=tiles(symbols),
            places=alternatives(list(map(nth, places))),
        )
        for places, symbols in barred.items()
    ]


def _places(claims: Iterable[Claim]) -> dict[int, list[int]]:
    places: dict[int, list[int]] = {}
    for symbol, place, _ in claims:
        if place is not None:
            places.setdefault(symbol, []).append(place)
    return places
