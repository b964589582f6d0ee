"""Opens the screen on which word lists are made."""

from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtWidgets import QApplication, QFileDialog


@contextmanager
def picking(path):
    """Answer the system's file dialog."""

    def pick(*_):
        return str(path), ""

    with patch.multiple(QFileDialog, getOpenFileName=pick, getSaveFileName=pick):
        yield


def front(game):
    window = QApplication.activeModalWidget() or game.window
    window.activateWindow()
    game.qtbot.waitUntil(window.isActiveWindow)
    game.settle()
    return window


def import_file(game, path):
    with picking(path):
        game.click(QApplication.activeModalWidget().file)
    return front(game)


def paste_words(game, text):
    lists = QApplication.activeModalWidget()
    game.click(lists.paste if lists else "Paste words…")
    editor = front(game)
    game.fill(editor.typed, text)
    game.qtbot.waitUntil(lambda: not editor.pause.isActive())
    game.settle()
    return editor
