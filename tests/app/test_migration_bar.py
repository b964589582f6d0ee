"""A long migration shows a bar before the window opens."""

import sqlite3
from contextlib import closing

import pytest

from bullscows_qt.app import launch
from bullscows_qt.app.migration_bar import MigrationBar
from bullscows_qt.qt.language import install_language
from bullscows_qt.storage.migrating import migrate
from bullscows_qt.storage.paths import store_path
from bullscows_qt.text.languages import Language

_GAME = """
    INSERT INTO matches (revision, kind, rules, mode, setup, turns, draft, notes, resumable,
        started, touched, record, hints, guesses, charged, on_time, utc_offset)
    VALUES (1, 'numbers', 'numbers', 'solo', '{}', '', '', '', 0, 1, 1, '', 0, 0, 0, 0, 0)
"""


@pytest.fixture
def shown(app, monkeypatch):
    """This lists the text of the bar each time that it moves on the screen."""
    texts, real = [], MigrationBar.show_share

    def show_share(bar, done):
        real(bar, done)
        texts.extend([bar.labelText()] * bar.isVisible())

    monkeypatch.setattr(MigrationBar, "show_share", show_share)
    monkeypatch.setattr(launch, "make_application", lambda: app)
    yield texts
    install_language(Language.ENGLISH)


def old_store(version, *settings):
    store_path().parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(store_path(), isolation_level=None)) as old:
        migrate(old, version)
        old.execute(_GAME)
        for row in settings:
            old.execute(f"INSERT INTO settings VALUES ({', '.join('?' * len(row))})", row)


@pytest.mark.parametrize(
    ("version", "settings"),
    [
        (1, [("language", '"de"')]),
        (2, [("language", '"fr"', 1), ("language", '"de"', 2), ("last_profile", "2", 0)]),
    ],
)
def test_the_bar_speaks_the_last_players_language_and_goes_once_the_store_is_open(
    app, shown, monkeypatch, version, settings
):
    old_store(version, *settings)
    monkeypatch.setattr(launch, "_NOTICEABLE_SECONDS", 0)
    with closing(launch._open_data()) as data:
        assert (data.store.trouble, app.activeModalWidget()) == (None, None)
    assert "Spiele" in shown[-1]
    shown.clear()
    launch._open_data().close()
    assert shown == []


def test_a_quick_migration_shows_nothing(shown, monkeypatch):
    old_store(2)
    monkeypatch.setattr(launch, "_NOTICEABLE_SECONDS", 3600)
    launch._open_data().close()
    assert shown == []
