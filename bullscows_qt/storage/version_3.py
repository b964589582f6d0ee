"""Version 3 turns profiles and names into people. Like a script, it never changes once released."""

import heapq
import json
import random
import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from ..first_use import OnFirstUse
from ..progress import Progress
from .schema import LENGTH_AND_LIST
from .stored_json import read_json

if TYPE_CHECKING:
    import hashlib
else:
    hashlib = OnFirstUse("hashlib")

_OWN_TABLES = ("known_ids", "settings", "journey", "ratings", "techniques", "slips")
_BY_NAME = {"duel", "versus", "party", "race"}
_WITH_SEATS = {*_BY_NAME, "computer", "live duel", "live race", "challenge", "score to beat"}
_NO_RESULT = None, False, None
_FINISHING = f"""
    DROP TABLE results;
    DROP TABLE profiles;
    CREATE INDEX by_person ON seats (person, hidden, match);
    CREATE INDEX by_list ON matches ({LENGTH_AND_LIST}, id, profile, sequence) WHERE kind = 'words';
    CREATE INDEX by_start ON matches (started);
    CREATE INDEX by_rules
        ON matches (profile, mode, rules, sequence, record, outcome, charged, cost, seconds)
        WHERE sequence IS NOT NULL;
    CREATE INDEX by_sequence ON matches (sequence, profile) WHERE sequence IS NOT NULL
"""
_AT_A_TIME = 2_000
_compact_json = json.JSONEncoder(separators=(",", ":")).encode


class Provenance(NamedTuple):
    """This helps to give the people in an old backup the IDs that they have already."""

    known: Mapping[str, int] = {}
    """It is what `former_people` gives for the store that the backup was made from."""
    made: float | None = None
    """The time of the backup stands in for that of its first game, if it has none."""


def make_people(db: sqlite3.Connection, provenance: Provenance, progress: Progress) -> None:
    people = _People(db, provenance)
    _move_own_rows(db, people.owners)
    _move_games(db, people, lambda done: progress(0.85 * done))
    people.note()
    statements = _FINISHING.split(";")
    for done, statement in enumerate(statements, 1):
        db.execute(statement)
        progress(1 - 0.15 * (1 - done / len(statements)))


def former_people(store: sqlite3.Connection) -> dict[str, int]:
    """Say which person each profile and each name became when this store was migrated."""
    query = "SELECT CAST(value AS TEXT) FROM settings WHERE profile = 0 AND name = 'former_people'"
    (text,) = store.execute(query).fetchone() or ("",)
    return read_json(text, dict[str, int], {})


def is_earlier_copy(old: sqlite3.Connection, store: sqlite3.Connection) -> bool:
    """Say whether some profile in `old` has a game that the person it became has in `store`."""
    known = former_people(store)
    query = "SELECT 1 FROM matches INDEXED BY by_start WHERE started = ? AND profile = ?"
    has_profiles = old.execute("PRAGMA user_version").fetchone()[0] > 1
    games = old.execute(f"SELECT started, {'profile' if has_profiles else 1} FROM matches")
    return bool(known) and any(
        store.execute(query, (started, known.get(f"profile {number}"))).fetchone()
        for started, number in games
    )


class _People:
    """A name in an old game stands for the player who has it, or else for a guest."""

    def __init__(self, db: sqlite3.Connection, provenance: Provenance) -> None:
        self._db = db
        self._known = provenance.known
        # Copies of one store then give the same IDs, and no other store does.
        query = "SELECT started FROM matches WHERE guesses OR outcome NOT NULL ORDER BY id"
        first = db.execute(f"{query} LIMIT 1").fetchone()
        self._seed: object = (
            first[0] if first else provenance.made or random.SystemRandom().random()
        )
        self._ids: dict[str, int] = {}
        self._players: dict[str, int] = {}
        self.owners: dict[int, int] = {}
        """It gives the person that each profile has become."""
        for number, (name, face) in sorted(self._profiles().items()):
            keys = [f"profile {number}", *[f"guest {name.casefold()}"] * bool(name)]
            person = self._add(keys, name, face, "player")
            self.owners[number] = self._players[name.casefold()] = person

    def player(self, name: str) -> int:
        return self._players.get(name.casefold(), 0)

    def called(self, name: str, role: str) -> int:
        """A guest's name gives the player who has it, if there is one."""
        key = f"{role} {name.casefold()}"
        return self._ids.get(key) or self._add([key], name, None, role)

    def note(self) -> None:
        """An empty store names its first player, so that two windows cannot each make one."""
        query = "INSERT OR REPLACE INTO settings VALUES ('former_people', ?, 0)"
        self._db.execute(
            query, (json.dumps(self._ids or {"profile 1": self._new_id("profile 1")}),)
        )

    def _new_id(self, key: str) -> int:
        digest = hashlib.sha256(ascii((self._seed, key)).encode()).digest()
        return int.from_bytes(digest[:8], "big") >> 2 or 1

    def _add(self, keys: list[str], name: str, face: str | None, role: str) -> int:
        taken = set(self._ids.values()) if self._known else ()
        known = (self._known[key] for key in keys if key in self._known)
        person = next((each for each in known if each not in taken), self._new_id(keys[0]))
        query = "INSERT OR IGNORE INTO people VALUES (?, ?, ?, ?, NULL)"
        self._db.execute(query, (person, name, face, role))
        self._ids.update(dict.fromkeys(keys, person))
        return person

    def _profiles(self) -> dict[int, tuple[str, str | None]]:
        """Whoever played alone had no row, and damage may have taken another's."""
        rows = self._db.execute("SELECT id, name, face FROM profiles")
        profiles = {number: (name, face) for number, name, face in rows}
        for table in ("matches", *_OWN_TABLES):
            query = f"SELECT DISTINCT profile FROM {table} WHERE typeof(profile) = 'integer'"
            for (number,) in self._db.execute(f"{query} AND profile > 0"):
                profiles.setdefault(number, ("", None))
        return profiles


def _move_own_rows(db: sqlite3.Connection, owners: Mapping[int, int]) -> None:
    # Version 1 kept the window's place among the player's settings.
    db.execute("UPDATE OR IGNORE settings SET profile = 0 WHERE profile = 1 AND name = 'geometry'")
    db.execute("DELETE FROM settings WHERE name = 'has_won' OR profile AND name = 'geometry'")
    # Only a player who had tried the old warning, and turned it off again, has "off" stored.
    db.execute(
        "UPDATE settings SET name = 'check_rows', value = 'false'"
        " WHERE name = 'checking' AND value = ?",
        ('"off"',),
    )
    db.execute("DELETE FROM settings WHERE name IN ('checking', 'show_notes')")
    for number, person in owners.items():
        for table in _OWN_TABLES:
            db.execute(f"UPDATE {table} SET profile = ? WHERE profile = ?", (person, number))
        query = "UPDATE settings SET value = ? WHERE name = 'last_profile' AND value = ?"
        db.execute(query, (str(person), str(number)))


def _one_order(db: sqlite3.Connection) -> dict[int, int]:
    """Each profile had its own order of games. A game that is shared needs one order for all."""
    query = "SELECT profile, started, id FROM matches WHERE sequence NOT NULL ORDER BY sequence"
    orders = defaultdict(list)
    for number, started, game in db.execute(query):
        orders[number].append((started if isinstance(started, float) else 0.0, game))
    return {game: place for place, (_, game) in enumerate(heapq.merge(*orders.values()), 1)}


def _move_games(db: sqlite3.Connection, people: _People, progress: Progress) -> None:
    order = _one_order(db)
    (last,) = db.execute("SELECT ifnull(max(id), 0) FROM matches").fetchone()
    # Damage can leave text that is not UTF-8, which must not stop the rest.
    query = "SELECT id, CAST(mode AS BLOB), CAST(setup AS BLOB), profile FROM matches WHERE id > ?"
    done = 0
    while rows := db.execute(f"{query} ORDER BY id LIMIT {_AT_A_TIME}", (done,)).fetchall():
        progress(done / last)
        results, done = _results(db, done, rows[-1][0]), rows[-1][0]
        games, seats = [], list[tuple[object, ...]]()
        for game, stored_mode, text, profile in rows:
            owner, rewritten = people.owners.get(profile, 0), None
            # A game that cannot be read is left as it is, and is reported when it is opened.
            with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
                if (mode := stored_mode.decode()) in _WITH_SEATS or b'"hinted_at"' in text:
                    setup = json.loads(text)
                    if "helps" not in setup:
                        setup["helps"] = _helps(mode, setup)
                    if mode in _WITH_SEATS:
                        _identify(people, mode, setup, owner)
                        seats += [(game, *seat) for seat in _seats(setup, results[game])]
                    rewritten = _compact_json(setup)
            games.append((owner, order.get(game), rewritten, game))
        change = "UPDATE matches SET profile = ?, sequence = ?, setup = ifnull(?, setup)"
        db.executemany(f"{change} WHERE id = ?", games)
        db.executemany("INSERT OR IGNORE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)", seats)


def _results(db: sqlite3.Connection, after: int, last: int) -> dict[int, dict[Any, Any]]:
    """Give each game's results, by the name and the level that they were kept under."""
    results: dict[int, dict[Any, Any]] = defaultdict(dict)
    query = "SELECT match, who, level, points, helped, cracked_in FROM results"
    for game, who, level, *result in db.execute(
        f"{query} WHERE match > ? AND match <= ?", (after, last)
    ):
        results[game][who, level] = result
    return results


def _helps(mode: str, setup: dict[str, Any]) -> list[tuple[int, int, str]]:
    """Version 1 kept the moves that had a hint, and one flag for everyone's other help."""
    hinted_at, aided = setup.pop("hinted_at"), setup.pop("aided")
    if not hinted_at and not aided:
        return []
    count = len(setup["players"])
    turns = [(setup["round"] + turn) % count for turn in range(count)]
    if mode == "party" and setup["typed_secret"]:
        del turns[0]  # The host does not guess.
    hints = [(turns[move % len(turns)], move, "hint") for move in hinted_at]
    people = [place for place, (_, _, level) in enumerate(setup["players"]) if not level]
    return sorted(hints + [(place, 0, "nudge") for place in people if aided])


def _identify(people: _People, mode: str, setup: dict[str, Any], owner: int) -> None:
    """Add to each player who they are, and who the members of their team are."""
    for place, (name, members, level) in enumerate(setup["players"]):
        if level:
            person = 0
        elif place in setup.get("remote", ()):
            person = people.called(name, "friend")
        else:
            person = people.called(name, "guest") if name and mode in _BY_NAME else owner
        setup["players"][place] += [person, [people.player(member) for member in members]]


def _seats(setup: dict[str, Any], results: Mapping[Any, Any]) -> list[tuple[object, ...]]:
    seats: list[tuple[object, ...]] = []
    for place, (name, _, level, person, members) in enumerate(setup["players"]):
        result = results.get((name.casefold(), level or ""), _NO_RESULT)
        seats.append((place, person, level, *result))
        seats += [(place, member, None, *_NO_RESULT) for member in members if member]
    return seats
