"""Opens the SQLite file and brings its schema up to date."""

import os
import sqlite3
from pathlib import Path

import platformdirs

from ..rules import Illegal, Reason

APPLICATION_ID = int.from_bytes(b"BuCo", "big")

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
        resumable INTEGER NOT NULL,
        started REAL NOT NULL,
        touched INTEGER NOT NULL,
        outcome TEXT,
        record TEXT NOT NULL,
        hints INTEGER NOT NULL,
        guesses INTEGER NOT NULL,
        charged INTEGER NOT NULL,
        cost REAL,
        daily TEXT,
        on_time INTEGER NOT NULL,
        utc_offset INTEGER NOT NULL,
        CHECK (typeof(rules) = 'text' AND typeof(cost) IN ('real', 'null')),
        CHECK (typeof(revision) = 'integer' AND typeof(touched) = 'integer'),
        CHECK (typeof(utc_offset) = 'integer' AND charged BETWEEN 0 AND 100000)
    );
    CREATE INDEX in_progress ON matches (kind, touched) WHERE resumable;
    CREATE INDEX finished ON matches (mode, rules, record, id, outcome, charged, cost)
        WHERE outcome IS NOT NULL;
    CREATE INDEX dailies ON matches (kind, daily) WHERE daily IS NOT NULL;
    CREATE TABLE results (
        match INTEGER NOT NULL,
        rules TEXT NOT NULL,
        who TEXT NOT NULL,
        level TEXT NOT NULL,
        name TEXT NOT NULL,
        party INTEGER NOT NULL,
        points INTEGER,
        helped INTEGER NOT NULL,
        cracked_in INTEGER,
        PRIMARY KEY (who, level, match),
        CHECK (typeof(rules) = 'text' AND typeof(name) = 'text')
    ) WITHOUT ROWID;
    CREATE INDEX results_by_match ON results (match);
    CREATE TABLE known_ids (id TEXT, daily TEXT, PRIMARY KEY (id, daily));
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
        if version(connection) > len(MIGRATIONS):
            raise Illegal(Reason.NEWER_STORE)
        # One sync per saved guess, and a kill or a power cut cannot tear the file.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        if version(connection) < len(MIGRATIONS):
            migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_existing(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """Another connection to a store, for another thread. It creates and migrates nothing."""
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True, timeout=2)
    connection.row_factory = sqlite3.Row
    return connection


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, to: int = len(MIGRATIONS)) -> None:
    with connection:
        # Read the version under the lock: another window may have got here first.
        connection.execute("BEGIN IMMEDIATE")
        for script in MIGRATIONS[version(connection) : to]:
            for statement in script.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {to}")
