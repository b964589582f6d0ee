"""A game from its start to its end."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, QVariantAnimation
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from bullscows_qt.game.ids import open_id

TEN_MISSES = [f"{a}89{b}" for a in "01" for b in "23456"]


def test_the_rules_stay_until_they_are_put_away_and_no_control_moves(game):
    def places():
        return [button.mapTo(game.window, QPoint()) for button in game.page.pad.buttons]

    assert "how many digits are right, not which" in game.text()
    game.settle()
    before = places()
    game.start("numbers", "4271").guess("4271", "")
    game.settle()
    assert ("Bull: right digit" in game.text(), game.page.side.notes) == (True, None)
    assert places() == before
    game.click("Got it", "Pencil")
    game.settle()
    assert places() == before
    game.reopen()
    assert "Bull: right digit" not in game.text()


def test_the_tabs_show_the_kind_in_play(game):
    assert game.button("Numbers").isChecked()
    game.press("Ctrl+2")
    game.reopen()
    assert [game.button(name).isChecked() for name in ("Numbers", "Colours")] == [False, True]


def test_a_win_and_the_next_game_one_key_away(game):
    game.start("numbers", "4271").guess("1234")
    assert game.page.board.header.code is None
    game.guess("4271")
    assert "Cracked in 2" in game.text()
    held = QKeyEvent(QEvent.KeyPress, Qt.Key_Return, Qt.NoModifier, "\r", True)
    QApplication.sendEvent(QApplication.focusWidget(), held)
    assert game.match.over
    game.press("Return")
    game.type("12")
    assert (game.history, game.row) == ([], "12__")


def test_ten_misses_show_the_code(game):
    game.start("numbers", "4271").guess(*TEN_MISSES)
    assert "Out of guesses" in game.text()
    assert game.page.board.header.code == (4, 2, 7, 1)


def test_giving_up_shows_the_code(game):
    game.start("numbers", "0395").press("Ctrl+G")
    game.answer("Give up")
    assert "The code was 0 3 9 5" in game.text()
    assert game.stored() == [("", "gave up")]


def test_new_game_asks_only_when_guesses_would_be_lost(game):
    game.press("Ctrl+N")
    assert game.question() is None
    game.start("numbers", "4271").guess("1234")
    game.press("Ctrl+N")
    game.answer("Keep playing")
    assert len(game.history) == 1
    game.press("Ctrl+N")
    game.answer("New game")
    assert game.history == []
    assert game.stored() == [("1234=1,2", "abandoned"), ("", None)]


def test_the_copied_id_opens_the_same_game(game):
    game.commands["copy_id"].trigger()
    assert open_id(QApplication.clipboard().text()) == game.match


def test_about_shows_the_notices(game):
    game.commands["about"].trigger()
    page = game.window.page
    for name, words in (("LGPL", "LESSER GENERAL PUBLIC"), ("Word list: Eng", "Kevin Atkinson")):
        game.pick(page.notice, name)
        assert words in page.text.toPlainText()


@pytest.mark.parametrize(("name", "words"), [("keys", "Ctrl+N"), ("how_to_play", "bull")])
def test_help_opens_in_the_window_and_escape_leaves_it(game, name, words):
    game.type("12")
    game.commands[name].trigger()
    assert words in game.window.page.text.toPlainText()
    game.press("Escape")
    game.type("3")
    assert game.row == "123_"


def test_the_model_keeps_qts_contract(game, qtmodeltester):
    model = game.page.board.view.model()
    qtmodeltester.check(model)
    changed = []
    game.start("numbers", "4271").settle()
    model.dataChanged.connect(lambda first, last: changed.append((first.row(), last.row())))
    game.guess("1234")
    assert changed == [(0, 0), (1, 1)]
    for limit, least in ((3, 3), (30, 6), (None, 6)):
        game.start("numbers", "4271", limit=limit)
        assert least <= model.rowCount() <= (limit or 10)


@pytest.mark.parametrize("motion", [True, False])
def test_motion_never_delays_typing_and_can_be_turned_off(game, motion):
    game.set(motion=motion)
    game.start("numbers", "4271").guess("1234")
    game.type("42")
    moving = game.page.findChildren(QVariantAnimation)
    assert (bool(moving), game.row, len(game.history)) == (motion, "42__", 1)
