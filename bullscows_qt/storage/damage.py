"""A damaged store is told from one that cannot be written, and its readable rows are rescued."""

import itertools
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from stat import S_ISREG

from ..game.people import Role
from ..progress import Progress
from .database import StoreConnection, connect, error_code, open_existing, transaction
from .migrating import migrate, version
from .paths import store_files
from .schema import MIGRATIONS, OWN_TABLES

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNREADABLE = (sqlite3.Error, UnicodeError)
_WIDEST_GAP = 10_000
"""Where a table's end is lost, the search gives up after so many unreadable rows together."""
_MOST_ROWS = 10_000_000


def is_damage(error: BaseException, opening: bool = False) -> bool:
    """On opening, a missing table or garbled text is damage too. Later it would be a bug."""
    code = error_code(error)
    return isinstance(error, _UNREADABLE) and (
        code in _DAMAGE or (opening and code == sqlite3.SQLITE_ERROR)
    )


def probe(connection: StoreConnection) -> StoreConnection:
    """Read what start-up needs. The rest is checked later, by `is_sound`."""
    try:
        for query in (
            "SELECT * FROM people",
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
    """This reads every page, so it belongs on a worker."""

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
    """Rename the file and its log. Nothing is deleted or overwritten."""
    names = (path.with_name(f"{path.stem}.{why}-{n}{path.suffix}") for n in itertools.count(1))
    target = next(name for name in names if not name.exists())
    for old, new in zip(store_files(path), store_files(target), strict=True):
        with suppress(FileNotFoundError):
            old.rename(new)
    return target


def salvage(damaged: Path, connection: sqlite3.Connection) -> None:
    """Copy every row that can still be read into a store of the same version, and migrate that."""
    rescued = sqlite3.connect("", isolation_level=None)  # SQLite keeps it in a scratch file.
    with suppress(*_UNREADABLE), closing(rescued), closing(open_existing(damaged, "ro")) as old:
        # Otherwise SQLite reads nothing from a file that is shorter than its header says.
        old.execute("PRAGMA writable_schema = ON")
        found = version(old)
        migrate(rescued, found if 0 < found < len(MIGRATIONS) else len(MIGRATIONS))
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        with transaction(rescued):
            rescued.execute("DELETE FROM settings")  # A new store's own would keep the old out.
            for (table,) in rescued.execute(query).fetchall():
                rows = _readable_results(old) if table == "results" else _readable_rows(old, table)
                for row in rows:
                    with suppress(sqlite3.IntegrityError, sqlite3.OperationalError):
                        slots = ", ".join("?" * len(row))
                        rescued.execute(f"INSERT INTO {table} VALUES ({slots})", row)
        migrate(rescued)
        _find_owners(rescued)
        rescued.backup(connection)


def _find_owners(rescued: sqlite3.Connection) -> None:
    """Rows whose person's own row was lost must still be somebody's."""
    rescued.execute("DELETE FROM seats WHERE match NOT IN (SELECT id FROM matches)")
    owners = [(table, "profile", Role.PLAYER) for table in ("matches", *OWN_TABLES)]
    for table, column, role in (*owners, ("seats", "person", Role.GUEST)):
        query = f"SELECT DISTINCT {column}, '', ? FROM {table}"
        rescued.execute(f"INSERT OR IGNORE INTO people (id, name, role) {query}", (role,))


def _readable_rows(old: sqlite3.Connection, table: str) -> Iterator[Sequence[object]]:
    """Ask for one row at a time and step over the bad ones, at which a scan would stop."""
    last = 0
    with suppress(*_UNREADABLE):
        last = old.execute(f"SELECT ifnull(max(rowid), 0) FROM {table}").fetchone()[0]
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    number = misses = 0
    while misses < _WIDEST_GAP or number <= min(last, _MOST_ROWS):
        try:
            if (row := old.execute(query, (number,)).fetchone()) is None:
                return
        except _UNREADABLE:
            row = None
        # A garbled page can give a row with any number.
        if row and number <= row[0] <= _MOST_ROWS:
            number, misses = row[0] + 1, 0
            yield row[1:]
        else:
            number, misses = number + 1, misses + 1


def _readable_results(old: sqlite3.Connection) -> Iterator[Sequence[object]]:
    """This table of versions 1 and 2 has no row numbers, so it is scanned from each end."""
    for order in ("ASC", "DESC"):
        with suppress(*_UNREADABLE):
            yield from old.execute(f"SELECT * FROM results ORDER BY who {order}")


def read_only_copy(path: Path) -> tuple[StoreConnection, Exception | None]:
    """Copy a store that cannot be written into memory, and say why the copy is not whole."""
    unread: Exception | None = None
    # To read the log, SQLite must create a file beside it. If it cannot, read without the log.
    for mode in ("ro", "ro&immutable=1"):
        copy = connect(None)
        try:
            with closing(open_existing(path, mode)) as source:
                source.execute("SELECT 1 FROM sqlite_master").fetchall()
                source.backup(copy)
            migrate(copy)
            return probe(copy), unread if _may_hold_games(store_files(path)[1]) else None
        except (*_UNREADABLE, OSError) as error:
            copy.close()
            unread = error
    return connect(None), unread if _may_hold_games(path) else None


def _may_hold_games(path: Path) -> bool:
    try:
        status = path.stat()
    except OSError as error:
        return not isinstance(error, FileNotFoundError | NotADirectoryError)
    return S_ISREG(status.st_mode) and status.st_size > 0
