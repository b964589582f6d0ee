"""Filling the row, by keyboard and by mouse."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QInputMethodEvent
from PySide6.QtWidgets import QApplication


def test_it_opens_ready_for_typing(game):
    game.type("1234")
    assert (game.row, game.history) == ("1234", [])


@pytest.mark.parametrize("typed", ["rygb", "RYGB", "1234"])
def test_colours_by_letter_or_number(game, typed):
    game.start("colours", "RRYY").guess(typed)
    assert game.history == ["RYGB: 1 bull, 1 cow"]


def test_editing_keys(game):
    game.type("1234")
    game.press("Backspace")
    assert game.row == "123_"
    game.press("Left", "Left")
    game.type("90")
    assert game.row == "1930"
    game.press("Home", "Delete")
    assert game.row == "_930"
    game.press("Escape")
    assert game.row == "____"


def test_a_full_row_can_be_typed_over(game):
    game.type("12345")
    assert (game.row, "row is full" in game.message) == ("1234", True)
    game.press("Home")
    game.type("5678")
    assert game.row == "5678"


@pytest.mark.parametrize(
    ("typed", "row", "cause"),
    [("395", "395_", "needs 4 digits"), ("1123", "1123", "1 is repeated"), ("", "____", "has 0")],
)
def test_an_illegal_guess_costs_no_turn_and_stays_typed(game, typed, row, cause):
    game.guess(typed)
    assert (game.row, game.history) == (row, [])
    assert cause in game.message


def test_the_cursor_goes_to_the_repeat(game):
    game.guess("1123")
    game.type("0")
    assert game.row == "1023"


def test_a_guess_already_played_costs_no_turn(game):
    game.start("numbers", "4271").guess("1234", "5678", "1234")
    assert len(game.history) == 2
    assert "already played, as guess 1" in game.message


def test_a_wrong_key_is_named_as_plain_text(game):
    game.type("1<")
    assert (game.row, game.message) == ("1___", "“<” is not a digit. Use 0 to 9.")
    assert game.page.message.textFormat() == Qt.PlainText


def test_the_number_pad(game):
    game.start("numbers", "0395").type("0359", Qt.KeypadModifier)
    game.press("Enter")
    assert game.history == ["0359: 2 bulls, 2 cows"]


def test_a_french_digit_row_needs_no_shift(game):
    game.type("&é\"'")
    assert game.row == "1234"


def test_an_input_method_fills_the_row_and_its_enter_does_not_submit(game, qtbot):
    game.start("numbers", "4271")
    entry = QApplication.focusWidget()
    assert entry.testAttribute(Qt.WA_InputMethodEnabled)
    QApplication.sendEvent(entry, QInputMethodEvent("０１２３", []))
    game.press("Return")
    assert "needs" not in game.message
    commit = QInputMethodEvent()
    commit.setCommitString("０１２３")
    QApplication.sendEvent(entry, commit)
    game.press("Return")
    assert (game.row, game.history) == ("0123", [])

    def a_later_enter_submits():
        game.press("Return")
        assert len(game.history) == 1

    qtbot.waitUntil(a_later_enter_submits)


@pytest.mark.parametrize(
    ("pasted", "row", "message"),
    [
        (" 0 3 9 5\n", "0395", "Press Enter"),
        ("56", "756_", "Type or click"),
        ("12345", "7___", "this has 5"),
        ("12x4", "7___", "“x” is not"),
    ],
)
def test_paste(game, pasted, row, message):
    game.type("7")
    QApplication.clipboard().setText(pasted)
    game.press("Ctrl+V")
    assert (game.row, game.history) == (row, [])
    assert message in game.message


def test_typing_works_wherever_the_focus_is(game):
    for _ in range(20):
        game.press("Escape", "Tab")
        game.type("5")
        assert game.row == "5___"
    game.page.board.view.setFocus()
    game.type("6")
    assert game.row == "56__"


def test_the_mouse_alone_is_enough(game):
    game.start("colours", "RYGG")
    game.click("red dot", "white cross", "green square", "blue diamond", "Delete", "green square")
    game.click("Place 2: white cross", "yellow triangle")
    assert (game.row, game.history) == ("RYGG", [])
    game.click("Guess")
    assert "Cracked in 1" in game.text()
    game.click("Play again")
    assert (game.history, game.row) == ([], "____")


def drop(source, target):
    data = source.mime_data()
    how = (Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
    try:
        entering = QDragEnterEvent(QPointF(5, 5), *how)
    except TypeError:  # An older Qt takes only the whole pixels that a newer one warns of.
        entering = QDragEnterEvent(QPoint(5, 5), *how)
    QApplication.sendEvent(target, entering)
    QApplication.sendEvent(target, QDropEvent(QPointF(5, 5), *how))


def test_dropping_places_a_peg_and_swaps_placed_ones(game):
    game.start("colours", "RYGG").type("R")
    places = game.page.board.entry.pegs
    drop(game.button("purple star"), places[2])
    assert game.row == "R_P_"
    drop(places[2], places[0])
    assert game.row == "P_R_"
