"""How quick the window feels at 1920 by 1080: keys, animation frames, idling and memory."""

import random
import time

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer, QVariantAnimation
from PySide6.QtTest import QTest

from bullscows_qt.game.starting import solo
from bullscows_qt.qt.window import MainWindow
from bullscows_qt.rules import Kind, parse_rules
from tests.benchmarks import tools

rng, keys, frames = random.Random(1), [], []
real_event = MainWindow.event


def timing_frames(window, event):
    """One update request paints all that is out of date, and sends it to the screen."""
    if event.type() != QEvent.UpdateRequest:
        return real_event(window, event)
    seconds, handled = tools.timed(real_event, window, event)
    if any(a.state() == a.State.Running for a in window.findChildren(QVariantAnimation)):
        frames.append(1000 * seconds)
    return handled


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def press(window, character):
    """From the key to the picture that shows it."""
    QTest.keyClicks(window.board_page.board.entry, character)
    QCoreApplication.sendPostedEvents()


def play(window, rules):
    window.play.chooser.start(solo(rules, secret := rules.random_code(rng)))
    misses = {rules.random_code(rng) for _ in range(4)} - {secret}
    for guess in [*misses, secret]:
        for character in rules.write(guess):
            wait(90)
            keys.append(1000 * tools.timed(press, window, character)[0])
        press(window, "\r")
        wait(500)
    wait(1200)


MainWindow.event = timing_frames
with tools.open_window() as window:
    window.resize(1920, 1080)
    wait(300)
    assert window.size().toTuple() == (1920, 1080)
    for kind in [Kind.NUMBERS, Kind.COLOURS] * 3:
        play(window, parse_rules(kind))
    tools.report("resident in Numbers and Colours", tools.peak_megabytes(), "MB", 140)
    for _ in range(2):
        play(window, parse_rules(Kind.WORDS))
    tools.report("resident, with Words too", tools.peak_megabytes(), "MB", 140)
    tools.report(f"a key shows, p95 of {len(keys)}", tools.percentile(keys, 0.95), "ms", 16)
    tools.report(f"a frame, p95 of {len(frames)}", tools.percentile(frames, 0.95), "ms", 16)
    tools.settle(window, background=True)
    window.play.occasion.go_on()
    wait(3000)
    before = time.process_time()
    wait(5000)
    tools.report("processor time in 5 s idle", 1000 * (time.process_time() - before), "ms", 5)
