"""Rules name their word list, so the stored rules must follow when a list is renamed."""

import json
import re
import sqlite3

from ..rules import Rules
from ..word_lists.lists import REPEATS, SHIPPED, other_version


def rename_in_rules(connection: sqlite3.Connection, name: str, new_name: str) -> None:
    """Change every player's remembered sizes, and the rules under which their records stand."""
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


def rules_as_named_now(connection: sqlite3.Connection, rules: Rules) -> str:
    """A game that was in play when its list was renamed still has the earlier name."""
    if not rules.words or not rules.words.imported:
        return str(rules)
    name, version = rules.words.name, rules.words.version
    query = "SELECT name FROM word_lists WHERE version IN (?, ?) ORDER BY in_use DESC"
    rows = connection.execute(query, (version, other_version(version)))
    names = [row.removesuffix(REPEATS) for (row,) in rows]
    return str(rules).replace(f"@{name}", f"@{name if name in names or not names else names[0]}")
