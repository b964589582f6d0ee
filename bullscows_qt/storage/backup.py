"""Everything in one file: the database, under gzip, whose checksum shows any damage."""

import gzip
import sqlite3
import tempfile
import zlib
from contextlib import closing
from pathlib import Path

from ..progress import Progress
from ..rules import Illegal, Malformed, Reason
from .database import APPLICATION_ID, MIGRATIONS, migrate, version
from .writing import copying

_BLOCK = 1 << 18
_LARGEST = 1 << 30


def back_up(store: Path, target: Path, progress: Progress) -> None:
    with copying(store, target) as (connection, scratch), tempfile.TemporaryDirectory() as folder:
        image = Path(folder, "image")
        connection.execute("VACUUM INTO ?", (str(image),))
        size = image.stat().st_size
        with image.open("rb") as source, gzip.open(scratch, "wb", compresslevel=3) as packed:
            while block := source.read(_BLOCK):
                progress(source.tell() / size)
                packed.write(block)


def read_backup(path: Path, progress: Progress) -> sqlite3.Connection:
    """A checked copy in memory, at today's schema, ready for `restore` on any thread."""
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    try:
        with tempfile.TemporaryDirectory() as folder:
            _unpack(path, Path(folder, "image"), progress)
            with closing(sqlite3.connect(Path(folder, "image"))) as image:
                image.backup(copy)
        _check(copy)
    except BaseException as error:
        copy.close()
        if isinstance(
            error, gzip.BadGzipFile | EOFError | zlib.error | sqlite3.Error | UnicodeError
        ):
            raise Malformed(Reason.BAD_BACKUP) from error
        if isinstance(error, OSError):
            raise Malformed(Reason.FILE_UNREADABLE, text=error.strerror) from error
        raise
    return copy


def restore(connection: sqlite3.Connection, copy: sqlite3.Connection) -> bool:
    """Replaces everything, in one transaction."""

    def watch(status: int, remaining: int, total: int) -> None:
        # Left to itself, Python would wait for ever for another program's lock.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("the database is locked")

    with closing(copy):
        copy.backup(connection, progress=watch)
    return True


def reset(connection: sqlite3.Connection) -> bool:
    """Forget every game. Settings and word lists stay."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for table in ("results", "matches", "known_ids"):
            connection.execute(f"DELETE FROM {table}")
    return True


def _unpack(path: Path, image: Path, progress: Progress) -> None:
    if path.exists() and not path.is_file():
        raise Malformed(Reason.BAD_BACKUP)
    with gzip.open(path) as packed, image.open("wb") as file:
        while block := packed.read(_BLOCK):
            progress(0)
            file.write(block)
            if file.tell() > _LARGEST:
                raise Malformed(Reason.BAD_BACKUP)


def _check(copy: sqlite3.Connection) -> None:
    found = version(copy)
    if copy.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise Malformed(Reason.BAD_BACKUP)
    if found > len(MIGRATIONS):
        raise Illegal(Reason.NEWER_BACKUP)
    # The schema is compared first, so that nothing foreign in it is ever run.
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        migrate(model, found)
        if found < 1 or _schema(copy) != _schema(model):
            raise Malformed(Reason.BAD_BACKUP)
    if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
        raise Malformed(Reason.BAD_BACKUP)
    migrate(copy)


def _schema(connection: sqlite3.Connection) -> list[tuple[str, str]]:
    return connection.execute("SELECT name, sql FROM sqlite_master ORDER BY name").fetchall()
