"""An undo of a restore or an addition compares the store before it, just after it, and now."""

import sqlite3
from typing import Any

from ..game.people import Person, Role
from ..progress import Progress, part_of
from .adding import LET_GO, higher_role, is_same_game, seated_people, twins_of
from .adding_lists import add_lists, lists_in_use
from .bringing_back import bring_back
from .people import load_people, save_person
from .schema import NOBODY, OWN_TABLES


def take_back(
    live: sqlite3.Connection,
    before: sqlite3.Connection,
    after: sqlite3.Connection,
    progress: Progress,
) -> None:
    """Remove what a backup brought, unless it has been played on, and add what it displaced."""
    (count,) = after.execute("SELECT count(*) FROM matches").fetchone()
    for done, game in enumerate(after.execute("SELECT * FROM matches")):
        progress(0.5 * done / count)
        if not any(is_same_game(game, twin) for twin in twins_of(before, game)):
            for twin in twins_of(live, game):
                if is_same_game(game, twin):
                    live.execute("DELETE FROM matches WHERE id = ?", (twin["id"],))
                    live.execute("DELETE FROM seats WHERE match = ?", (twin["id"],))
    for table in OWN_TABLES:
        _remove_rows(live, table, _rows(after, table) - _rows(before, table))
    _let_go_again(live, before)
    were, became = lists_in_use(before), lists_in_use(after)
    query = "UPDATE word_lists SET in_use = 0 WHERE name = ? AND version = ?"
    live.executemany(query, became - were)
    add_lists(live, before, were - became)
    _take_back_people(live, before, after)
    bring_back(live, before, part_of(progress, 0.5, 0.5))
    _keep_those_who_played(live, before, after)


def _rows(store: sqlite3.Connection, table: str) -> set[tuple[Any, ...]]:
    return set(map(tuple, store.execute(f"SELECT * FROM {table} WHERE profile != {NOBODY}")))


def _remove_rows(live: sqlite3.Connection, table: str, rows: set[tuple[Any, ...]]) -> None:
    for number, *row in live.execute(f"SELECT rowid, * FROM {table}").fetchall():
        if tuple(row) in rows:
            live.execute(f"DELETE FROM {table} WHERE rowid = ?", (number,))


def _let_go_again(live: sqlite3.Connection, before: sqlite3.Connection) -> None:
    """The backup may have given someone back a shared game that they had erased."""
    for game in before.execute(f"SELECT * FROM matches WHERE {LET_GO}"):
        for twin in twins_of(live, game):
            live.execute(
                "UPDATE matches SET profile = ? WHERE id = ?", (game["profile"], twin["id"])
            )
            query = "SELECT ?, person FROM seats WHERE match = ? AND hidden"
            hidden = before.execute(query, (twin["id"], game["id"]))
            live.executemany("UPDATE seats SET hidden = 1 WHERE match = ? AND +person = ?", hidden)


def _take_back_people(
    live: sqlite3.Connection, before: sqlite3.Connection, after: sqlite3.Connection
) -> None:
    """Whatever the backup changed about someone goes back, unless it was changed again since."""
    now, became = load_people(live), load_people(after)
    people = []
    for was in load_people(before).values():
        stages = zip(was, became.get(was.id, was), now.pop(was.id, was), strict=True)
        people.append(Person._make(old if then == last else last for old, then, last in stages))
    live.execute("DELETE FROM people")
    for person in (*people, *now.values()):
        save_person(live, person)


def _keep_those_who_played(
    live: sqlite3.Connection, before: sqlite3.Connection, after: sqlite3.Connection
) -> None:
    """Someone who came with the backup stays only if they have played or learnt something since."""
    were, became = load_people(before), load_people(after)
    owners: set[int | None] = set()
    for rows in ("matches WHERE sequence NOT NULL", "journey", "ratings", "rooms"):
        owners.update(row[0] for row in live.execute(f"SELECT DISTINCT profile FROM {rows}"))
    query = "SELECT DISTINCT person FROM seats WHERE NOT hidden"
    active = owners | {person for (person,) in live.execute(query)}
    people = load_people(live).values()
    needed = active | seated_people(live) | were.keys()
    needed |= {each.id for each in people if _facts(each) != _facts(became.get(each.id))}
    needed |= {each.joined_to for each in people if each.id in needed}
    for person in people:
        came = became.get(person.id, person)
        if person.id not in needed:
            live.execute("DELETE FROM people WHERE id = ?", (person.id,))
        elif person.id in (active if person.role is Role.REMOVED else owners):
            name, role = person.name or came.name, higher_role(person, came)
            save_person(live, person._replace(name=name, role=role))
    players = f"SELECT id FROM people WHERE role = '{Role.PLAYER}'"
    for table in ("matches", *OWN_TABLES):
        live.execute(f"DELETE FROM {table} WHERE profile AND profile NOT IN ({players})")
    live.execute("DELETE FROM seats WHERE match NOT IN (SELECT id FROM matches)")


def _facts(person: Person | None) -> object:
    return person and (person.name, person.role, person.joined_to)
