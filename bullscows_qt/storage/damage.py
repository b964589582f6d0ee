"""Telling a damaged store from one that cannot be written, and saving what can be saved."""

import itertools
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from ..progress import Progress
from .database import connect, migrate, open_existing

_TABLES = ("settings", "word_lists", "matches", "results", "known_ids")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNREADABLE = (sqlite3.Error, UnicodeError)


def is_damage(error: BaseException, opening: bool = False) -> bool:
    """On opening, a missing table or garbled text is damage too. Later it would be a bug."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    return isinstance(error, _UNREADABLE) and (
        code in _DAMAGE or (opening and code == sqlite3.SQLITE_ERROR)
    )


def probe(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Reads what start-up needs. The rest is checked later, by `is_sound`."""
    try:
        for query in (
            "SELECT name, value FROM settings",
            "SELECT * FROM matches INDEXED BY in_progress WHERE resumable",
            "SELECT name, version, in_use FROM word_lists",
        ):
            connection.execute(query).fetchall()
    except BaseException:
        connection.close()
        raise
    return connection


def is_sound(path: Path, progress: Progress) -> bool:
    """Reads every page, so it belongs on a worker."""

    def cancelled() -> int:
        try:
            progress(0)
        except BaseException:  # SQLite cannot pass it on, so it is raised again below.
            return 1
        return 0

    try:
        with closing(open_existing(path)) as connection:
            connection.set_progress_handler(cancelled, 20_000)
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except _UNREADABLE as error:
        progress(0)
        return not is_damage(error)


def set_aside(path: Path) -> Path:
    """Renames the file and its log. Nothing is deleted or overwritten."""
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in itertools.count(1))
    target = next(name for name in names if not name.exists())
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")
    return target


def salvage(damaged: Path, connection: sqlite3.Connection) -> None:
    """Copies each table from both ends, as far as it can be read."""
    with suppress(*_UNREADABLE), closing(open_existing(damaged, "ro")) as old, connection:
        connection.execute("BEGIN IMMEDIATE")
        for table, order in itertools.product(_TABLES, ("ASC", "DESC")):
            key = "who" if table == "results" else "rowid"
            with suppress(*_UNREADABLE):
                for row in old.execute(f"SELECT * FROM {table} ORDER BY {key} {order}"):
                    slots = ", ".join("?" * len(row))
                    connection.execute(
                        f"INSERT OR IGNORE INTO {table} VALUES ({slots})", tuple(row)
                    )


def read_only_copy(path: Path) -> sqlite3.Connection:
    """The player's games, in memory, where the folder cannot be written."""
    # Reading a store's log takes a lock file beside it. Failing that, the log is passed over.
    for mode in ("ro", "ro&immutable=1"):
        copy = connect(None)
        try:
            with closing(open_existing(path, mode)) as source:
                source.execute("SELECT 1 FROM sqlite_master").fetchall()
                source.backup(copy)
            migrate(copy)
            return probe(copy)
        except (*_UNREADABLE, OSError):
            copy.close()
    return connect(None)
