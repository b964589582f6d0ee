"""Version 3 turns profiles and names into people. Like a script, it never changes once released."""

import hashlib
import heapq
import json
import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..progress import Progress
from .schema import OWN_TABLES

_FIRST_PROFILE = 1
_SHARED_SCREEN = {"versus", "party", "race"}
_WITH_SEATS = {"computer", "duel", "live duel", "live race", "challenge", "score to beat"}
_FINISHING = """
    DROP TABLE results;
    DROP TABLE profiles;
    CREATE INDEX by_rules
        ON matches (profile, mode, rules, sequence, record, outcome, charged, cost, seconds)
        WHERE sequence IS NOT NULL;
    CREATE INDEX by_sequence ON matches (sequence, profile) WHERE sequence IS NOT NULL
"""
_AT_A_TIME = 2_000


def make_people(db: sqlite3.Connection, known: Mapping[int, int], progress: Progress) -> None:
    """The IDs come from the contents, so an old backup gives the same people as its store does."""
    owners, names = _make_players(db, known)
    _order_all_games(db, owners)
    _move_rows(db, owners)
    people = _People(db, names)
    (last,) = db.execute("SELECT ifnull(max(id), 0) FROM matches").fetchone()
    query = "SELECT id, mode, CAST(setup AS BLOB), profile FROM matches WHERE id > ? ORDER BY id"
    done = 0
    while rows := db.execute(f"{query} LIMIT {_AT_A_TIME}", (done,)).fetchall():
        progress(done / last)
        for game, mode, text, owner in rows:
            # A game that cannot be read is left as it is, and is reported when it is opened.
            with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
                _rewrite(db, people, game, mode, text, owner)
        done = rows[-1][0]
    for statement in _FINISHING.split(";"):
        db.execute(statement)


def _id(*parts: object) -> int:
    digest = hashlib.sha256(ascii(parts).encode()).digest()
    return int.from_bytes(digest[:8], "big") >> 2 or 1


def _make_players(
    db: sqlite3.Connection, known: Mapping[int, int]
) -> tuple[dict[int, int], dict[str, int]]:
    """Return the new ID of each profile, and of each player's name."""
    profiles = {row[0]: row[1:] for row in db.execute("SELECT id, name, face FROM profiles")}
    # Whoever played alone had no row, and damage may have taken another's.
    for table in ("matches", *OWN_TABLES):
        query = f"SELECT DISTINCT profile FROM {table} WHERE typeof(profile) = 'integer'"
        for (number,) in db.execute(f"{query} AND profile > 0"):
            profiles.setdefault(number, ("", None))
    query = "SELECT profile, min(id), started FROM matches WHERE sequence NOT NULL GROUP BY profile"
    first_games = {number: started for number, _, started in db.execute(query)}
    owners, names = {}, {}
    for number, (name, face) in sorted(profiles.items()):
        person = known.get(number) or _id("player", number, first_games.get(number, name))
        owners[number] = names[name.casefold()] = person
        row = person, name, face, number
        db.execute("INSERT INTO people VALUES (?, ?, ?, 'player', NULL, ?)", row)
    return owners, names


def _order_all_games(db: sqlite3.Connection, owners: Mapping[int, int]) -> None:
    """Each profile had its own order of games. A game that is shared needs one order for all."""
    if len(owners) < 2:
        return
    query = "SELECT profile, started, id FROM matches WHERE sequence NOT NULL ORDER BY sequence"
    orders = defaultdict(list)
    for number, started, game in db.execute(query):
        orders[number].append((started if isinstance(started, float) else 0.0, game))
    merged = enumerate((game for _, game in heapq.merge(*orders.values())), 1)
    db.executemany("UPDATE matches SET sequence = ? WHERE id = ?", merged)


def _move_rows(db: sqlite3.Connection, owners: Mapping[int, int]) -> None:
    # Version 1 kept the window's place among the player's settings.
    query = "UPDATE OR IGNORE settings SET profile = 0 WHERE profile = ? AND name = 'geometry'"
    db.execute(query, (_FIRST_PROFILE,))
    db.execute("DELETE FROM settings WHERE name = 'has_won'")
    for number, person in owners.items():
        for table in ("matches", *OWN_TABLES):
            db.execute(f"UPDATE {table} SET profile = ? WHERE profile = ?", (person, number))
        query = "UPDATE settings SET value = ? WHERE name = 'last_profile' AND value = ?"
        db.execute(query, (str(person), str(number)))


class _People:
    """A name in an old game stands for the player who has it, or else for a guest."""

    def __init__(self, db: sqlite3.Connection, players: Mapping[str, int]) -> None:
        self._db = db
        self._players = players
        self._visitors: dict[tuple[str, str], int] = {}

    def player(self, name: str) -> int:
        return self._players.get(name.casefold(), 0)

    def visitor(self, role: str, name: str) -> int:
        if (key := (role, name.casefold())) not in self._visitors:
            row = _id(*key), name, role
            self._db.execute("INSERT INTO people VALUES (?, ?, NULL, ?, NULL, NULL)", row)
            self._visitors[key] = row[0]
        return self._visitors[key]


def _rewrite(
    db: sqlite3.Connection, people: _People, game: int, mode: str, text: bytes, owner: int
) -> None:
    has_seats = mode in _SHARED_SCREEN or mode in _WITH_SEATS
    if not has_seats and b'"hinted_at"' not in text:
        return
    setup = json.loads(text)
    if "helps" not in setup:
        setup["helps"] = _helps(mode, setup)
    if has_seats:
        _seat(db, people, game, mode, setup, owner)
    rewritten = json.dumps(setup, separators=(",", ":"))
    db.execute("UPDATE matches SET setup = ? WHERE id = ?", (rewritten, game))


def _helps(mode: str, setup: dict[str, Any]) -> list[tuple[int, int, str]]:
    """Version 1 kept the moves that had a hint, and one flag for everyone's other help."""
    count = len(setup["players"])
    turns = [(setup["round"] + turn) % count for turn in range(count)]
    if mode == "party" and setup["typed_secret"]:
        del turns[0]  # The host does not guess.
    hints = [(turns[move % len(turns)], move, "hint") for move in setup.pop("hinted_at")]
    people = [place for place, (_, _, level) in enumerate(setup["players"]) if not level]
    nudges = [(place, 0, "nudge") for place in people] if setup.pop("aided") else []
    return sorted(hints + nudges)


def _seat(
    db: sqlite3.Connection, people: _People, game: int, mode: str, setup: dict[str, Any], owner: int
) -> None:
    query = "SELECT who, level, points, helped, cracked_in FROM results WHERE match = ?"
    results = {(row[0], row[1]): row[2:] for row in db.execute(query, (game,))}
    for place, (name, members, level) in enumerate(setup["players"]):
        if level:
            person = 0
        elif place in setup.get("remote", ()):
            person = people.visitor("friend", name)
        elif name and (mode in _SHARED_SCREEN or mode == "duel"):
            person = people.player(name) or people.visitor("guest", name)
        else:
            person = owner
        member_people = [people.player(member) for member in members]
        setup["players"][place] = [name, members, level, person, member_people]
        result = results.get((name.casefold(), level or ""), (None, False, None))
        seats = [(person, *result), *((each, None, False, None) for each in member_people if each)]
        db.executemany(
            "INSERT OR IGNORE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)",
            [(game, place, who, level, *rest) for who, *rest in seats],
        )
