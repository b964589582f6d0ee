"""Before a backup is restored, it is compared with what is here."""

import sqlite3
from typing import NamedTuple

from bullscows_qt.game.people import Person
from bullscows_qt.storage.adding import missing_from
from bullscows_qt.storage.damage import is_damage
from bullscows_qt.word_lists.lists import REPEATS


class Extra(NamedTuple):
    """One store has these, and the other lacks them."""

    games: int
    players: list[Person]
    stars: int
    """These are the journey's."""
    word_lists: int


def compare(backup: sqlite3.Connection, store: sqlite3.Connection) -> tuple[Extra, Extra] | None:
    """Return what adding the backup brings and what it lacks, or None if the store is damaged."""
    try:
        return _extra_in(backup, store), _extra_in(store, backup)
    except sqlite3.Error as error:
        if is_damage(error):
            return None
        raise


def _extra_in(store: sqlite3.Connection, other: sqlite3.Connection) -> Extra:
    query = "SELECT profile, step, stars FROM journey"
    had = {(person, step): stars for person, step, stars in other.execute(query)}
    more = (stars - had.get((person, step), 0) for person, step, stars in store.execute(query))
    known = {version for (version,) in other.execute("SELECT version FROM word_lists")}
    in_use = store.execute("SELECT name, version FROM word_lists WHERE in_use")
    lists = {name.removesuffix(REPEATS) for name, version in in_use if version not in known}
    missing = missing_from(other, store)
    return Extra(missing.games, missing.players, sum(max(0, each) for each in more), len(lists))
