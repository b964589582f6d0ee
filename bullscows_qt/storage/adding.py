"""One store's people and games are added to another's, with no doubles.

Nothing that is there is lost, so adding the same contents twice changes nothing. An undo works
this way too, from its safety copy.
"""

import heapq
import sqlite3
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..game.game import Game
from ..game.people import Person, Role
from ..progress import Progress
from ..word_lists.lists import REPEATS
from .game_rows import load_games
from .people import load_people, save_person
from .schema import NOBODY, OWN_TABLES
from .word_lists import StoredLists, free_list_name


class Missing(NamedTuple):
    """One store has these, and another lacks them."""

    games: int
    players: list[Person]


def missing_from(other: sqlite3.Connection, store: sqlite3.Connection) -> Missing:
    """A game that has been played on since `other` had it counts as missing."""
    games = sum(
        not any(_leads_to(game, twin) for twin in _twins(other, game)) for game in _games(store)
    )
    known = {each.id for each in load_people(other) if each.role is Role.PLAYER}
    players = [each for each in load_people(store) if each.role is Role.PLAYER]
    return Missing(games, [each for each in players if not each.joined_to and each.id not in known])


def add_contents(live: sqlite3.Connection, source: sqlite3.Connection, progress: Progress) -> None:
    """The caller holds a transaction on `live`."""
    _add_people(live, source)
    _add_games(live, source, progress)
    for table in OWN_TABLES:
        _add_rows(live, source, table)
    present = set(map(tuple, live.execute("SELECT name, version FROM word_lists")))
    _add_lists(live, source, _lists_in_use(source) - present)


def take_back(
    live: sqlite3.Connection,
    before: sqlite3.Connection,
    after: sqlite3.Connection,
    progress: Progress,
) -> None:
    """Remove what a backup brought, unless it has been played on, and add what it displaced."""
    for game in _games(after):
        if not any(_is_same(game, twin) for twin in _twins(before, game)):
            for twin in _twins(live, game):
                if _is_same(game, twin):
                    live.execute("DELETE FROM matches WHERE id = ?", (twin["id"],))
                    live.execute("DELETE FROM seats WHERE match = ?", (twin["id"],))
    for table in ("people", *OWN_TABLES):
        _remove_rows(live, table, _rows(after, table) - _rows(before, table))
    _let_go_again(live, before)
    were, became = _lists_in_use(before), _lists_in_use(after)
    query = "UPDATE word_lists SET in_use = 0 WHERE name = ? AND version = ?"
    live.executemany(query, became - were)
    _add_lists(live, before, were - became)
    add_contents(live, before, progress)
    _keep_those_who_played(live, after)


def _games(store: sqlite3.Connection) -> Iterator[sqlite3.Row]:
    """Yield, in their order, all but the games that were only set up."""
    rows = store.execute("SELECT * FROM matches WHERE sequence IS NULL").fetchall()
    games, _ = load_games(rows, StoredLists.on(store))
    untouched = {game.loaded_from for game in games if _is_untouched(game)}
    yield from (row for row in rows if (row["id"], row["revision"]) not in untouched)
    yield from store.execute("SELECT * FROM matches WHERE sequence NOT NULL ORDER BY sequence")


def _is_untouched(game: Game) -> bool:
    return not (game.worth_keeping or game.match.helps or game.notes or game.draft.symbols)


def _twins(store: sqlite3.Connection, game: sqlite3.Row) -> list[sqlite3.Row]:
    """Find the same game at any stage. Two windows may have played it on in different ways."""
    query = "SELECT * FROM matches INDEXED BY by_start WHERE started = ? AND mode = ? AND rules = ?"
    return store.execute(query, (game["started"], game["mode"], game["rules"])).fetchall()


def _is_same(one: sqlite3.Row, other: sqlite3.Row) -> bool:
    return (one["turns"], one["outcome"]) == (other["turns"], other["outcome"])


def _leads_to(first: sqlite3.Row, second: sqlite3.Row) -> bool:
    """Say whether `second` is the game `first` as it stood, or played on from there."""
    if first["outcome"]:
        return _is_same(first, second)
    return str(second["turns"]).startswith(str(first["turns"]))


def _add_people(live: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """Someone who is here keeps their name, and stays joined or apart as they are."""
    here = {each.id: each for each in load_people(live)}
    for person in load_people(source):
        if known := here.get(person.id):
            role = max(known.role, person.role, key=list(Role).index)
            name, face = known.name or person.name, known.face or person.face
            person = known._replace(name=name, face=face, role=role)
        here[person.id] = person
    for person in here.values():
        joined_to = person.joined_to and here.get(person.joined_to)
        if joined_to and joined_to.joined_to:
            person = person._replace(joined_to=joined_to.joined_to)
        save_person(live, person)


def _add_games(live: sqlite3.Connection, source: sqlite3.Connection, progress: Progress) -> None:
    (count,) = source.execute("SELECT count(*) FROM matches").fetchone()
    (touched,) = source.execute("SELECT ifnull(max(touched), 0) FROM matches").fetchone()
    added: list[tuple[float, int]] = []
    for done, game in enumerate(_games(source)):
        progress(done / count)
        twins = _twins(live, game)
        if not (here := next((twin for twin in twins if _leads_to(game, twin)), None)):
            behind = next((twin for twin in twins if _leads_to(twin, game)), None)
            # An added game in progress does not take the place of the one on the board.
            changes = {"touched": game["touched"] - touched, "writer": None, "sequence": None}
            number = _insert_game(live, dict(game) | changes, behind)
            added += [(game["started"], number)] if game["sequence"] else []
        else:
            number = here["id"]
            if here["profile"] == NOBODY != game["profile"]:
                live.execute(
                    "UPDATE matches SET profile = ? WHERE id = ?", (game["profile"], number)
                )
        _add_seats(live, source, game["id"], number, with_results=not here)
    if added:
        _put_in_order(live, added)


def _insert_game(
    live: sqlite3.Connection, game: dict[str, Any], replacing: sqlite3.Row | None
) -> int:
    """A game that comes back keeps its number, which the export shows."""
    if replacing:
        game["id"], game["profile"] = replacing["id"], replacing["profile"] or game["profile"]
    elif live.execute("SELECT 1 FROM matches WHERE id = ?", (game["id"],)).fetchone():
        game["id"] = None
    names, slots = ", ".join(game), ", ".join("?" * len(game))
    query = f"INSERT OR REPLACE INTO matches ({names}) VALUES ({slots})"
    return live.execute(query, tuple(game.values())).lastrowid or 0


def _add_seats(
    live: sqlite3.Connection, source: sqlite3.Connection, game: int, number: int, with_results: bool
) -> None:
    """Someone who had let the game go has it again, if they have it in `source`."""
    results = ", points = ?5, helped = ?6, cracked_in = ?7" if with_results else ""
    query = f"""
        INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (match, place, person) DO UPDATE SET hidden = min(hidden, ?8){results}
    """
    for seat in source.execute("SELECT * FROM seats WHERE match = ?", (game,)):
        live.execute(query, (number, *seat[1:]))


def _put_in_order(live: sqlite3.Connection, added: list[tuple[float, int]]) -> None:
    """Each store's games keep their order, and the two are interleaved by when they began."""
    query = "SELECT started, id FROM matches WHERE sequence NOT NULL ORDER BY sequence"
    merged = heapq.merge(map(tuple, live.execute(query).fetchall()), added)
    query = "UPDATE matches SET sequence = ?1 WHERE id = ?2 AND sequence IS NOT ?1"
    live.executemany(query, enumerate((game for _, game in merged), 1))


def _add_rows(live: sqlite3.Connection, source: sqlite3.Connection, table: str) -> None:
    """The best stars stand. Otherwise a row that is here stays as it is."""
    query = f"SELECT * FROM {table} WHERE profile != {NOBODY} ORDER BY rowid"
    rows = source.execute(query).fetchall()
    if table == "ratings":
        # The last is the one in force, so older ones must not come after it.
        here = live.execute(query).fetchall()
        known = {(row["profile"], row["started"]) for row in here}
        if rows := [row for row in rows if (row["profile"], row["started"]) not in known]:
            rows = list(heapq.merge(here, rows, key=lambda row: row["started"]))
            live.execute("DELETE FROM ratings")
    best = "(profile, step) DO UPDATE SET stars = max(stars, excluded.stars)"
    for row in rows:
        slots = ", ".join("?" * len(row))
        conflict = best if table == "journey" else "DO NOTHING"
        live.execute(f"INSERT INTO {table} VALUES ({slots}) ON CONFLICT {conflict}", tuple(row))


def _lists_in_use(store: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(map(tuple, store.execute("SELECT name, version FROM word_lists WHERE in_use")))


def _add_lists(
    live: sqlite3.Connection, source: sqlite3.Connection, to_use: set[tuple[str, str]]
) -> None:
    """Every list is kept, since a game may need it. One whose name is taken gets a number."""
    taken = StoredLists.on(live).imported()
    names = {name.removesuffix(REPEATS) for name, _ in to_use}
    free = {name: free_list_name(live, name) if name in taken else name for name in names}
    query = "SELECT name, version, size, guesses_needed, words FROM word_lists"
    for name, version, *contents in source.execute(query):
        query = "INSERT OR IGNORE INTO word_lists VALUES (?, ?, 0, ?, ?, ?)"
        live.execute(query, (name, version, *contents))
        if (name, version) in to_use:
            plain = name.removesuffix(REPEATS)
            query = "INSERT OR REPLACE INTO word_lists VALUES (?, ?, 1, ?, ?, ?)"
            live.execute(query, (free[plain] + name.removeprefix(plain), version, *contents))


def _rows(store: sqlite3.Connection, table: str) -> set[tuple[Any, ...]]:
    whose = "" if table == "people" else f"WHERE profile != {NOBODY}"
    return set(map(tuple, store.execute(f"SELECT * FROM {table} {whose}")))


def _remove_rows(live: sqlite3.Connection, table: str, rows: set[tuple[Any, ...]]) -> None:
    for number, *row in live.execute(f"SELECT rowid, * FROM {table}").fetchall():
        if tuple(row) in rows:
            live.execute(f"DELETE FROM {table} WHERE rowid = ?", (number,))


def _let_go_again(live: sqlite3.Connection, before: sqlite3.Connection) -> None:
    """The backup may have given someone back a shared game that they had erased."""
    query = f"""
        SELECT * FROM matches
        WHERE profile = {NOBODY} OR id IN (SELECT match FROM seats WHERE hidden)
    """
    for game in before.execute(query):
        for twin in _twins(live, game):
            live.execute(
                "UPDATE matches SET profile = ? WHERE id = ?", (game["profile"], twin["id"])
            )
            query = "SELECT ?, person FROM seats WHERE match = ? AND hidden"
            hidden = before.execute(query, (twin["id"], game["id"]))
            live.executemany("UPDATE seats SET hidden = 1 WHERE match = ? AND person = ?", hidden)


def _keep_those_who_played(live: sqlite3.Connection, after: sqlite3.Connection) -> None:
    """Someone who came with the backup stays if they have played or learnt anything since."""
    active = {person for (person,) in live.execute("SELECT DISTINCT person FROM seats")}
    for table in ("matches", "journey", "ratings"):
        attempted = "WHERE sequence NOT NULL" if table == "matches" else ""
        active.update(
            row[0] for row in live.execute(f"SELECT DISTINCT profile FROM {table} {attempted}")
        )
    here, came = {each.id for each in load_people(live)}, load_people(after)
    active.update(each.joined_to for each in came if each.id in active)
    for person in came:
        if person.id in active - here:
            save_person(live, person)
    for table in ("matches", *OWN_TABLES):
        live.execute(
            f"DELETE FROM {table} WHERE profile AND profile NOT IN (SELECT id FROM people)"
        )
