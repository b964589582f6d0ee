"""The player's own word lists. None is ever deleted: saved games and IDs may need it."""

import json
import re
import sqlite3
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..rules import Illegal, Malformed, Reason, Refusal
from ..word_lists.lists import REPEATS, SHIPPED, WordList
from .database import transaction

if TYPE_CHECKING:
    from ..game.new_list import NewList

_LONGEST_NAME = 24


class StoredLists:
    """The shipped lists, and those in the store."""

    def __init__(self, read: Callable[[Callable[[sqlite3.Connection], Any]], Any]) -> None:
        """`read` runs a query on the store, as `Store.read` does."""
        self._read = read
        self._loaded: dict[tuple[str, str], WordList] = {}

    @classmethod
    def on(cls, connection: sqlite3.Connection) -> "StoredLists":
        return cls(lambda query: query(connection))

    def imported(self) -> dict[str, int]:
        """Each list in use, with its number of words."""
        return dict(self._rows("SELECT name, size FROM word_lists WHERE in_use ORDER BY name"))

    def names(self) -> list[str]:
        return [*SHIPPED.names(), *self.imported()]

    def named(self, name: str) -> WordList | None:
        return SHIPPED.named(name) or self._find("in_use AND name = ?", name)

    def with_version(self, version: str) -> WordList | None:
        return self._find("version = ?", version) or SHIPPED.with_version(version)

    def _find(self, where: str, value: str) -> WordList | None:
        query = f"SELECT name, version FROM word_lists WHERE {where} ORDER BY in_use DESC, name"
        if not (found := self._rows(query, value)):
            return None
        name, version = key = found[0]
        if key not in self._loaded:
            query = "SELECT words, guesses_needed FROM word_lists WHERE name = ? AND version = ?"
            [(words, needed)] = self._rows(query, name, version)
            by_length = {int(length): guesses for length, guesses in json.loads(needed).items()}
            self._loaded[key] = replace(WordList.of(name, words), guesses_needed=by_length)
        return self._loaded[key]

    def _rows(self, query: str, *values: str) -> list[Any]:
        return list(map(tuple, self._read(lambda db: db.execute(query, values).fetchall())))


def list_name(text: str) -> str:
    """The name under which a list may be imported or removed."""
    name = unicodedata.normalize("NFC", text.strip().lower())
    if not re.fullmatch(rf"[\w-]{{1,{_LONGEST_NAME}}}", name):
        raise Malformed(Reason.BAD_LIST_NAME, most=_LONGEST_NAME)
    if name in SHIPPED.names():
        raise Illegal(Reason.SHIPPED_LIST, name=name)
    return name


def add_list(connection: sqlite3.Connection, name: str, new: "NewList") -> str | None:
    """Returns the version that was in use under this name until now, if any."""
    with transaction(connection):
        before = _stop_using(connection, name)
        connection.execute(
            "INSERT OR REPLACE INTO word_lists VALUES (?, ?, 1, ?, ?, ?)",
            (name, new.version, new.text.count("\n"), json.dumps(new.guesses_needed), new.text),
        )
    return before


def add_sent_list(connection: sqlite3.Connection, name: str, new: "NewList", repeats: bool) -> None:
    """A friend's list never takes the place of one of the player's own."""
    taken, stem = StoredLists.on(connection).names(), "friend"
    with suppress(Refusal):
        stem = list_name(name[: _LONGEST_NAME - 4])
    names = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    free = next(each for each in names if each not in taken)
    add_list(connection, free + REPEATS * repeats, new)


def remove_list(connection: sqlite3.Connection, name: str) -> str:
    """Returns the version that was in use."""
    with transaction(connection):
        if not (before := _stop_using(connection, name)):
            raise Illegal(Reason.NO_SUCH_LIST, name=name)
    return before


def bring_back_list(connection: sqlite3.Connection, name: str, version: str) -> None:
    """Undoes the removal or the replacement of a list."""
    connection.execute(
        "UPDATE word_lists SET in_use = (version = ?) WHERE name = ?", (version, name)
    )


def _stop_using(connection: sqlite3.Connection, name: str) -> str | None:
    query = "SELECT version FROM word_lists WHERE in_use AND name = ?"
    found = connection.execute(query, (name,)).fetchone()
    connection.execute("UPDATE word_lists SET in_use = 0 WHERE name = ?", (name,))
    return str(found[0]) if found else None
