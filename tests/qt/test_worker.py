"""The workers, on their real threads."""

import threading
from functools import partial
from types import SimpleNamespace

from PySide6.QtCore import QObject

from bullscows_qt.play.worker import Workers
from bullscows_qt.qt.worker import ThreadWorker, workers_in


def test_background_work_rests_while_the_games_worker_is_busy(app, qtbot, monkeypatch):
    owner, order, release = QObject(), [], threading.Event()
    rests = []
    monkeypatch.setattr("bullscows_qt.qt.worker.time", SimpleNamespace(sleep=rests.append))
    workers = Workers(partial(ThreadWorker, owner))
    for worker in workers_in(owner):
        worker.begin()
    workers.game.start("hint", lambda _: release.wait(30), lambda _: order.append("hint"))
    workers.pages.start("review", lambda _: order.append("review"), id)
    qtbot.waitUntil(lambda: len(rests) > 1 or bool(order))
    release.set()
    qtbot.waitUntil(lambda: len(order) == 2)
    for worker in workers_in(owner):
        worker.close()
    assert order == ["hint", "review"]


def test_an_export_does_not_hold_up_a_review(game, use_file, tmp_path, monkeypatch, qtbot):
    release, real = threading.Event(), game.store.copy_to
    monkeypatch.setattr(game.store, "copy_to", lambda path: release.wait(60) and real(path))
    game.start("numbers", "4271").guess("4271")
    use_file("export", tmp_path / "games.csv", wait=False)
    game.click("Review", "Details")
    qtbot.waitUntil(lambda: "Perfect play averages" in game.text(), timeout=50_000)
    assert game.play.workers.files.busy
    release.set()
