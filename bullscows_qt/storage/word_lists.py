"""The player's own word lists. None is ever deleted: saved games and IDs may need it."""

import json
import re
import sqlite3
import unicodedata
from dataclasses import replace
from typing import TYPE_CHECKING

from ..rules import Illegal, Malformed, Reason
from ..word_lists.lists import SHIPPED, WordList

if TYPE_CHECKING:
    from ..game.new_list import NewList

_LONGEST_NAME = 24


class StoredLists:
    """The shipped lists, and those in the store."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._loaded: dict[tuple[str, str], WordList] = {}

    def imported(self) -> dict[str, int]:
        """Each list in use, with its number of words."""
        query = "SELECT name, size FROM word_lists WHERE in_use ORDER BY name"
        return dict(self._connection.execute(query).fetchall())

    def names(self) -> list[str]:
        return [*SHIPPED.names(), *self.imported()]

    def named(self, name: str) -> WordList | None:
        return SHIPPED.named(name) or self._find("in_use AND name = ?", name)

    def with_version(self, version: str) -> WordList | None:
        return self._find("version = ?", version) or SHIPPED.with_version(version)

    def _find(self, where: str, value: str) -> WordList | None:
        query = f"SELECT name, version FROM word_lists WHERE {where} ORDER BY in_use DESC, name"
        found = self._connection.execute(query, (value,)).fetchone()
        if not found:
            return None
        name, version = key = tuple(found)
        if key not in self._loaded:
            query = "SELECT words, guesses_needed FROM word_lists WHERE name = ? AND version = ?"
            words, needed = self._connection.execute(query, key).fetchone()
            by_length = {int(length): guesses for length, guesses in json.loads(needed).items()}
            self._loaded[name, version] = replace(
                WordList.of(name, words), guesses_needed=by_length
            )
        return self._loaded[name, version]


def list_name(text: str) -> str:
    """The name under which a list may be imported or removed."""
    name = unicodedata.normalize("NFC", text.strip().lower())
    if not re.fullmatch(rf"[\w-]{{1,{_LONGEST_NAME}}}", name):
        raise Malformed(Reason.BAD_LIST_NAME, most=_LONGEST_NAME)
    if name in SHIPPED.names():
        raise Illegal(Reason.SHIPPED_LIST, name=name)
    return name


def add_list(connection: sqlite3.Connection, name: str, new: "NewList") -> bool:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("UPDATE word_lists SET in_use = 0 WHERE name = ?", (name,))
        connection.execute(
            "INSERT OR REPLACE INTO word_lists VALUES (?, ?, 1, ?, ?, ?)",
            (name, new.version, len(new.read.words), json.dumps(new.guesses_needed), new.text),
        )
    return True


def remove_list(connection: sqlite3.Connection, name: str) -> None:
    query = "UPDATE word_lists SET in_use = 0 WHERE in_use AND name = ?"
    if not connection.execute(query, (name,)).rowcount:
        raise Illegal(Reason.NO_SUCH_LIST, name=name)
