"""Opens the SQLite file and brings its schema up to date."""

import os
import sqlite3
from pathlib import Path

import platformdirs

from ..rules import Illegal, Reason

# One script per schema version. A released script never changes: add another.
MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE matches (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        revision INTEGER NOT NULL,
        kind TEXT NOT NULL,
        rules TEXT NOT NULL,
        mode TEXT NOT NULL,
        setup TEXT NOT NULL,
        turns TEXT NOT NULL,
        draft TEXT NOT NULL,
        notes TEXT NOT NULL,
        hints INTEGER NOT NULL,
        outcome TEXT,
        resumable INTEGER NOT NULL,
        started REAL NOT NULL,
        touched REAL NOT NULL
    );
    CREATE INDEX in_progress ON matches (kind, touched) WHERE resumable;
    CREATE TABLE word_lists (
        name TEXT NOT NULL,
        version TEXT NOT NULL,
        in_use INTEGER NOT NULL,
        size INTEGER NOT NULL,
        guesses_needed TEXT NOT NULL,
        words TEXT NOT NULL,
        PRIMARY KEY (name, version)
    );
    """,
)


def data_folder() -> Path:
    """The one folder that the window and the command line share."""
    if chosen := os.environ.get("BULLSCOWS_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("bullscows", appauthor=False)


def store_path() -> Path:
    return data_folder() / "games.sqlite3"


def connect(path: Path | None) -> sqlite3.Connection:
    """Open the store; with no path, one that lasts only as long as the process."""
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=2)
    try:
        connection.row_factory = sqlite3.Row
        if _version(connection) > len(MIGRATIONS):
            raise Illegal(Reason.NEWER_STORE)
        # One sync per saved guess, and a kill or a power cut cannot tear the file.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        if _version(connection) < len(MIGRATIONS):
            _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        # Read the version again under the lock: another window may have got here first.
        connection.execute("BEGIN IMMEDIATE")
        for script in MIGRATIONS[_version(connection) :]:
            for statement in script.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
