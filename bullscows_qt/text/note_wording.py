"""These words describe the player's notes."""

from ..game.notes import Mark, Notes
from ..game.pretending import Counted, Miscount
from ..rules import Rules
from ..rules.facts import Group
from .joining import labelled, with_commas
from .language import tr
from .tiles import capitalised, count_word, tiles
from .wording import bulls_text, cows_text, symbol_name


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
    where = "" if place is None else ordinal(place)
    real, pretend = notes.mark(symbol, place), notes.pretend_mark(symbol, place)
    return labelled(with_commas((symbol_name(rules, symbol), where)), marks_text(real, pretend))


def marks_text(real: Mark | None, pretend: Mark | None = None) -> str:
    names = {
        Mark.OUT: tr("out"),
        Mark.IN: tr("in"),
        Mark.NOT_HERE: tr("not in this place"),
        Mark.HERE: tr("in this place"),
        Mark.ELSEWHERE: tr("in, but not in this place"),
    }
    pretended = tr("pretend: {mark}").format(mark=names[pretend]) if pretend else ""
    return with_commas((names[real] if real else "", pretended)) or tr("no mark")


def marks_key() -> str:
    return tr("A ring is in, and a stroke is out. ✓ is in that place, and − is not.")


def group_text(group: Group) -> str:
    """The symbols are tiles, as `text.tiles` makes them."""
    text = tr("{count} of {symbols}")
    return capitalised(
        text.format(count=count_word(group.count), symbols=tiles(sorted(group.symbols)))
    )


def miscount_text(miscount: Miscount) -> str:
    words = {Counted.IN_THE_CODE: count_word, Counted.BULLS: bulls_text, Counted.COWS: cows_text}
    say = words[miscount.counted]
    return tr("Needs {count}, but has {other}").format(
        count=say(miscount.needs), other=say(miscount.has)
    )


def row_says(row: int, words: str) -> str:
    return labelled(tr("Row {number}").format(number=row + 1), words)
