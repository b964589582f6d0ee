"""A change of player makes a new window, and leaves nothing of the old one in memory."""

import json
import subprocess
import sys

SWITCH = """
import json, weakref
from importlib import import_module
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
launch = import_module("bullscows_qt.app.launch")

make_window, plays, counts = launch.make_window, weakref.WeakSet(), []

def visit(window):
    window.play.preferences.set(muted=True)
    for page in ("daily", "journey", "record", "settings", "players"):
        window.shell.commands[page].trigger()
        QApplication.processEvents()
        # A page makes some of its widgets only when its worker has answered.
        while any(worker.busy for worker in window.play.workers.all):
            QApplication.processEvents(QEventLoop.WaitForMoreEvents)
    counts.append([len(plays), len(QApplication.allWidgets())])
    if len(counts) < 4:
        window.shell.reopen_wanted.emit(window.play.data.profile)
    else:
        window.close()

def watched(data):
    window = make_window(data)
    plays.add(window.play)
    QTimer.singleShot(0, window, lambda: visit(window))
    return window

launch.make_window = watched
launch.launch(None)
print(json.dumps(counts))
"""


def test_old_windows_do_not_pile_up():
    done = subprocess.run(
        [sys.executable, "-c", SWITCH], capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    _, second, *later = json.loads(done.stdout)
    assert later == [second] * 2
