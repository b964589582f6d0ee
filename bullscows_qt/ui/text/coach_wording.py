"""Notes, nudges and warnings, in words."""

from collections.abc import Sequence

from ...game.notes import Notes
from ...rules import Code, Rules, Turn, score
from ...rules.facts import Fact
from .language import tr
from .wording import listed, rows_text, score_text, symbol_name


def ordinal(place: int) -> str:
    early = (tr("1st"), tr("2nd"), tr("3rd"))
    return early[place] if place < len(early) else tr("{number}th").format(number=place + 1)


def note_text(rules: Rules, notes: Notes, symbol: int, place: int | None) -> str:
    mark = {True: tr("in"), False: tr("out"), None: tr("no mark")}[notes.shown(symbol, place)]
    where = "" if place is None else f", {ordinal(place)}"
    return f"{symbol_name(rules, symbol)}{where}: {mark}"


def nudge_text(
    rules: Rules, turns: Sequence[Turn], facts: Sequence[Fact], rows: Sequence[int]
) -> str:
    first = facts[0]
    if len(rows) > 1:
        text = tr("Guesses {rows} together show that {fact}.")
    elif turns[rows[0]].score == (0, 0):
        text = tr("Guess {rows} scored nothing, so {fact}.")
    elif turns[rows[0]].score.bulls == 0 and first.place is not None and not first.present:
        text = tr("Guess {rows} has no bulls, so {fact}.")
    else:
        text = tr("Guess {rows} shows that {fact}.")
    return text.format(rows=rows_text(rows), fact=_facts_text(rules, facts))


def _facts_text(rules: Rules, facts: Sequence[Fact]) -> str:
    names, present = [symbol_name(rules, fact.symbol) for fact in facts], facts[0].present
    if facts[0].place is not None:
        text = tr("{symbol} is {place}") if present else tr("{symbol} is not {place}")
        places = [ordinal(fact.place or 0) for fact in facts]
        return listed([text.format(symbol=n, place=p) for n, p in zip(names, places, strict=True)])
    if len(facts) > 1:
        text = tr("{symbols} are in the code") if present else tr("{symbols} are out")
    else:
        text = tr("{symbols} is in the code") if present else tr("{symbols} is out")
    return text.format(symbols=listed(names))


def contradiction_text(turn: Turn, row: int, guess: Code) -> str:
    text = tr("If this were the code, guess {number} would have scored {would}, not {did}.")
    would = score_text(score(guess, turn.guess))
    return text.format(number=row + 1, would=would, did=score_text(turn.score))
