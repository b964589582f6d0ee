"""The log is checkpointed only while nobody can write, which old SQLite needs to lose nothing."""

import sqlite3
from contextlib import closing

import pytest

from bullscows_qt.storage import database
from bullscows_qt.storage.store import Store

MEGABYTE = 1_000_000


def write_a_megabyte(connection):
    connection.execute("CREATE TABLE IF NOT EXISTS filler (bytes)")
    connection.execute("INSERT INTO filler VALUES (zeroblob(?))", (MEGABYTE,))


def can_write(path):
    with closing(sqlite3.connect(path, timeout=0)) as other:
        try:
            other.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
    return True


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "games.sqlite3")) as opened:
        yield opened


def save_megabytes(store, count):
    for key in range(count):
        store.write(key, write_a_megabyte)
        store.wait()


def test_a_command_beside_the_window_leaves_the_checkpoint_to_it(store):
    with closing(database.connect(store.path)) as command:
        for _ in range(6):
            write_a_megabyte(command)
    assert store.path.stat().st_size < MEGABYTE
    save_megabytes(store, 1)
    assert store.path.stat().st_size > 7 * MEGABYTE


def test_the_log_stays_short_and_nobody_can_write_during_a_checkpoint(store, monkeypatch):
    open_existing, could_write = database.open_existing, []

    def note(statement):
        if "wal_checkpoint" in statement:
            could_write.append(can_write(store.path))

    def watched(path):
        connection = open_existing(path)
        connection.set_trace_callback(note)
        return connection

    monkeypatch.setattr(database, "open_existing", watched)
    save_megabytes(store, 14)
    assert could_write == [False] * 3
    assert store.path.with_name("games.sqlite3-wal").stat().st_size < 5 * MEGABYTE
    assert can_write(store.path)
