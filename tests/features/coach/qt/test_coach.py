"""Notes, warnings and the list of codes."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bullscows_qt.game.notes import Mark
from bullscows_qt.storage.settings import Checking
from tests.support.access import unnamed


def marks(game):
    pegs = game.page.pad.keys.pegs
    return {
        game.match.rules.alphabet[s]: peg.mark is Mark.IN for s, peg in pegs.items() if peg.mark
    }


def test_notes_by_keys_and_mouse_are_shown_undone_and_saved(game, qtmodeltester):
    game.commands["show_notes"].trigger()
    game.start("numbers", "4271").guess("1234")
    grid = game.page.side.notes.grid.view
    qtmodeltester.check(grid.model())
    game.press("Ctrl+P")
    game.type("133")
    game.press("Ctrl+P")
    assert (marks(game), game.row) == ({"1": False, "3": True}, "____")
    QTest.mouseClick(
        grid.viewport(), Qt.LeftButton, pos=grid.visualRect(grid.model().index(2, 2)).center()
    )
    assert game.page.board.view.history.rows[0].marks == (Mark.OUT, Mark.NOT_HERE, Mark.IN, None)
    grid.setFocus()
    game.press("Space")
    assert grid.currentIndex().data(Qt.AccessibleTextRole) == "2, 2nd: in"
    game.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert marks(game) == {"1": False, "3": False}
    game.commands["redo_note"].trigger()
    assert unnamed(game.window) == []
    game.reopen()
    assert (marks(game), bool(game.match.helps)) == ({"1": False, "3": True}, False)
    game.guess("4271")
    assert game.match.over


def test_letters_are_marked_on_the_keyboard_on_screen(game):
    game.commands["show_notes"].trigger()
    game.start("words", "HEAT")
    right_click = QContextMenuEvent(QContextMenuEvent.Mouse, QPoint(5, 5), QPoint(5, 5))
    QApplication.sendEvent(game.button("Q"), right_click)
    game.click("Pencil", "E", "E", "Pencil", "H")
    assert (marks(game), game.row) == ({"Q": False, "E": True}, "H___")


def test_the_notes_make_room_for_the_letters_after_another_kind(game):
    for name in ("Notes", "Colours", "Words"):
        game.click(name)
        game.lay_out()
    grid, fill = game.page.side.notes.grid, game.button("Fill in what is certain")
    assert grid.letters.geometry().bottom() < grid.height()
    assert grid.geometry().bottom() < fill.y()


def test_filling_the_notes_assists_and_can_be_undone(game):
    game.set(dim_keys=False)
    game.start("numbers", "4271").guess("5680")
    game.commands["fill notes"].trigger()
    game.settle()
    assert (marks(game), bool(game.match.helps)) == (dict.fromkeys("5680", False), True)
    game.press("Ctrl+Z")
    assert marks(game) == {}


def test_a_warning_names_the_row_that_a_guess_contradicts(game):
    game.set(checking=Checking.WARN)
    game.start("numbers", "4271").guess("5680", "1234", "1279")
    assert "guess 2 would have scored 2 bulls, 0 cows, not 1 bull, 2 cows" in game.message
    assert (len(game.history), game.row) == (2, "1279")


def test_millions_of_codes_are_listed_lazily(game):
    game.start("colours:7x10", "RRRRRRR").press("Ctrl+L")
    game.settle()
    view = game.window.page.view
    first = view.model().rowCount()
    assert "10,000,000 codes" in game.text()
    assert first < 2000
    view.scrollToBottom()
    game.qtbot.waitUntil(lambda: view.model().rowCount() > first)
    game.press("Right", "Return")
    assert (game.row, game.history, bool(game.match.helps)) == ("RRRRRRY", [], True)


def test_the_list_holds_the_codes_that_fit(game, qtmodeltester):
    game.start("numbers", "4271").guess("4217")
    game.press("Ctrl+L")
    game.settle()
    model = game.window.page.view.model()
    qtmodeltester.check(model)
    listed = [model.index(row).data() for row in range(model.rowCount())]
    assert listed == ["1247", "2417", "4127", "4271", "4712", "7214"]


def test_the_guide_takes_its_figures_from_the_engine(game):
    game.go_to("journey")
    game.click("Guide")
    game.settle()
    for words in ("leaves 1,440", "leaves 360", "5.21 guesses on average and 7 at worst", "MOO"):
        assert words in game.text()
    assert unnamed(game.window) == []
