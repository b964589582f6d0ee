"""The rows' answers and the pencil, by mouse, by keyboard and by ear."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from bullscows_qt.game.notes import Mark, Notes
from bullscows_qt.rules.facts import Fact
from bullscows_qt.text.advice import Advice
from tests.support.access import unnamed


def row_text(game, row):
    return game.page.board.view.model().index(row).data(Qt.AccessibleTextRole)


def test_the_rows_answer_and_explain_until_they_are_switched_off(game, spoken):
    game.start("numbers", "2859").guess("1234", "5678")
    game.type("2590")
    assert spoken[-1] == "Row 2: Yours would get 1 cow"
    assert [row_text(game, row).split(", ")[-1] for row in (0, 1)] == [
        "Fits",
        "Yours would get 1 cow",
    ]
    game.click_peg(0, 3)
    assert game.message.endswith("row 1 would get 1 cow (2).")
    game.press("Shift+Tab", "Space")
    assert spoken[-1].endswith("row 2 would get 1 cow (5).")
    assert [peg.lit for peg in game.page.board.entry.pegs] == [False, True, False, False]
    game.click("Check")
    assert row_text(game, 1).endswith("2 cows")
    assert game.message == "Press Enter or Guess to play it."


def test_a_party_shares_one_switch(game):
    game.set_up("party", party="Ann, Bo, Cy").miss()
    game.type(game.match.rules.write(game.match.board.turns[0].guess))
    assert "Yours would get" in row_text(game, 0)
    game.click("Check")
    assert "Yours would get" not in row_text(game, 0)


def test_played_symbols_are_marked_by_mouse_and_by_keyboard(game, spoken):
    game.start("numbers", "4271").guess("1234")
    game.click("Pencil")
    game.click_peg(0, 0)
    game.type("33")
    game.press("Down", "Shift+Tab", "Right", "Right", "Space")
    assert spoken[-1] == "2, 2nd: not in this place"
    assert game.page.board.view.history.rows[0].marks == (Mark.OUT, Mark.NOT_HERE, Mark.IN, None)
    game.click("One of these", "9", "0", "One")
    assert (spoken[-1], unnamed(game.window)) == ("One of 0 and 9", [])
    game.click("Rub out")
    assert "One of 0 and 9" not in game.text()
    game.press("Ctrl+Z", "Esc")
    game.type("5")
    assert ("One of 0 and 9" in game.text(), game.row) == (True, "5___")


def test_pretending_shows_the_pill_and_the_row_that_breaks(game, spoken):
    pill = "Dashed marks are only pretend"
    game.start("numbers", "8950").guess("2589")
    game.press("Ctrl+E")
    game.type("25")
    assert (spoken[-1], pill in game.text()) == ("Row 1: Needs three, but has two", True)
    assert row_text(game, 0).endswith("Needs three, but has two")
    game.click("Wipe them")
    assert pill not in game.text()
    game.shell.advised.emit(Advice("", "", pretend=Notes().adding([Fact(2, None, True)])))
    assert pill in game.text()


def test_the_letters_keys_show_what_was_tried_and_take_a_right_click(game):
    game.start("words@en", "HEAT").guess("TEAL")
    right_click = QContextMenuEvent(QContextMenuEvent.Mouse, QPoint(5, 5), QPoint(5, 5))
    QApplication.sendEvent(game.button("Q"), right_click)
    described = [game.button(letter).accessibleDescription() for letter in "TQZ"]
    assert described == ["tried", "Q: out", ""]


def test_a_covered_board_shows_none_of_its_notes(game):
    game.set_up("race").click("Show my board")
    game.miss()
    game.press("Ctrl+P", "Up")
    game.type("90")
    game.press("Return")
    assert "One of 0 and 9" in game.text()
    game.reopen()
    assert game.play.state.entry.covered
    assert "One of 0 and 9" not in game.text()


def test_undo_and_redo_are_spoken_only_when_they_change_a_mark(game, spoken):
    game.start("numbers", "4271").press("Ctrl+Z", "Ctrl+P")
    game.type("5")
    game.click("Redo", "Undo", "Undo", "Redo", "Redo")
    assert [said for said in spoken if said in ("Undone.", "Redone.")] == ["Undone.", "Redone."]
