"""A backup is the database under gzip, whose checksum shows any damage."""

import gzip
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ..game.people import Role
from ..progress import Progress, unwatched
from ..reasons import Illegal, Malformed, Reason
from .damage import is_damage, is_sound
from .database import StoreConnection, open_existing
from .game_rows import load_games
from .migrating import migrate, version
from .paths import refuse_store_files
from .rooms import drop_open_rooms
from .schema import APPLICATION_ID, MIGRATIONS, game_of, with_joined
from .store import Store
from .version_3 import Provenance, former_people, is_earlier_copy
from .whole_file import scratch_beside, written_whole
from .word_lists import StoredLists

_BLOCK = 1 << 18
_LARGEST = 1 << 30
NOT_A_BACKUP = (gzip.BadGzipFile, EOFError, zlib.error, sqlite3.Error, UnicodeError)


class Counts(NamedTuple):
    """This counts what a store or a backup holds, for the question before it is replaced."""

    finished: int
    in_progress: int
    word_lists: int
    players: int = 1
    in_rooms: int = 0
    """Games in rooms are kept apart from the `finished` ones, as in the record."""


class Backup(NamedTuple):
    """`read_backup` gives this only for a file that has passed every check."""

    copy: sqlite3.Connection
    """It is in memory, has today's schema, and can be used on any thread."""
    made: float
    counts: Counts


def count_contents(connection: sqlite3.Connection, person: int | None = None) -> Counts:
    """With a person, only their games are counted."""
    whose = "1" if person is None else game_of(person)

    def count(rows: str) -> int:
        return int(connection.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

    rows = connection.execute(f"SELECT * FROM matches WHERE resumable AND {whose}").fetchall()
    games, errors = load_games(rows, StoredLists.on(connection))
    hosted = "1" if person is None else f"profile IN {with_joined(person)}"
    return Counts(
        count(f"matches WHERE {whose} AND sequence IS NOT NULL AND outcome IS NOT NULL"),
        sum(game.worth_keeping for game in games) + len(errors),
        len(StoredLists.on(connection).imported()),
        max(1, count(f"people WHERE role = '{Role.PLAYER}' AND joined_to IS NULL")),
        count(f"(SELECT DISTINCT room, game FROM room_rounds WHERE {hosted})"),
    )


@contextmanager
def copying(store: Store, target: Path, check: bool = True) -> Iterator[tuple[Path, Path]]:
    """Give a copy of the store to read, and a scratch file to write that becomes `target`."""
    refuse_store_files(store.path, target)
    try:
        with written_whole(target) as scratch, scratch_beside(target) as image:
            store.copy_to(image)
            with closing(open_existing(image)) as copy:
                if check and not is_sound(copy, unwatched):
                    raise Illegal(Reason.STORE_DAMAGED)
            yield image, scratch
    except OSError as error:
        raise Illegal(Reason.FILE_UNWRITABLE, text=error.strerror) from error
    except sqlite3.Error as error:
        if is_damage(error):
            raise Illegal(Reason.STORE_DAMAGED) from error
        raise Illegal(Reason.FILE_UNWRITABLE, text=error) from error


def back_up(store: Store, target: Path, progress: Progress, check: bool = True) -> None:
    """With `check`, a damaged store is refused, since its backup could not be restored."""
    with copying(store, target, check) as (image, scratch):
        _leave_out_open_room(image)
        size = image.stat().st_size
        with image.open("rb") as source, gzip.open(scratch, "wb", compresslevel=3) as packed:
            while block := source.read(_BLOCK):
                progress(source.tell() / size)
                packed.write(block)


def _leave_out_open_room(image: Path) -> None:
    with closing(open_existing(image)) as copy:
        try:
            copy.execute("PRAGMA secure_delete = ON")
            drop_open_rooms(copy)
        except sqlite3.Error as error:
            if not is_damage(error):  # A damaged copy is never restored, so opens no room.
                raise


def read_backup(store: Path, path: Path, progress: Progress, is_own: bool = False) -> Backup:
    """`store` is the live store's path, which must not be mistaken for a backup.

    `is_own` says that the backup is known to have been made from that store.
    """
    refuse_store_files(store, path)
    copy = sqlite3.connect(
        ":memory:", isolation_level=None, check_same_thread=False, factory=StoreConnection
    )
    try:
        with tempfile.TemporaryDirectory() as folder:
            made = unpack(path, Path(folder, "image"), progress)
            with closing(sqlite3.connect(Path(folder, "image"))) as image:
                image.backup(copy)
        _check(copy)
        migrate(copy, provenance=Provenance(_known_people(store, copy, is_own), made))
        copy.row_factory = sqlite3.Row
        return Backup(copy, made, count_contents(copy))
    except BaseException as error:
        copy.close()
        if isinstance(error, NOT_A_BACKUP):
            raise Malformed(Reason.BAD_BACKUP) from error
        if isinstance(error, OSError):
            raise Malformed(Reason.FILE_UNREADABLE, text=error.strerror) from error
        raise


def _known_people(store: Path, copy: sqlite3.Connection, is_own: bool) -> dict[str, int]:
    """The profiles and names in an old backup of this store are the people that they became."""
    if version(copy) < 3:
        with suppress(sqlite3.Error), closing(open_existing(store)) as live:
            if is_own or is_earlier_copy(copy, live):
                return former_people(live)
    return {}


def unpack(path: Path, image: Path, progress: Progress) -> float:
    """Return when the backup was made, by gzip's own note, which copying the file keeps."""
    if path.exists() and not path.is_file():
        raise Malformed(Reason.BAD_BACKUP)
    with gzip.open(path) as packed, image.open("wb") as file:
        while block := packed.read(_BLOCK):
            progress(0)
            file.write(block)
            if file.tell() > _LARGEST:
                raise Malformed(Reason.BAD_BACKUP)
        return packed.mtime or path.stat().st_mtime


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


def _schema(connection: sqlite3.Connection) -> list[tuple[str, str]]:
    """White space is dropped: versions of SQLite place it differently when they add a column."""
    rows = connection.execute("SELECT name, sql FROM sqlite_master ORDER BY name")
    return [(name, "".join(str(sql).split())) for name, sql in rows]
