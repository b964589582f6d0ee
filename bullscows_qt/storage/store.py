"""The store as the game uses it: a storage fault is reported, and play goes on."""

import sqlite3
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from ..rules import Refusal
from .damage import is_damage, probe, read_only_copy, salvage, set_aside
from .database import connect
from .word_lists import StoredLists

T = TypeVar("T")
P = ParamSpec("P")


class Trouble(Enum):
    NOT_SAVING = auto()
    NEWER = auto()


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Trouble | None = None
        self.set_aside: Path | None = None
        """Where a damaged file went, until the player has been told."""
        self._on_disk = False
        try:
            self._use(probe(connect(path)), on_disk=True)
        except Refusal:
            self._use(connect(None), trouble=Trouble.NEWER)
        except (sqlite3.Error, OSError, UnicodeError) as error:
            if is_damage(error, opening=True):
                self._start_again()
            else:
                self._use(read_only_copy(path), trouble=Trouble.NOT_SAVING)

    def write(
        self,
        change: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T | None:
        """Make a change. If it cannot be saved, note the trouble and return None."""
        for last_try in (False, True):
            try:
                result = change(self.connection, *args, **kwargs)
            except sqlite3.Error as error:
                if last_try or not is_damage(error):
                    break
                self.recover()
            else:
                self.trouble = None if self._on_disk else self.trouble
                return result
        self.trouble = self.trouble or Trouble.NOT_SAVING
        return None

    def recover(self) -> None:
        """Go on in a new file, with whatever can still be read from the damaged one."""
        if self._on_disk:
            self.connection.close()
            self._start_again()

    def close(self) -> None:
        self.connection.close()

    def _start_again(self) -> None:
        try:
            self.set_aside = set_aside(self.path)
            self._use(connect(self.path), on_disk=True)
        except (sqlite3.Error, OSError):
            self._use(connect(None), trouble=Trouble.NOT_SAVING)
        salvage(self.set_aside or self.path, self.connection)

    def _use(
        self, connection: sqlite3.Connection, on_disk: bool = False, trouble: Trouble | None = None
    ) -> None:
        self.connection, self._on_disk, self.trouble = connection, on_disk, trouble
        self.lists = StoredLists(connection)
