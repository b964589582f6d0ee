"""Telling a damaged store from one that cannot be written, and saving what can be saved."""

import itertools
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from ..progress import Progress
from .database import StoreConnection, connect, error_code, open_existing
from .paths import store_files
from .schema import PROFILE_TABLES, migrate

_TABLES = ("profiles", "word_lists", *PROFILE_TABLES, "results")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNREADABLE = (sqlite3.Error, UnicodeError)


def is_damage(error: BaseException, opening: bool = False) -> bool:
    """On opening, a missing table or garbled text is damage too. Later it would be a bug."""
    code = error_code(error)
    return isinstance(error, _UNREADABLE) and (
        code in _DAMAGE or (opening and code == sqlite3.SQLITE_ERROR)
    )


def probe(connection: StoreConnection) -> StoreConnection:
    """Reads what start-up needs. The rest is checked later, by `is_sound`."""
    try:
        for query in (
            "SELECT id, name, face FROM profiles",
            "SELECT name, value, profile FROM settings",
            "SELECT * FROM matches INDEXED BY in_progress WHERE resumable",
            "SELECT name, version, in_use FROM word_lists",
        ):
            connection.execute(query).fetchall()
    except BaseException:
        connection.close()
        raise
    return connection


def is_sound(connection: sqlite3.Connection, progress: Progress) -> bool:
    """Reads every page, so it belongs on a worker."""

    def cancelled() -> int:
        try:
            progress(0)
        except BaseException:  # SQLite cannot pass it on, so it is raised again below.
            return 1
        return 0

    try:
        connection.set_progress_handler(cancelled, 20_000)
        return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except _UNREADABLE as error:
        progress(0)
        return not is_damage(error)
    finally:
        connection.set_progress_handler(None, 0)


def set_aside(path: Path, why: str) -> Path:
    """Renames the file and its log. Nothing is deleted or overwritten."""
    names = (path.with_name(f"{path.stem}.{why}-{n}{path.suffix}") for n in itertools.count(1))
    target = next(name for name in names if not name.exists())
    for old, new in zip(store_files(path), store_files(target), strict=True):
        with suppress(FileNotFoundError):
            old.rename(new)
    return target


def salvage(damaged: Path, connection: sqlite3.Connection) -> None:
    """Copies each table from both ends, as far as it can be read."""
    with suppress(*_UNREADABLE), closing(open_existing(damaged, "ro")) as old, connection:
        connection.execute("BEGIN IMMEDIATE")
        for table, order in itertools.product(_TABLES, ("ASC", "DESC")):
            key = "who" if table == "results" else "rowid"
            columns = [c[0] for c in connection.execute(f"SELECT * FROM {table}").description]
            with suppress(*_UNREADABLE):
                for row in old.execute(f"SELECT * FROM {table} ORDER BY {key} {order}"):
                    # A store of an earlier version has only the first of today's columns.
                    names, slots = ", ".join(columns[: len(row)]), ", ".join("?" * len(row))
                    query = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({slots})"
                    connection.execute(query, tuple(row))
        connection.execute(
            "UPDATE matches SET sequence = id WHERE sequence IS NULL AND outcome IS NOT NULL"
        )
        # Games whose player's own row was lost must still be somebody's.
        for table in PROFILE_TABLES:
            owners = f"SELECT DISTINCT profile FROM {table} WHERE typeof(profile) = 'integer'"
            connection.execute(f"INSERT OR IGNORE INTO profiles (id) {owners}")


def read_only_copy(path: Path) -> StoreConnection:
    """The player's games, in memory, where the folder cannot be written."""
    # To read the log, SQLite must create a file beside it. If it cannot, read without the log.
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
