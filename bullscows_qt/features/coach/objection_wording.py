"""This says why a choice cannot work, in terms of rows that the player can check."""

from collections.abc import Iterable, Sequence

from bullscows_qt.engine.building.builder import Objection
from bullscows_qt.engine.building.objections import Clash, Forced, sentences_in
from bullscows_qt.engine.reasoning.claims import Claim
from bullscows_qt.engine.reasoning.quotas import Source
from bullscows_qt.rules import Rules
from bullscows_qt.text.joining import alternatives, listed, paragraph, with_commas
from bullscows_qt.text.language import tr
from bullscows_qt.text.tiles import count_word, row_badge, tile, tiles

from .phrases import badges, nth, things


def objection_text(rules: Rules, objection: Objection, is_full: bool) -> str:
    if clash := objection.clash:
        chain = map(_consequences, sentences_in(clash.chain))
        too_many = len(clash.got) > clash.quota.total
        return paragraph(*chain, _too_many(clash) if too_many else _too_few(clash, is_full))
    if rules.hides_own_words:
        text = tr("No word of the list that fits the rows has {choice}.")
    elif rules.words:
        text = tr("No familiar word that fits the rows has {choice}.")
    else:
        text = tr("With {choice}, no way of filling the row fits {rows}.")
    rows = badges(objection.rows)
    return text.format(choice=named(objection.core), rows=rows)


def named(claims: Iterable[Claim], any_one: bool = False) -> str:
    """Name symbols as a run of tiles, and then each that has a place, as in “5 in 1st or 3rd”."""
    join, claims = alternatives if any_one else listed, list(claims)
    loose = [claim.symbol for claim in claims if claim.place is None]
    places: dict[int, list[str]] = {}
    for place, symbol in sorted((c.place, c.symbol) for c in claims if c.place is not None):
        places.setdefault(symbol, []).append(nth(place))
        if symbol in loose:
            loose.remove(symbol)
    text = tr("{symbol} in {places}", "a symbol in its place, as in: 5 in 1st")
    parts = [text.format(symbol=tile(symbol), places=join(own)) for symbol, own in places.items()]
    return join([*parts, tiles(loose)] if loose else parts)


def bulls_needed(row: int, count: int, options: Sequence[Claim]) -> str:
    text, choice = tr("For its bulls, {row} needs {choice}."), named(options, any_one=count == 1)
    if 1 < count < len(options):
        text = tr("For its bulls, {row} needs {count} of these: {choice}.")
        choice = with_commas(named([option]) for option in options)
    return text.format(row=row_badge(row), count=count_word(count), choice=choice)


def _consequences(steps: Sequence[Forced]) -> str:
    quota, _, true = steps[0]
    claims = [claim for step in steps for claim in step.claims]
    if quota.source is Source.BULLS and not true:
        rows = badges(step.quota.row for step in steps)
        text = tr("There are no bulls in {rows}, which rules out {choice}.")
        if any(step.quota.total for step in steps):
            text = tr("There can be no more bulls in {rows}, which rules out {choice}.")
        return text.format(rows=rows, choice=named(claims))
    if quota.source is Source.BULLS:
        return bulls_needed(quota.row, len(claims), claims)
    if quota.source is Source.ROW and true:
        text = tr("{row} then needs {choice}.")
    elif quota.source is Source.ROW and not (quota.total or quota.besides):
        text = tr("{row} scored nothing, which rules out {choice}.")
    elif quota.source is Source.ROW:
        text = tr("{row} then has its {count}, which rules out {choice}.")
    elif true:
        text = tr("That leaves only {choice}.")
    else:
        text = tr("That leaves no room for {choice}.")
    count = count_word(quota.total + len(quota.besides))
    choice = named(claims) if true else _copies_named(claims)
    return text.format(row=row_badge(quota.row), count=count, choice=choice)


def _copies_named(claims: Sequence[Claim]) -> str:
    """Ruling out a second copy does not rule out the symbol."""
    fewest = {claim.symbol: claim for claim in sorted(claims, reverse=True)}
    return things(sorted(fewest.values()))


def _too_many(clash: Clash) -> str:
    quota, got, _ = clash
    if quota.source is Source.ROW and (quota.total or quota.besides):
        text = tr("{row} allows only {count} of {group}, not {have}.")
    elif quota.source is Source.ROW:
        text = tr("{row} scored nothing, which rules out {choice}.")
    elif quota.source is Source.BULLS and quota.total:
        text = tr("{row} has too few bulls for {choice} together.")
    elif quota.source is Source.BULLS:
        text = tr("{row} has no bulls, so {symbol} cannot be {place}.")
    elif quota.source is Source.REST:
        text = tr("The rows leave room for only {count} of {choice}.")
    elif quota.total:
        text = tr("But you cannot have {choice} at once.")
    else:
        text = tr("So {symbol} would be both in and out.")
    return _filled(text, clash, got[0])


def _too_few(clash: Clash, is_full: bool) -> str:
    quota, got, chain = clash
    too_late = tr("That is no longer possible.")
    if quota.source is Source.BULLS and len(quota.claims) >= quota.total:
        return paragraph(bulls_needed(quota.row, quota.total, quota.claims), too_late)
    if quota.source is Source.BULLS:
        return tr("That leaves {row} short of bulls.").format(row=row_badge(quota.row))
    if quota.source is Source.ROW and is_full and not chain:
        text = tr("{row} needs {count} of {group}, and you have {have}.")
    elif quota.source in (Source.ROW, Source.REST):
        text = tr("{row} needs {count} of {group}.")
        if quota.source is Source.REST:
            text = tr("The last group must give {count}.")
        text = paragraph(text, too_late if chain else tr("Too few places are left for that."))
    elif quota.source is Source.SYMBOL and got:
        text = tr("So no place is left for another {symbol}.")
    elif quota.source is Source.SYMBOL:
        text = tr("So no place is left for {symbol}.")
    elif quota.source is Source.PLACE:
        text = tr("So nothing is left to go {place}.")
    else:
        text = tr("So too few are left to fill the row.")
    return _filled(text, clash, quota.claims[0])


def _filled(text: str, clash: Clash, one: Claim) -> str:
    quota, got, _ = clash
    return text.format(
        row=row_badge(quota.row),
        count=count_word(quota.total),
        have=count_word(len(got)),
        group=tiles(claim.symbol for claim in quota.claims),
        choice=named(got),
        symbol=tile(one.symbol),
        place=nth(one.place or 0),
    )
