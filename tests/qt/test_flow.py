"""Which game comes to the board, and how games count, through the window."""

import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bullscows_qt import engine
from bullscows_qt.app.launch import come_forward
from bullscows_qt.engine import grader
from bullscows_qt.game.ids import game_id
from tests.support.access import unnamed
from tests.support.known import GUESSES, ID


def puzzle(game, difficulty):
    game.start_puzzle(difficulty)
    game.settle()


def nudge(game):
    game.press("Ctrl+U")
    game.settle()


def todays_daily(game):
    game.go_to("daily")
    game.press("Return")


def test_what_was_asked_for_starts_and_no_old_game_comes_back(game):
    game.start("numbers", "4271").guess("1234")
    puzzle(game, "medium")
    puzzle(game, "hard")
    game.answer("Skip it")
    game.settle()
    assert game.match.setup.origin.difficulty == "hard"
    game.click(game.lobby("solo").start)
    assert (game.question(), game.match.way.name, game.history) == (None, "solo", [])
    game.press("Ctrl+Shift+G")
    model = game.window.page.table.model()
    assert [model.index(row, 0).data() for row in range(model.rowCount())] == [
        "Puzzle",
        "Crack the code",
    ]
    assert unnamed(game.window) == []
    game.press("Down", "Return")
    assert game.history == ["1234: 1 bull, 2 cows"]


def test_a_game_is_given_up_from_the_list(game):
    game.start("numbers", "4271").guess("1234")
    game.start("numbers", "5678").press("Ctrl+Shift+G")
    game.click("Give up")
    game.answer("Give up")
    assert game.window.page.table.model().rowCount() == 0
    assert game.stored() == [("1234=1,2", "abandoned"), ("", None)]


def test_an_answer_applies_to_the_game_that_was_asked_about(game, monkeypatch, qtbot):
    release, real = threading.Event(), engine.hint
    monkeypatch.setattr(engine, "hint", lambda *a, **k: release.wait(30) and real(*a, **k))
    game.start("numbers", "4271").guess("1234")
    game.click("Hint")
    game.start_puzzle("easy")
    game.press("Ctrl+G")
    release.set()
    game.settle()
    assert game.match.way.name == "solo"
    game.answer("Give up")
    qtbot.waitUntil(lambda: game.match.way.name == "puzzle")
    assert game.stored("mode, outcome") == [("solo", "gave up"), ("puzzle", None)]


def test_a_game_from_a_second_start_opens_once_the_dialog_has_closed(game, qtbot):
    game.start("colours", "RRYY").dialog(game.commands["challenge"])
    come_forward(game.window, ID)
    assert game.match.rules.kind == "colours"
    game.answer("Cancel")
    qtbot.waitUntil(lambda: game_id(game.match) == ID)


def test_copying_a_dailys_id_does_not_make_it_a_replay(game):
    todays_daily(game)
    game.run(game.commands["copy_id"])
    puzzle(game, "easy")
    todays_daily(game)
    game.win()
    assert "Your Numbers streak is 1 day" in game.text()


def test_a_game_left_open_counts_as_not_won_until_it_is_finished(game):
    game.start("numbers", "4271").guess("1234")
    assert game.figures() == {}
    game.start("numbers", "5678").guess("5678")
    assert list(game.figures().values())[:3] == ["2", "1", "6.00"]
    assert "1 game left open" in game.text()
    game.press("Ctrl+Shift+G", "Return")
    game.win()
    assert game.figures() == {"Played": "2", "Won": "2", "Average guesses": "1.50", "Streak": "2"}


def test_help_in_a_daily_is_explained_beforehand_and_once(game):
    todays_daily(game)
    # After some scores a nudge has nothing to say, and is then no help. After nothing, it has.
    absent = sorted(set(range(10)) - set(game.match.board.secret))
    game.guess(game.match.rules.write(absent[:4]))
    game.press("Ctrl+U")
    assert "does not add a day" in game.question()
    game.answer("Try by myself")
    assert not game.match.helps
    game.press("Ctrl+U")
    game.answer("Help me")
    game.settle()
    game.reopen()
    nudge(game)
    assert game.question() is None
    game.win()
    assert "A win without help starts your Numbers streak." in game.text()
    game.go_to("daily")
    assert "Cracked in 2, with help\nNo streak yet" in game.text()
    assert (game.figures(), game.figures("Assisted")["Won"]) == ({}, "1")


def test_a_cost_that_quitting_cut_short_is_filled_in_later(game, monkeypatch):
    def never(rules, turns, progress):
        while not threading.Event().wait(0.002):
            progress(0)

    with monkeypatch.context() as patch:
        patch.setattr(grader, "grade_game", never)
        game.start("numbers", "4271").guess(*GUESSES)
        assert game.stored("cost") == [(None,)]
        game.close()
    game.open()
    game.settle()
    assert game.stored("cost")[0][0] == pytest.approx(93 / 216 + 8 / 72 + 9 / 18)


@pytest.mark.parametrize("key", ["Delete", "Backspace"])
@pytest.mark.parametrize(
    ("kind", "secret", "typed"), [("numbers", "4271", "1123"), ("words", "HEAT", "BOOK")]
)
def test_erasing_after_a_refused_repeat_empties_the_row(game, key, kind, secret, typed):
    game.start(kind, secret).guess(typed)
    game.press(*[key] * 4)
    assert game.row == "____"
    game.type(secret)
    assert game.row == secret


def second_enter(game):
    game.press("Return", "Return")


def held_enter(game):
    game.press("Return")
    for repeats in (False, True, True):
        event = QKeyEvent(QEvent.KeyPress, Qt.Key_Return, Qt.NoModifier, "\r", repeats)
        QApplication.sendEvent(QApplication.focusWidget(), event)


def double_click(game):
    game.click("Guess")
    QTest.mouseDClick(game.button("Play again"), Qt.LeftButton)
    game.click("Play again")


@pytest.mark.parametrize("play_it", [second_enter, held_enter, double_click])
def test_the_result_stays_through_a_press_too_many(game, qtbot, play_it):
    game.start("numbers", "4271").type("4271")
    game.hasty = True
    play_it(game)
    assert "Cracked in 1" in game.text()
    qtbot.waitUntil(lambda: not game.page.foot.result.again.waiting.isActive())
    game.press("Return")
    assert not game.match.over


def test_a_guess_typed_after_the_end_does_not_start_another_game(game):
    game.start("numbers", "4271").guess("4271")
    game.look()
    game.hasty = True
    game.guess("5678")
    assert game.match.over
