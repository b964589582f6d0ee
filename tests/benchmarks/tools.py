"""What the benchmarks share."""

import itertools
import resource
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager

from bullscows_qt.app.launch import make_window
from bullscows_qt.qt.language import spoken_language

CLI = [sys.executable, "-c", "import sys; from bullscows_qt.cli import main; sys.exit(main())"]

_FIRST_PAINT = """
import os
def report(self, event):
    from PySide6.QtCore import QTimer
    QTimer.singleShot(0, lambda: (print(flush=True), os._exit(0)))
"""
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = type("Empty", (QMainWindow,), {"paintEvent": report})()
window.resize(860, 690)
window.show()
app.exec()
"""
_PLAIN_WINDOW = EMPTY_WINDOW.replace(
    "window.show()",
    """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel
window.menuBar().addMenu("Game")
window.setCentralWidget(QLabel("Hello", alignment=Qt.AlignCenter))
window.show()
""",
)
GAME_WINDOW = """
import gc, sys
from bullscows_qt.app import main
freeze = gc.freeze
def watch():
    # The game calls this just before its event loop, and by then has done its own imports.
    sys.modules["bullscows_qt.qt.window"].MainWindow.paintEvent = report
    freeze()
gc.freeze = watch
main([])
"""


def report(work, value, unit, target=None):
    verdict = "" if target is None else f" ({'met' if value <= target else 'MISSED'}: {target:g})"
    print(f"{work}: {value:,.{0 if value >= 100 else 2}f} {unit}{verdict}", flush=True)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def timed(work, *arguments, **options):
    start = time.perf_counter()
    result = work(*arguments, **options)
    return time.perf_counter() - start, result


def process_seconds(*words, runs=5):
    """The median time of a whole `bullscows-cli` process."""
    options = {"check": True, "capture_output": True}
    return statistics.median(
        timed(subprocess.run, [*CLI, *words], **options)[0] for _ in range(runs)
    )


def seconds_to_window(script):
    """From launching Python to the first picture."""
    start = time.perf_counter()
    command = [sys.executable, "-c", _FIRST_PAINT + script]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        assert child.stdout.readline()
        return time.perf_counter() - start


def start_seconds(runs=15):
    """Median times to the first picture, taken in turn: an empty window, a plain one, the game."""
    scripts = (EMPTY_WINDOW, _PLAIN_WINDOW, GAME_WINDOW)
    times = [list(map(seconds_to_window, scripts)) for _ in range(runs)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


@contextmanager
def open_window():
    from bullscows_qt.app.launch import make_application
    from bullscows_qt.play.player_data import PlayerData
    from bullscows_qt.storage.paths import store_path

    sys.setswitchinterval(0.0005)
    app = make_application()
    window = make_window(data := PlayerData(store_path(), spoken_language))
    window.show()
    settle(window)
    yield window
    window.shut_down()
    data.close()
    app.quit()


def settle(window, background=False):
    """Run the event loop until the worker has answered."""
    from PySide6.QtCore import QCoreApplication, QEventLoop

    QCoreApplication.processEvents()
    while (
        window.play.controller.awaiting_save
        or window.play.workers.game.busy
        or (background and any(worker.busy for worker in window.play.workers.all))
    ):
        QCoreApplication.processEvents(QEventLoop.WaitForMoreEvents)


def timed_hint(window):
    """Seconds from pressing Hint to its guess standing in the row."""
    return timed(lambda: (window.shell.commands["hint"].trigger(), settle(window)))[0]


@contextmanager
def timer_gaps():
    """Collects the gaps, in milliseconds, of a 5 ms timer on the UI thread."""
    from PySide6.QtCore import Qt, QTimer

    ticks, gaps = [], []
    timer = QTimer(interval=5, timerType=Qt.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    yield gaps
    timer.stop()
    gaps += [1000 * (b - a) for a, b in itertools.pairwise(ticks)]
