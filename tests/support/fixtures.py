"""These fixtures serve the tests that need a store and no window."""

from contextlib import closing

import pytest

from bullscows_qt.storage import store_file
from tests.support.headless import Headless
from tests.support.person import Person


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
def ann(path):
    """She plays through `Play`, on a new store."""
    with closing(Person(path)) as person:
        yield person


@pytest.fixture
def bo(ann, tmp_path):
    """He plays on another computer, and on Ann's clock."""
    with closing(Person(tmp_path / "bo" / "games.sqlite3", ann.clock)) as person:
        yield person


@pytest.fixture
def impatient(monkeypatch):
    """A store that is opened after this gives up on a lock at once, which keeps a test quick."""
    monkeypatch.setattr(store_file, "_LOCK_WAIT", 0.001)
