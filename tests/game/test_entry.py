"""The half-typed row and the notes."""

import pytest

from bullscows_qt.game.draft import Draft
from bullscows_qt.game.notes import Mark, Notes
from bullscows_qt.rules.facts import Fact


def row(text):
    """The cursor is at the place after the bar."""
    return Draft(
        tuple(None if c == "_" else int(c) for c in text.replace("|", "")), text.index("|")
    )


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("|____", ("put", 0), "0|___"),
        ("123|_", ("put", 4), "1234|"),
        ("1234|", ("put", 5), "1234|"),
        ("1|_3_", ("put", 2), "123|_"),
        ("_23|_", ("put", 4), "|_234"),
        ("_|_3_", ("put", 2), "_23|_"),
        ("1|_34", ("put", 2), "1234|"),
        ("1|234", ("put", 9), "19|34"),
        ("12|__", ("move_to", -1), "|12__"),
        ("12|__", ("move_to", 9), "12_|_"),
        ("1234|", ("backspace",), "123|_"),
        ("12|34", ("backspace",), "12|_4"),
        ("12|_4", ("backspace",), "1|__4"),
        ("|__34", ("backspace",), "__3|_"),
        ("|_234", ("backspace",), "_23|_"),
        ("__3|_", ("backspace",), "|____"),
        ("__|__", ("backspace",), "|____"),
        ("1|234", ("delete",), "1|_34"),
        ("1|_34", ("delete",), "1_|_4"),
        ("123|_", ("delete",), "12|__"),
        ("|1234", ("swap", 0, 3), "4231|"),
        ("1_3|_", ("swap", 0, 1), "|_13_"),
    ],
)
def test_editing(before, edit, after):
    name, *arguments = edit
    assert getattr(row(before), name)(*arguments) == row(after)


@pytest.mark.parametrize("key", [Draft.delete, Draft.backspace])
@pytest.mark.parametrize("cursor", range(5))
def test_either_key_empties_the_row_from_anywhere(key, cursor):
    assert key(key(key(key(Draft((1, 1, 2, 3), cursor))))) == Draft.of(4) == row("|____")


def test_what_a_row_holds():
    assert Draft.of(4, (0, 7)) == row("07|__")
    assert (row("0_|0_").symbols, row("0_|0_").repeated) == ((0, 0), [2])


@pytest.mark.parametrize("place", [None, 2])
def test_a_mark_goes_out_then_in_then_away(place):
    other = Fact(9, None, True)
    out = Notes(frozenset({other})).cycled(5, place)
    inside = out.cycled(5, place)
    assert out.facts == {other, Fact(5, place, False)}
    assert inside.facts == {other, Fact(5, place, True)}
    assert inside.cycled(5, place).facts == {other}


NOTES = Notes().adding(
    [Fact(1, None, False), Fact(2, 0, True), Fact(3, 1, False), Fact(4, None, True)]
)


def test_marks_that_plainly_follow_are_shown():
    shown = {
        symbol: [NOTES.shown(symbol, place) for place in (None, 0, 1)] for symbol in range(1, 6)
    }
    assert shown == {
        1: [False, False, False],
        2: [True, True, None],
        3: [None, False, False],
        4: [True, False, None],
        5: [None, False, None],
    }
    assert NOTES.shows(Fact(5, 0, False))
    assert not NOTES.shows(Fact(2, 0, False))
    assert not NOTES.shows(Fact(5, None, False))


def test_how_a_peg_shows_the_notes():
    marks = {
        symbol: [NOTES.mark(symbol, place) for place in (None, 0, 1)] for symbol in range(1, 5)
    }
    assert marks == {
        1: [Mark.OUT] * 3,
        2: [Mark.IN, Mark.HERE, Mark.IN],
        3: [None, None, Mark.NOT_HERE],
        4: [Mark.IN, Mark.ELSEWHERE, Mark.IN],
    }
    assert NOTES.adding([Fact(1, 0, True)]).mark(1, 0) is Mark.OUT
