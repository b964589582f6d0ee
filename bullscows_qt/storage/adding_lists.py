"""One store's word lists are added to another's. A list is known by its name and version."""

import sqlite3

from ..word_lists.lists import REPEATS
from .word_lists import StoredLists, free_list_name


def lists_in_use(store: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(map(tuple, store.execute("SELECT name, version FROM word_lists WHERE in_use")))


def _every_list(store: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(map(tuple, store.execute("SELECT name, version FROM word_lists")))


def new_lists(live: sqlite3.Connection, source: sqlite3.Connection) -> set[tuple[str, str]]:
    return lists_in_use(source) - _every_list(live)


def lists_removed(other: sqlite3.Connection, store: sqlite3.Connection) -> set[tuple[str, str]]:
    """Give the lists of `store` that `other` once had, and has not replaced with newer words."""
    kept = StoredLists.on(other).imported()
    once_had = lists_in_use(store) & _every_list(other)
    return {each for each in once_had if each[0].removesuffix(REPEATS) not in kept}


def free_names(live: sqlite3.Connection, lists: set[tuple[str, str]]) -> dict[str, str]:
    """Give another name to each of these lists whose own is taken."""
    names, free = {name.removesuffix(REPEATS) for name, _ in lists}, dict[str, str]()
    for name in sorted(names.intersection(StoredLists.on(live).imported())):
        free[name] = free_list_name(live, name, *names, *free.values())
    return free


def add_lists(
    live: sqlite3.Connection, source: sqlite3.Connection, to_use: set[tuple[str, str]]
) -> None:
    """Every list is kept, since a game may need it. One whose name is taken gets a number."""
    free = free_names(live, to_use)
    for name, version, _, *contents in source.execute("SELECT * FROM word_lists"):
        row = f"INTO word_lists VALUES (?, ?, ?{', ?' * len(contents)})"
        live.execute(f"INSERT OR IGNORE {row}", (name, version, False, *contents))
        if (name, version) in to_use:
            plain = name.removesuffix(REPEATS)
            new_name = free.get(plain, plain) + name.removeprefix(plain)
            live.execute(f"INSERT OR REPLACE {row}", (new_name, version, True, *contents))
