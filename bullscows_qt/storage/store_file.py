"""The store's one writing connection stays usable, whatever happens to the file beneath it."""

import sqlite3
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ..progress import Progress, unwatched
from ..reasons import Refusal
from .damage import is_damage, probe, read_only_copy, salvage, set_aside
from .database import StoreConnection, connect, copy_to, is_locked
from .paths import store_files
from .whole_file import written_whole

FAULTS = (sqlite3.Error, OSError, UnicodeError)
"""A disk, a lock or a damaged file can raise these."""

# Long enough for another window's save, and short enough to say soon that something is wrong.
_LOCK_WAIT = 0.25


class Trouble(Enum):
    """This says why nothing is being saved."""

    NOT_SAVING = auto()
    LOCKED = auto()
    NEWER = auto()

    @classmethod
    def of(cls, error: BaseException) -> "Trouble":
        if isinstance(error, Refusal):
            return cls.NEWER
        return cls.LOCKED if is_locked(error) else cls.NOT_SAVING


class Repair(NamedTuple):
    """The player should hear of each repair that was made to the file."""

    damaged: Path | None
    """It says where a damaged file was put, and is None if a vanished file was written again."""


class StoreFile:
    """This holds a connection to the file or, if that cannot be written, to a copy in memory."""

    def __init__(self, path: Path, migrating: Progress = unwatched) -> None:
        self.path = path
        self.repairs: list[Repair] = []
        self.trouble: Trouble | None = None
        """While this is set, the connection is to a copy in memory."""
        self.unread: Exception | None = None
        """If that copy lacks some of what the file holds, this error says why."""
        try:
            self._use(probe(connect(path, progress=migrating)))
        except Refusal:
            self._use(connect(None), Trouble.NEWER)
        except FAULTS as error:
            if is_damage(error, opening=True):
                self._start_again()
            else:
                self._use_copy(error)

    @property
    def on_disk(self) -> bool:
        """Say whether the files at the path are still the ones that the connection has open."""
        return self.trouble is None and self._identity == self._identify()

    def get_ready(self) -> None:
        """Go back to the disk if that is possible again, and replace lost files."""
        if self.trouble is None and not self.on_disk:
            self._write_again()
        elif self.trouble in (Trouble.NOT_SAVING, Trouble.LOCKED):
            try:
                connection = probe(connect(self.path, _LOCK_WAIT))
            except (*FAULTS, Refusal) as error:
                self.trouble = Trouble.of(error)
            else:
                self.connection.close()
                self._use(connection)

    def reconnect(self) -> None:
        """Take SQLite's locks again, in case something in this process has dropped them."""
        if self.on_disk:
            self.connection.close()
            self._open_again()

    def recover(self) -> None:
        """Go on in a new file, with whatever can still be read from the damaged one."""
        if self.trouble is None:
            self.connection.close()
            self._start_again()

    def _write_again(self) -> None:
        """The open connection can still read files that were deleted, so nothing is lost."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with written_whole(self.path) as scratch:
            copy_to(self.connection, scratch)
            self.connection.close()
            self.trouble = Trouble.NOT_SAVING
            with suppress(OSError):
                set_aside(self.path, "replaced")
        self._open_again()
        self.repairs.append(Repair(None))

    def _open_again(self) -> None:
        try:
            self._use(probe(connect(self.path)))
        except (*FAULTS, Refusal) as error:
            self._use_copy(error)

    def _start_again(self) -> None:
        damaged = self.path
        try:
            damaged = set_aside(self.path, "damaged")
            self.repairs.append(Repair(damaged))
            self._use(probe(connect(self.path)))
        except FAULTS as error:
            self._use(connect(None), Trouble.NOT_SAVING)
            self.unread = error if damaged == self.path else None
        salvage(damaged, self.connection)

    def _use_copy(self, error: Exception) -> None:
        copy, unread = read_only_copy(self.path)
        self._use(copy, Trouble.of(error))
        self.unread = unread

    def _use(self, connection: StoreConnection, trouble: Trouble | None = None) -> None:
        connection.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT * 1000:.0f}")
        self.connection, self._identity, self.trouble = connection, self._identify(), trouble
        self.unread = None

    def _identify(self) -> list[tuple[int, int]]:
        """Identify the database, its log and its index, by what changes only if one is replaced."""
        found = []
        for path in store_files(self.path)[:3]:
            with suppress(OSError):
                status = path.stat()
                found.append((status.st_dev, status.st_ino))
        return found
