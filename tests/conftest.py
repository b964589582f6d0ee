import gc
import json
import os
from datetime import datetime

from bullscows_qt import today

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in both programs.
os.environ["LANGUAGE"] = "en_GB"
# Nothing listens there. Without it, a program that a test starts would use the public relay.
os.environ["BULLSCOWS_RELAY"] = "ws://127.0.0.1:9/v1"
# Without it, a room that a test opens would listen on the network.
os.environ["BULLSCOWS_INTERFACE"] = "127.0.0.1"

import pytest
from hypothesis import settings

from bullscows_qt import cli
from bullscows_qt.features.friends.network import limits
from tests.support import loopback_only
from tests.support.chance import seed_everything
from tests.support.relay import QUICK, Relay

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.register_profile("long", max_examples=20_000, deadline=None, database=None)
settings.load_profile("quick")


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would pass over every module and every test.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the data of whoever runs it."""
    monkeypatch.setenv("BULLSCOWS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


class _OneDay(datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime(2026, 12, 30, 12, tzinfo=tz)


@pytest.fixture(autouse=True)
def repeatable(request, monkeypatch):
    """A test draws the same secrets in every run, and on the same day until it sets `clock`."""
    seed_everything(monkeypatch, request.node.name)
    monkeypatch.setattr(today, "datetime", _OneDay)


@pytest.fixture(autouse=True)
def stays_on_this_computer():
    yield
    loopback_only.check()


@pytest.fixture(scope="session")
def shared_relay():
    with Relay() as running:
        yield running


@pytest.fixture
def relay(shared_relay, monkeypatch):
    """The real mailbox server, on loopback. The lines to it wait less long than usual."""
    monkeypatch.setenv("BULLSCOWS_RELAY", shared_relay.address)
    monkeypatch.setattr(limits, "PATIENCE", QUICK)
    return shared_relay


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
    def add(text, name="mine", *flags):
        path = tmp_path / "list.txt"
        path.write_text(text, encoding="utf-8")
        return ask("import-words", path, "--name", name, *flags)

    return add


@pytest.fixture
def clock(monkeypatch):
    def set_to(text):
        monkeypatch.setattr(today, "now", lambda: datetime.fromisoformat(text + "+00:00"))

    return set_to
