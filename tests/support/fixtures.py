"""Fixtures that the tests of `game` and of `storage` share."""

import pytest

from bullscows_qt.storage import store_file
from tests.support.headless import Headless


@pytest.fixture
def path(home):
    return home / "games.sqlite3"


@pytest.fixture
def game(path):
    """The game without its window, on a new store."""
    headless = Headless(path)
    yield headless
    headless.close()


@pytest.fixture
def impatient(monkeypatch):
    """A store that is opened after this gives up on a lock at once, which keeps a test quick."""
    monkeypatch.setattr(store_file, "_LOCK_WAIT", 0.001)
