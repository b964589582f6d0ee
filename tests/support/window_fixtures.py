"""The fixtures of every test that opens the window."""

import gc

import pytest
from PySide6 import QtGui
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QFileDialog

from bullscows_qt.app.launch import prepare
from bullscows_qt.qt.kit.theme import STYLE_ARGUMENTS, apply_scale
from bullscows_qt.qt.language import install_language
from bullscows_qt.text.languages import Language
from tests.support.driver import Driver


@pytest.fixture(scope="session")
def qapp_args():
    return ["tests", *STYLE_ARGUMENTS]


@pytest.fixture(scope="session")
def app(qapp):
    install_language(Language.ENGLISH)
    prepare(qapp)
    return qapp


@pytest.fixture
def spoken(monkeypatch):
    """Each announcement that is handed to Qt's accessibility layer."""
    heard = []

    class Listener:
        isActive = staticmethod(lambda: False)

        @staticmethod
        def updateAccessibility(event):
            heard.append(event.message())
            QAccessible.updateAccessibility(event)

    monkeypatch.setattr(QtGui, "QAccessible", Listener)
    return heard


@pytest.fixture
def game(app, qtbot):
    """A window on a real store, just opened."""
    driver = Driver(qtbot)
    yield driver
    driver.close()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    apply_scale(1, 1)
    install_language(Language.ENGLISH)
    gc.collect(0)


@pytest.fixture
def use_file(game, monkeypatch):
    """Runs a command, and answers the system's file dialog with this path."""

    def use(command, path, wait=True):
        for name in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
        game.commands[command].trigger()
        if wait:
            game.settle()

    return use
