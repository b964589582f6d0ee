import gc
import json
import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en_GB"

import pytest
from hypothesis import settings
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QAccessible

from bullscows_qt import cli
from bullscows_qt.app.launch import prepare
from bullscows_qt.storage.settings import Language
from bullscows_qt.ui.kit import speech
from bullscows_qt.ui.text.language import install_language

from .driver import Driver

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.register_profile("long", max_examples=20_000, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the data of whoever runs it."""
    monkeypatch.setenv("BULLSCOWS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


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

    monkeypatch.setattr(speech, "QAccessible", Listener)
    return heard


@pytest.fixture
def game(app, qtbot):
    """A window on a real store, just opened."""
    driver = Driver(qtbot)
    yield driver
    driver.close()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(0)


@pytest.fixture
def ask(capsys):
    """Runs a command with --json and gives its answer."""

    def run(*words):
        assert cli.main([*map(str, words), "--json"]) == 0, capsys.readouterr().err
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def refused(capsys):
    """Runs a command that must be refused, and gives the one line that says why."""

    def run(*words):
        assert cli.main(list(map(str, words))) == 2
        out, err = capsys.readouterr()
        assert not out
        assert err.count("\n") == 1
        return err

    return run
