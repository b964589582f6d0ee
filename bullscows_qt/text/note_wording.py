"""These words describe the player's notes, and warn of a guess that cannot be the code."""

from ..game.notes import Notes
from ..rules import Code, Rules, Turn, score
from .joining import labelled, with_commas
from .language import tr
from .wording import score_text, symbol_name


def ordinal(place: int) -> str:
    early = (
        tr("1st", "a place, by itself"),
        tr("2nd", "a place, by itself"),
        tr("3rd", "a place, by itself"),
    )
    if place < len(early):
        return early[place]
    return tr("{number}th", "a place, by itself").format(number=place + 1)


def note_text(rules: Rules, notes: Notes, symbol: int, place: int | None) -> str:
    mark = {True: tr("in"), False: tr("out"), None: tr("no mark")}[notes.shown(symbol, place)]
    where = "" if place is None else ordinal(place)
    return labelled(with_commas((symbol_name(rules, symbol), where)), mark)


def marks_key() -> str:
    return tr("✓ is in the code. × is not in that place. Struck through is out.")


def contradiction_text(turn: Turn, row: int, guess: Code) -> str:
    text = tr("If this were the code, guess {number} would have scored {would}, not {did}.")
    would = score_text(score(guess, turn.guess))
    return text.format(number=row + 1, would=would, did=score_text(turn.score))
