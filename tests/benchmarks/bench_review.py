"""From the last guess to a review with every row on show, over games of half random guesses."""

import random
import time

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer
from PySide6.QtTest import QTest

from bullscows_qt.engine import hint
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import Kind, parse_rules
from tests.benchmarks import tools

GAMES = 30
THINKING_MS = 1000
"""The most that the player takes over a guess. The wait ends early once the workers rest."""

rng = random.Random(1)


def think(window):
    timer = QTimer(singleShot=True)
    timer.start(THINKING_MS)
    tools.settle(window)
    while window.play.workers.pages.busy and timer.isActive():
        QCoreApplication.processEvents(QEventLoop.WaitForMoreEvents)


def submit(window):
    QTest.keyClicks(window.board_page.board.entry, "\r")
    while window.play.controller.awaiting_save:
        QCoreApplication.processEvents(QEventLoop.WaitForMoreEvents)


def show_review(window):
    window.shell.commands["review"].trigger()
    model = window.page.guesses.review
    while len(model.rows) < len(model.turns):
        QCoreApplication.processEvents(QEventLoop.WaitForMoreEvents)
    window.repaint()


def play(window, rules):
    """The milliseconds that passed, and those of processor time, for a machine that is busy."""
    window.play.chooser.start(solo(rules, rules.random_code(rng)))
    QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    while True:
        turns = window.play.controller.state.view.board.turns
        guess = hint(rules, turns).guess if rng.random() < 0.5 else rules.random_code(rng)
        if guess in (turn.guess for turn in turns):
            continue
        think(window)
        QTest.keyClicks(window.board_page.board.entry, rules.write(guess))
        began, used = time.perf_counter(), time.process_time()
        submit(window)
        if window.play.controller.state.view.over:
            show_review(window)
            return 1000 * (time.perf_counter() - began), 1000 * (time.process_time() - used)


with tools.open_window() as window:
    for kind in Kind:
        times, work = zip(*(play(window, parse_rules(kind)) for _ in range(GAMES)), strict=True)
        tools.report(f"{kind}: every row on show, median", tools.percentile(times, 0.5), "ms")
        p95 = tools.percentile(times, 0.95)
        tools.report(f"{kind}: every row on show, p95 of {GAMES}", p95, "ms", 300)
        tools.report(f"{kind}: processor time for it, p95", tools.percentile(work, 0.95), "ms")
