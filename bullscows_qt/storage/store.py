"""The store as the game uses it: a storage fault is reported, and play goes on."""

import sqlite3
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from ..rules import Refusal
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
        self._on_disk = False
        try:
            self.connection = connect(path)
            self._on_disk = True
        except (Refusal, sqlite3.Error, OSError) as error:
            self.trouble = Trouble.NEWER if isinstance(error, Refusal) else Trouble.NOT_SAVING
            self.connection = connect(None)
        self.lists = StoredLists(self.connection)

    def write(
        self,
        change: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T | None:
        """Make a change. If it cannot be saved, note the trouble and return None."""
        try:
            result = change(self.connection, *args, **kwargs)
        except sqlite3.Error:
            self.trouble = Trouble.NOT_SAVING
            return None
        if self._on_disk:
            self.trouble = None
        return result

    def close(self) -> None:
        self.connection.close()
