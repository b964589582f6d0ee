"""Opening the SQLite file brings it up to today's schema."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from ..progress import Progress, unwatched
from ..reasons import Illegal, Reason
from .migrating import migrate, run_migrations, version
from .network_folder import is_on_network
from .paths import safety_folder, sqlite_uri, store_files
from .schema import MIGRATIONS, NOBODY
from .whole_file import scratch_beside, written_whole

_LOCK_WAIT = 2.0
_LONG_LOG_BYTES = 4_000_000


class StoreConnection(sqlite3.Connection):
    """Its SQL has the function `profile()`: the player for whom it is reading or writing."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # In a list, because a function that held the connection would keep it from being freed.
        self._profile = profile = [NOBODY]
        # Deterministic, so that SQLite asks once for a statement and can search an index by it.
        self.create_function("profile", 0, lambda: profile[0], deterministic=True)

    def for_profile(self, profile: int) -> "StoreConnection":
        self._profile[0] = profile
        return self


def connect(
    path: Path | None, lock_wait: float = _LOCK_WAIT, progress: Progress = unwatched
) -> StoreConnection:
    """Open the store; with no path, one that lasts only as long as the process.

    `progress` is that of a migration.
    """
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(
        path or ":memory:",
        isolation_level=None,
        timeout=lock_wait,
        check_same_thread=False,
        factory=StoreConnection,
    )
    try:
        connection.row_factory = sqlite3.Row
        if (found := version(connection)) > len(MIGRATIONS):
            raise Illegal(Reason.NEWER_STORE)
        _choose_journal(connection, path, lock_wait)
        # Otherwise a closed room's PIN would linger in free pages, and so in backups.
        connection.execute("PRAGMA secure_delete = ON")
        if found < len(MIGRATIONS):
            if path and found:
                _copy_and_migrate(connection, path, progress)
            else:
                migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_existing(path: Path, mode: str = "rw") -> StoreConnection:
    """Open another connection to a store, for another thread. It creates and migrates nothing."""
    address = f"{sqlite_uri(path.resolve())}?mode={mode}"
    connection = sqlite3.connect(
        address, uri=True, isolation_level=None, timeout=_LOCK_WAIT, factory=StoreConnection
    )
    connection.row_factory = sqlite3.Row
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """Take the write lock first, so that what is read inside cannot go out of date."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def checkpoint_long_log(connection: sqlite3.Connection, path: Path) -> None:
    """Move a long log into the database, while no other program can write.

    SQLite's automatic checkpoint lets them write, and before 3.51.3 that can lose a saved change:
    https://sqlite.org/wal.html#walresetbug
    """
    log = store_files(path.resolve())[1]
    if log.exists() and log.stat().st_size > _LONG_LOG_BYTES:
        # The connection that holds the write lock may not checkpoint, so another does.
        with transaction(connection), closing(open_existing(path)) as other:
            other.execute("PRAGMA fullfsync = ON")
            other.execute("PRAGMA wal_checkpoint(PASSIVE)")


def copy_to(source: sqlite3.Connection, path: Path) -> None:
    """Copy the database into one self-contained file."""
    with closing(sqlite3.connect(path)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def attached(
    live: sqlite3.Connection, store: Path, other: sqlite3.Connection, name: str
) -> Iterator[None]:
    """Let the store's SQL read a copy of another database. No transaction may be open yet."""
    with scratch_beside(store) as copy:
        copy_to(other, copy)
        live.execute(f"ATTACH ? AS {name}", (os.fsencode(copy),))
        try:
            yield
        finally:
            live.execute(f"DETACH {name}")


def error_code(error: BaseException) -> int:
    """Return SQLite's primary result code."""
    return int(getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)) & 0xFF


def is_locked(error: BaseException) -> bool:
    return error_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _choose_journal(connection: sqlite3.Connection, path: Path | None, lock_wait: float) -> None:
    """With either journal, neither a kill nor a power cut can tear the file.

    With the log a saved guess costs one sync, but two computers that shared it would ruin it.
    """
    journal, syncs = ("DELETE", "EXTRA") if path and is_on_network(path) else ("WAL", "FULL")
    deadline = time.monotonic() + lock_wait
    while True:
        try:
            connection.execute(f"PRAGMA journal_mode = {journal}")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait for this lock by itself, and two first starts compete for it.
            if not is_locked(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
    connection.execute(f"PRAGMA synchronous = {syncs}")
    # On macOS a plain sync leaves the data in the drive's cache. Elsewhere this does nothing.
    connection.execute("PRAGMA fullfsync = ON")
    # `checkpoint_long_log` does this instead, and the next write then shortens the log's file.
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute(f"PRAGMA journal_size_limit = {_LONG_LOG_BYTES}")


def _copy_and_migrate(connection: sqlite3.Connection, path: Path, progress: Progress) -> None:
    """A failed attempt keeps no copy, because the store tries again every few seconds."""
    copy = None
    try:
        with transaction(connection):
            # Another window may have migrated it meanwhile.
            if (found := version(connection)) < len(MIGRATIONS):
                copy = _copy_for_earlier_release(path, found)
                run_migrations(connection, progress)
    except sqlite3.Error:
        if copy:
            with suppress(OSError):
                copy.unlink()
        raise


def _copy_for_earlier_release(path: Path, found: int) -> Path:
    """This opens its own connection, since SQLite will not copy from one that is writing."""
    safety_folder(path).mkdir(exist_ok=True)
    copy = safety_folder(path) / f"{time.strftime('%Y-%m-%d-%H%M%S')}-version-{found}.sqlite3"
    with written_whole(copy) as scratch, closing(open_existing(path)) as source:
        copy_to(source, scratch)
    return copy
