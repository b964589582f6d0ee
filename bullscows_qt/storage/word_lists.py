"""None of the player's own word lists is ever deleted, since saved games and IDs may need it.

A list is one row. One that release 1.0.0 stored may have a second: its twin, which also has the
words with a repeated letter. The two are listed, renamed, removed and brought back together.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import msgspec

from ..rules import Illegal, Malformed, Reason, Refusal
from ..word_lists.list_text import (
    CARRIED,
    MOST_CARRIED,
    as_released,
    carried_part,
    count_words,
    read_list,
)
from ..word_lists.lists import DISTINCT, REPEATS, SHIPPED, WordList, other_version
from ..word_lists.names import LONGEST_NAME, RESERVED, is_name, lower_case, name_from, title_of
from .database import transaction
from .renamed_list import rename_everywhere

Versions = dict[str, str]
"""This holds the version of a list and of its twin, each under its row's name."""


@dataclass(frozen=True)
class NewList:
    """This holds a list's words, with all that is stored about them."""

    text: str
    version: str
    guesses_needed: dict[int, int]
    typed_order: str = ""

    @property
    def size(self) -> int:
        return count_words(self.text)


class StoredLists:
    """This finds the lists in the store, and the shipped ones whose names those leave free."""

    def __init__(self, read: Callable[[Callable[[sqlite3.Connection], Any]], Any]) -> None:
        """`read` runs a query on the store, as `Store.read` does."""
        self._read = read
        self._loaded: dict[tuple[str, ...], WordList] = {}
        self._as_released = cache(as_released)

    @classmethod
    def on(cls, connection: sqlite3.Connection) -> "StoredLists":
        return cls(lambda query: query(connection))

    def imported(self) -> dict[str, int]:
        """Count the words of each list in use. A twin counts only if it stands alone."""
        sizes: dict[str, int] = {}
        for name, size in self._rows(
            "SELECT name, size FROM word_lists WHERE in_use ORDER BY name"
        ):
            sizes.setdefault(name.removesuffix(REPEATS), size)
        return sizes

    def titles(self) -> dict[str, str]:
        """Give the title of each list in use, under its name."""
        rows = self._rows("SELECT name, typed_name FROM word_lists WHERE in_use")
        plain = ((name.removesuffix(REPEATS), typed) for name, typed in rows)
        return {name: title_of(name, typed) for name, typed in plain}

    def names(self) -> list[str]:
        return list(dict.fromkeys([*SHIPPED.names(), *self.imported()]))

    def named(self, name: str) -> WordList | None:
        plain = name.partition("+")[0]
        if plain in RESERVED or plain not in self.imported():
            return SHIPPED.named(name)
        if words := self._find("in_use AND name = ?", name):
            return words
        if not (words := self._find("in_use AND name = ?", plain)) or not words.whole:
            return None
        return words.distinct if name.endswith(DISTINCT) else words

    def with_version(self, version: str) -> WordList | None:
        if words := self._find("version = ?", version) or SHIPPED.with_version(version):
            return words
        if (words := self._find("version = ?", other_version(version))) and words.whole:
            return words.distinct
        whole = (words for words in self._each("in_use") if words.whole)
        released = (each for words in whole for each in self._as_released(words))
        return next((words for words in released if words.version == version), None)

    def holding(self, carried: WordList) -> WordList:
        """Return the list that a game ID's words came from, or else just those words."""
        length = carried.fullest_length
        word = min(carried.secrets[length], default="")
        for words in self._each(f"size <= {MOST_CARRIED} AND instr(words, ?)", word):
            same = words.distinct if words.whole and not carried.repeats else words
            if carried_part(same, length) == carried:
                return same
        # Words that were made up to have another list's version would take its games.
        versions = carried.version, other_version(carried.version)
        if any(map(SHIPPED.with_version, versions)) or self._find("version IN (?, ?)", *versions):
            raise Malformed(Reason.MISTYPED_ID)
        return carried

    def _find(self, where: str, *values: str) -> WordList | None:
        return next(self._each(where, *values), None)

    def _each(self, where: str, *values: str) -> Iterator[WordList]:
        query = f"""
            SELECT name, version, typed_name, typed_order FROM word_lists
            WHERE {where} ORDER BY in_use DESC, name
        """
        for key in self._rows(query, *values):
            name, version, typed_name, typed_order = key
            if key not in self._loaded:
                query = (
                    "SELECT words, guesses_needed FROM word_lists WHERE name = ? AND version = ?"
                )
                [(words, needed)] = self._rows(query, name, version)
                by_length = msgspec.json.decode(needed, type=dict[int, int])
                self._loaded[key] = replace(
                    read_list(name, words),
                    guesses_needed=by_length,
                    typed_name=typed_name,
                    typed_order=typed_order,
                )
            yield self._loaded[key]

    def _rows(self, query: str, *values: str) -> list[Any]:
        return list(map(tuple, self._read(lambda db: db.execute(query, values).fetchall())))


def checked_name(text: str) -> str:
    if not is_name(name := lower_case(text)):
        raise Malformed(Reason.BAD_LIST_NAME, most=LONGEST_NAME)
    return name


def list_name(text: str) -> str:
    """Return the name under which a list may be imported or removed."""
    if (name := checked_name(text)) in RESERVED:
        raise Illegal(Reason.SHIPPED_LIST, name=name)
    return name


def add_list(connection: sqlite3.Connection, name: str, new: NewList) -> Versions | None:
    """Return what was in use under this name until now, if anything."""
    with transaction(connection):
        before = stop_using(connection, name)
        _insert(connection, name, new)
    return before or None


def add_sent_list(connection: sqlite3.Connection, name: str, new: NewList, twin: bool) -> None:
    """A friend's list never takes the name of another. A small one is not listed at all."""
    stem, listed = "friend", new.size > MOST_CARRIED
    with suppress(Refusal):
        stem = list_name(name_from(name)[: LONGEST_NAME - 4])
    with transaction(connection):
        name = free_list_name(connection, stem) if listed else CARRIED
        _insert(connection, name + REPEATS * twin, new, listed)


def keep_carried(connection: sqlite3.Connection, words: WordList | None) -> None:
    """Keep the words that came with a game, so that it can be read again. They are not listed."""
    if not words or words.name != CARRIED:
        return
    if words.whole:
        name, version = CARRIED, words.version if words.repeats else other_version(words.version)
    else:
        name, version = words.full_name, words.version
    if not connection.execute("SELECT 1 FROM word_lists WHERE version = ?", (version,)).fetchone():
        _insert(connection, name, NewList(words.text, version, dict(words.guesses_needed)), False)


def free_list_name(connection: sqlite3.Connection, name: str, *reserved: str) -> str:
    """Return `name`, with a number if a list has it already."""
    taken, stem = [*StoredLists.on(connection).names(), *reserved], name[: LONGEST_NAME - 4]
    names = (name, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)


def _not_imported(name: str) -> Illegal:
    reason = Reason.SHIPPED_LIST if name in SHIPPED.names() else Reason.NO_SUCH_LIST
    return Illegal(reason, name=name)


def remove_list(connection: sqlite3.Connection, name: str) -> Versions:
    """Return what was in use."""
    with transaction(connection):
        if not (before := stop_using(connection, name)):
            raise _not_imported(name)
    return before


def rename_list(connection: sqlite3.Connection, name: str, new_name: str) -> str:
    """Return the new name as it is stored. The list's earlier versions take it too."""
    new_name = list_name(new_name)
    with transaction(connection):
        taken = StoredLists.on(connection).imported()
        if name not in taken:
            raise _not_imported(name)
        if new_name != name and new_name in taken:
            raise Illegal(Reason.LIST_NAME_TAKEN, name=new_name)
        rename_everywhere(connection, name, new_name)
    return new_name


def keep_typed_name(connection: sqlite3.Connection, name: str, typed: str) -> None:
    query = "UPDATE word_lists SET typed_name = ? WHERE name IN (?, ?)"
    connection.execute(query, (typed, name, name + REPEATS))


def bring_back_list(connection: sqlite3.Connection, name: str, before: Versions) -> None:
    """Undo the removal or the replacement of a list.

    Its rows may have another name by now, if a list took this one and then gave it up.
    """
    query = """
        INSERT OR REPLACE INTO word_lists
        SELECT :name, version, 1, size, guesses_needed, words, typed_name, typed_order
        FROM word_lists WHERE version = :version ORDER BY name = :name DESC LIMIT 1
    """
    with transaction(connection):
        stop_using(connection, name)
        for row_name, version in before.items():
            connection.execute(query, {"name": row_name, "version": version})


def _insert(connection: sqlite3.Connection, name: str, new: NewList, in_use: bool = True) -> None:
    needed = json.dumps(new.guesses_needed)
    connection.execute(
        "INSERT OR REPLACE INTO word_lists VALUES (?, ?, ?, ?, ?, ?, '', ?)",
        (name, new.version, in_use, new.size, needed, new.text, new.typed_order),
    )


def stop_using(connection: sqlite3.Connection, name: str) -> Versions:
    where, pair = "WHERE in_use AND name IN (?, ?)", (name, name + REPEATS)
    found = connection.execute(f"SELECT name, version FROM word_lists {where}", pair).fetchall()
    connection.execute(f"UPDATE word_lists SET in_use = 0 {where}", pair)
    return dict(map(tuple, found))
