"""The Perfect hint in the window."""

from bullscows_qt.engine import perfect
from bullscows_qt.progress import unwatched
from bullscows_qt.rules.strategy import Strategy


def test_the_window_shows_progress_and_labels_an_unproven_guess(game, monkeypatch, qtbot):
    monkeypatch.setattr(perfect.Solver.__init__, "__defaults__", (unwatched, 0.6, True, 1, None))
    game.set(strategy=Strategy("perfect"))
    game.start("words:5", "PARTY").click("Hint")
    qtbot.waitUntil(game.page.side.advice.bar.isVisible)
    game.settle()
    assert "Best guess found" in game.text()
    assert "erfect" not in game.text()
