"""Rules name their word list, so the stored rules must follow when a list is renamed."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Mapping

from ..rules import Rules
from ..word_lists.list_text import CARRIED
from ..word_lists.lists import REPEATS, SHIPPED, other_version
from .database import transaction


def rename_everywhere(connection: sqlite3.Connection, name: str, new_name: str) -> None:
    """Rename each version of a list, and follow with everyone's remembered sizes and records."""
    for twin in ("", REPEATS):
        query = "UPDATE OR REPLACE word_lists SET name = ? WHERE name = ?"
        connection.execute(query, (new_name + twin, name + twin))
    old, new = (json.dumps(each).strip('"') for each in (name, new_name))
    remembered = re.compile(rf'("words(?::\d+)?@){re.escape(old)}(?=[+"])')
    query = "SELECT profile, name, value FROM settings WHERE instr(value, ?)"
    for profile, setting, value in connection.execute(query, (f"@{old}",)).fetchall():
        value = remembered.sub(lambda found: found[1] + new, value)
        query = "UPDATE settings SET value = ? WHERE profile = ? AND name = ?"
        connection.execute(query, (value, profile, setting))
    if name in SHIPPED.names():  # The records under this name are the shipped list's too.
        return
    query = "UPDATE matches SET rules = replace(rules, ?, ?) WHERE instr(rules || '+', ?)"
    connection.execute(query, (f"@{name}", f"@{new_name}", f"@{name}+"))


def games_under(connection: sqlite3.Connection, name: str) -> dict[int, str]:
    """Give the rules of each game that is recorded under this name, by the game's row."""
    query = "SELECT id, rules FROM matches WHERE instr(rules || '+', ?)"
    return dict(map(tuple, connection.execute(query, (f"@{name}+",))))


def put_back_under(connection: sqlite3.Connection, games: Mapping[int, str]) -> None:
    with transaction(connection):
        connection.executemany("UPDATE matches SET rules = ?2 WHERE id = ?1", games.items())


def new_names(copy: sqlite3.Connection, store: sqlite3.Connection) -> dict[str, str]:
    """Give the name that each of the copy's lists has in the store, where that is another."""
    here, renamed = _versions_by_name(store), {}
    for name, versions in _versions_by_name(copy).items():
        names = [each for each in here if versions <= here[each]]
        if names and name not in names:
            renamed[name] = names[0]
    return renamed


def rename_all(copy: sqlite3.Connection, names: Mapping[str, str]) -> None:
    """Each list first takes a name that none can have, since two may have swapped names."""
    for name in names:
        rename_everywhere(copy, name, f"*{name}")
    for name, new_name in names.items():
        rename_everywhere(copy, f"*{name}", new_name)


def _versions_by_name(connection: sqlite3.Connection) -> dict[str, set[str]]:
    versions = defaultdict(set)
    query = "SELECT name, version FROM word_lists WHERE instr(name, ?) = 0 ORDER BY in_use DESC"
    for name, version in connection.execute(query, (CARRIED,)):
        versions[name.removesuffix(REPEATS)].add(version)
    return versions


def rules_as_named_now(connection: sqlite3.Connection, rules: Rules) -> str:
    """A game that was in play when its list was renamed still has the earlier name."""
    if not rules.words or not rules.words.imported:
        return str(rules)
    name, version = rules.words.name, rules.words.version
    query = "SELECT name FROM word_lists WHERE version IN (?, ?) ORDER BY in_use DESC"
    rows = connection.execute(query, (version, other_version(version)))
    names = [row.removesuffix(REPEATS) for (row,) in rows]
    return str(rules).replace(f"@{name}", f"@{name if name in names or not names else names[0]}")
