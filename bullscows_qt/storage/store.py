"""Writing to the store never makes the caller wait, and never gives up."""

import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

from ..progress import Progress, unwatched
from ..reasons import Illegal, Reason
from .damage import is_damage
from .database import checkpoint_long_log, copy_to, is_locked, open_existing
from .paths import safety_folder
from .schema import NOBODY
from .store_file import FAULTS, Repair, StoreFile, Trouble
from .whole_file import clear_stale_scratch

T = TypeVar("T")
Write: TypeAlias = Callable[[sqlite3.Connection], object]
"""This makes one change. It may be run again, or on a copy of the store, so it keeps no state."""
_Slot: TypeAlias = tuple[int, Hashable]
"""This pairs the profile that a write was made for with its key."""

_REFUSALS = {
    Trouble.NOT_SAVING: Reason.STORE_NOT_SAVING,
    Trouble.LOCKED: Reason.STORE_LOCKED,
    Trouble.NEWER: Reason.NEWER_STORE,
}


class Store:
    """This writes on a thread of its own, and keeps each write until the disk has taken it."""

    def __init__(self, path: Path, migrating: Progress = unwatched) -> None:
        self.path = path
        self.profile = NOBODY
        """It is what `profile()` gives in SQL. A write keeps the one that it was queued under."""
        self._file = StoreFile(path, migrating)
        self.trouble = self._file.trouble
        self.on_written: Callable[[], object] = lambda: None
        """It is called on the store's thread after each attempt to write."""
        self._bugs: list[Exception] = []
        self._unsaved: dict[_Slot, Write] = {}
        self._told: list[Callable[[], object]] = []
        self._asked = self._writing = self._closed = self._replaced = self._reconnect = False
        self._queue = threading.Condition()
        self._connection_lock = threading.RLock()
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        self._thread.start()

    @property
    def unsaved(self) -> list[Hashable]:
        """List the keys of the writes that are not on the disk yet, whoever they were made for."""
        with self._queue:
            return [key for _, key in self._unsaved]

    def write(self, key: Hashable, write: Write) -> None:
        """Queue a write, in the place of any unsaved one with the same key and profile."""
        with self._queue:
            if not self._replaced:
                self._unsaved.pop((self.profile, key), None)
                self._unsaved[self.profile, key] = write
                self.retry()

    def write_for_computer(self, key: Hashable, write: Write, tried: Callable[[], object]) -> None:
        """Queue a write that holds whoever is playing, and even if the contents are replaced.

        The store's thread calls `tried` after its first attempt at this write or its successor.
        """
        with self._queue:
            self._unsaved.pop((NOBODY, key), None)
            self._unsaved[NOBODY, key] = write
            self._told.append(tried)
            self.retry()

    def retry(self) -> None:
        with self._queue:
            self._asked = True
            self._queue.notify_all()

    def reconnect(self) -> None:
        """Call this after a file dialog, which may have opened the store's files."""
        self._reconnect = True
        self.retry()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait until each queued write has been tried. Return False if that took too long."""
        with self._queue:
            return self._queue.wait_for(lambda: not self._asked and not self._writing, seconds)

    def read(self, query: Callable[[sqlite3.Connection], T], person: int = NOBODY) -> T:
        """Run a query on the calling thread. It sees what has been written so far.

        In it, `profile()` is the current player, unless another `person` is given.
        """
        if self._file.on_disk:
            with closing(open_existing(self.path)) as connection:
                return query(connection.for_profile(person or self.profile))
        with self._connection_lock:
            return query(self._file.connection.for_profile(person or self.profile))

    def copy_to(self, path: Path) -> None:
        """Make a database of everything, including the changes that the disk has refused."""
        if self._file.trouble is Trouble.NEWER:
            raise Illegal(Reason.NEWER_STORE)
        if self._file.unread:
            raise Illegal(Reason.STORE_UNUSABLE, text=self._file.unread)
        with self._queue:
            unsaved = list(self._unsaved.items())
        self.read(lambda connection: copy_to(connection, path))
        with closing(open_existing(path)) as copy:
            for (profile, _), write in unsaved:
                try:
                    write(copy.for_profile(profile))
                except Exception as error:
                    # A bug is reported by the store's thread, and must not prevent every backup.
                    if not _is_bug(error):
                        raise

    @contextmanager
    def exclusive(self) -> Iterator[sqlite3.Connection]:
        """Give a worker's thread the connection, for a change that is made now or refused."""
        with self._connection_lock:
            self._write_unsaved()
            if not self._file.on_disk:
                raise Illegal(_REFUSALS[self._file.trouble or Trouble.NOT_SAVING])
            try:
                yield self._file.connection.for_profile(self.profile)
            except sqlite3.Error as error:
                if is_locked(error):
                    raise Illegal(Reason.STORE_LOCKED) from error
                raise Illegal(Reason.STORE_UNUSABLE, text=error) from error

    def refuse_changes(self) -> None:
        """Drop writes until `accept_changes`, since they are about contents that were replaced."""
        with self._queue:
            self._replaced = True
            self._unsaved = {slot: w for slot, w in self._unsaved.items() if slot[0] == NOBODY}

    def accept_changes(self) -> None:
        self._replaced = False

    def recover(self) -> None:
        """Replace a file that was found to be damaged. Only a worker's thread may call this."""
        with self._connection_lock:
            self._file.recover()
        self.retry()

    def take_repairs(self) -> list[Repair]:
        return _take_all(self._file.repairs)

    def take_bugs(self) -> list[Exception]:
        """Return the errors in writes themselves, which cannot be raised on the store's thread."""
        return _take_all(self._bugs)

    def close(self) -> None:
        """Try once more to write, and then close the file."""
        with self._queue:
            self._closed = True
            self.retry()
        self._thread.join()
        self._file.connection.close()

    def _run(self) -> None:
        for folder in (self.path.parent, safety_folder(self.path)):
            clear_stale_scratch(folder)
        last = False
        while not last:
            with self._queue:
                self._queue.wait_for(lambda: self._asked)
                self._asked, self._writing, last = False, True, self._closed
                told = _take_all(self._told)
            with self._connection_lock:
                try:
                    self._write_unsaved()
                except Exception as error:  # If this thread ended, nothing would be saved again.
                    self._bugs.append(error)
                    self.trouble = Trouble.NOT_SAVING
            for tried in told:
                try:
                    tried()
                except Exception as error:
                    self._bugs.append(error)
            with self._queue:
                self._writing = False
                self._queue.notify_all()
            with suppress(RuntimeError):  # The window that listened has just been deleted.
                self.on_written()

    def _write_unsaved(self, may_recover: bool = True) -> None:
        try:
            self._file.get_ready()
            if self._reconnect:
                self._reconnect = False
                self._file.reconnect()
            with self._queue:
                writes = list(self._unsaved.items())
            written = [self._write(slot, write) for slot, write in writes]
            self.trouble = self._file.trouble or (None if all(written) else Trouble.NOT_SAVING)
            if self._file.on_disk:
                with suppress(*FAULTS):  # The writes are safe in the log, so this can wait.
                    checkpoint_long_log(self._file.connection, self.path)
        except FAULTS as error:
            if may_recover and is_damage(error):
                self._file.recover()
                self._write_unsaved(may_recover=False)
            else:
                self.trouble = Trouble.of(error)

    def _write(self, slot: _Slot, write: Write) -> bool:
        try:
            write(self._file.connection.for_profile(slot[0]))
        except Exception as error:
            if not _is_bug(error):
                raise
            # A fault in one write must not hold up those behind it.
            self._bugs.append(error)
            return False
        with self._queue:
            # What went only into the copy in memory is kept for when the disk can be written.
            if self._file.trouble is None and self._unsaved.get(slot) is write:
                del self._unsaved[slot]
        return True


def _is_bug(error: Exception) -> bool:
    """Say whether a write failed through a fault of its own, and not the file's."""
    return not (isinstance(error, sqlite3.OperationalError) or is_damage(error))


def _take_all(items: list[T]) -> list[T]:
    """Empty a list that another thread may be adding to."""
    return [items.pop(0) for _ in range(len(items))]
