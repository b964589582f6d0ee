"""Notes, warnings and the list of codes."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bullscows_qt.game.notes import Mark
from tests.support.access import unnamed


def marks(game):
    pegs = game.page.pad.keys.pegs
    return {
        game.match.rules.alphabet[s]: peg.mark is Mark.IN for s, peg in pegs.items() if peg.mark
    }


def test_filling_the_notes_assists_and_can_be_undone(game):
    game.set(dim_keys=False)
    game.start("numbers", "4271").guess("5680")
    game.commands["fill notes"].trigger()
    game.settle()
    assert (marks(game), bool(game.match.helps)) == (dict.fromkeys("5680", False), True)
    game.press("Ctrl+Z")
    assert marks(game) == {}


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


def test_the_list_holds_the_codes_that_fit_and_one_click_chooses(game, qtmodeltester):
    game.start("numbers", "4271").guess("4217")
    game.press("Ctrl+L")
    game.settle()
    model = game.window.page.view.model()
    qtmodeltester.check(model)
    listed = [model.index(row).data() for row in range(model.rowCount())]
    assert listed == ["1247", "2417", "4127", "4271", "4712", "7214"]
    view = game.window.page.view
    game.lay_out()
    QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=view.visualRect(model.index(2)).center())
    assert (game.window.page, game.row, len(game.history)) == (None, "4127", 1)


def test_the_guide_takes_its_figures_from_the_engine(game):
    game.go_to("journey")
    game.click("Guide")
    game.settle()
    for words in ("leaves 1,440", "leaves 360", "5.21 guesses on average and 7 at worst", "MOO"):
        assert words in game.text()
    assert unnamed(game.window) == []
