"""The Hint, on its real thread."""

import threading

import pytest
from PySide6.QtCore import QThread
from PySide6.QtWidgets import QApplication

from bullscows_qt.engine import hints
from tests.support.driver import finish_unheard


def test_hint_fills_the_row_and_says_why(game):
    game.start("colours", "RRGB").guess("YRPR")
    game.hint()
    assert (game.row, len(game.history)) == ("RRGB", 1)
    assert "of the 230 codes standing, the fewest of any that fit" in game.text()
    assert game.page.side.count.figure.text() == "230"


def test_the_count_can_be_hidden(game):
    assert "5,040" in game.text()
    game.set(show_count=False)
    assert "5,040" not in game.text()


@pytest.fixture
def slow_hint(monkeypatch):
    """Holds the hint on its thread until it is released or cancelled."""

    class Gate:
        entered, release, left = threading.Event(), threading.Event(), threading.Event()

    real = hints.hint

    def held(*arguments, progress, **options):
        Gate.thread, Gate.arguments = QThread.currentThread(), arguments
        Gate.entered.set()
        try:
            while not Gate.release.wait(0.002):
                progress(0)
            return real(*arguments, **options)
        finally:
            Gate.left.set()

    monkeypatch.setattr(hints, "hint", held)
    return Gate


def test_the_window_takes_keys_while_the_hint_thinks_without_the_secret(game, slow_hint, qtbot):
    game.start("numbers", "4271").click("Hint")
    qtbot.waitUntil(slow_hint.entered.is_set)
    game.type("98")
    assert game.row == "98__"
    assert slow_hint.thread is not QApplication.instance().thread()
    assert "4, 2, 7, 1" not in repr(slow_hint.arguments)
    slow_hint.release.set()
    game.settle()
    assert game.row == "0123"


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda game: game.guess("5678"),
        lambda game: game.press("Ctrl+N"),
        lambda game: game.press("Ctrl+2"),
        lambda game: game.window.close(),
    ],
    ids=["guess", "new game", "other kind", "close"],
)
@pytest.mark.parametrize("answered", [False, True], ids=["thinking", "answer queued"])
def test_a_stale_hint_never_lands(game, slow_hint, qtbot, interrupt, answered):
    game.start("numbers", "4271").click("Hint")
    qtbot.waitUntil(slow_hint.entered.is_set)
    if answered:
        slow_hint.release.set()
        finish_unheard(game.play.workers.game)
    interrupt(game)
    assert slow_hint.left.wait(10)
    if game.window.isVisible():  # A window that closes waits for its threads.
        finish_unheard(game.play.workers.game)
    game.settle()
    assert (game.row, game.match.helps) == ("____", frozenset())
