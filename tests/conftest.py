import json
import os
from datetime import datetime

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en_GB"

import pytest
from hypothesis import settings

from bullscows_qt import cli
from bullscows_qt.game import daily

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.register_profile("long", max_examples=20_000, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the data of whoever runs it."""
    monkeypatch.setenv("BULLSCOWS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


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


@pytest.fixture
def imported(ask, tmp_path):
    def add(text, name="mine"):
        path = tmp_path / "list.txt"
        path.write_text(text, encoding="utf-8")
        return ask("import-words", path, "--name", name)

    return add


@pytest.fixture
def clock(monkeypatch):
    def set_to(text):
        monkeypatch.setattr(daily, "now", lambda: datetime.fromisoformat(text + "+00:00"))

    return set_to
