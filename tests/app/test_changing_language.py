"""A change of language makes a new window, in which the keyboard carries on where it was."""

import subprocess
import sys

PRESS_DOWN = """
from importlib import import_module
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
launch = import_module("bullscows_qt.app.launch")

make_window, windows = launch.make_window, []

def visit(window):
    if len(windows) == 1:
        window.shell.commands.run("settings")
        window.page.fields["language"].setFocus()
    before = window.play.preferences.now.language
    if len(windows) < 3:
        QTest.keyClick(window.focusWidget(), Qt.Key_Down)
    if window.play.preferences.now.language == before:
        print(window.page.fields["language"].currentIndex(), window.play.preferences.now.appearance)
        window.close()

def watched(data):
    windows.append(window := make_window(data))
    QTimer.singleShot(0, window, lambda: visit(window))
    return window

launch.make_window = watched
launch.launch(None)
"""


def test_down_twice_goes_two_languages_on_and_leaves_the_theme():
    done = subprocess.run(
        [sys.executable, "-c", PRESS_DOWN], capture_output=True, text=True, timeout=120
    )
    assert done.stdout.split() == ["2", "system"], done.stderr
