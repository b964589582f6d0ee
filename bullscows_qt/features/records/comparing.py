"""Before a backup is restored, it is compared with what is here."""

import sqlite3
from typing import NamedTuple

from bullscows_qt.game.people import Person, Role
from bullscows_qt.storage.adding import games_missing
from bullscows_qt.storage.adding_lists import lists_in_use, lists_removed
from bullscows_qt.storage.damage import is_damage
from bullscows_qt.storage.people import load_people
from bullscows_qt.storage.renamed_list import new_names, rename_all
from bullscows_qt.word_lists.lists import REPEATS


class Surplus(NamedTuple):
    """One store has these, and the other lacks them."""

    games: int
    players: list[Person]
    stars: int
    """These are the journey's."""
    word_lists: int


class Comparison(NamedTuple):
    """Adding the backup brings what is `gained`, and replacing the store drops what is `lost`."""

    gained: Surplus
    lost: Surplus


def compare(backup: sqlite3.Connection, store: sqlite3.Connection) -> Comparison | None:
    """Return None if the store is damaged."""
    backup.execute("BEGIN")
    try:
        rename_all(backup, new_names(backup, store))
        return Comparison(_surplus(backup, store), _surplus(store, backup))
    except sqlite3.Error as error:
        if is_damage(error):
            return None
        raise
    finally:
        backup.rollback()  # A restore brings back the lists' old names.


def _surplus(store: sqlite3.Connection, other: sqlite3.Connection) -> Surplus:
    theirs = {each.id for each in _players(other)}
    players = [each for each in _players(store) if not each.joined_to and each.id not in theirs]
    query = "SELECT profile, step, stars FROM journey"
    had = {(person, step): stars for person, step, stars in other.execute(query)}
    more = (stars - had.get((person, step), 0) for person, step, stars in store.execute(query))
    known = {version for (version,) in other.execute("SELECT version FROM word_lists")}
    unknown = {(name, version) for name, version in lists_in_use(store) if version not in known}
    lists = {name.removesuffix(REPEATS) for name, _ in unknown | lists_removed(other, store)}
    return Surplus(games_missing(other, store), players, sum(max(0, n) for n in more), len(lists))


def _players(store: sqlite3.Connection) -> list[Person]:
    return [each for each in load_people(store).values() if each.role is Role.PLAYER]
