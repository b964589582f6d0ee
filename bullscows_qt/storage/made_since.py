"""An undo carries all that was made since an erase, a removal or a restore into its safety copy.

Three stores are compared: `before` the act, just `after` it, and `now`. Whatever differs between
the last two was made since. It is written into `before`, which then is the store without that act.
"""

import sqlite3
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, NamedTuple

from ..game.players import LONGEST_NAME
from ..game.profiles import Profile
from ..word_lists.lists import REPEATS
from .database import transaction
from .profiles import load_profiles, save_profile
from .schema import EVERYONE, PROFILE_TABLES
from .word_lists import free_list_name, stop_using

_TABLES_BESIDE_GAMES = [table for table in PROFILE_TABLES if table != "matches"]
_PLAY = ("setup", "turns", "outcome", "draft", "notes", "resumable")
"""These columns of a game change when it is played."""

_Columns = dict[str, Any]


class After(NamedTuple):
    """This describes the store just after the act."""

    connection: sqlite3.Connection
    is_emptied: Callable[[str, int], bool]
    """It says, of a table and a profile, whether those rows of `connection` count as gone."""


class Carried(NamedTuple):
    """This says what became of the players."""

    ids: dict[int, int]
    """It gives the new ID of each of today's players who stays."""
    renamed: dict[str, str]
    """It gives the new name of each returning player whose own was taken meanwhile."""


class _Made(NamedTuple):
    """One of today's players has made these games and rows since the act."""

    player: Profile
    was: Profile | None
    """It is None for a player who was added since."""
    games: list[int]
    rows: dict[str, list[_Columns]]

    @property
    def is_anything(self) -> bool:
        return self.player != self.was or bool(self.games) or any(self.rows.values())


def carry_into(before: sqlite3.Connection, after: After, now: sqlite3.Connection) -> Carried:
    # All the comparing comes first, since `after` may be reading from `before`.
    were = {each.id: each for each in load_profiles(after.connection)}
    made = [_made_by(each, were.get(each.id), after, now) for each in load_profiles(now)]
    lists = _changed_lists(after, now)
    with transaction(before):
        carried = _carry_players(before, made, now)
        for each in made:
            if profile := carried.ids.get(each.player.id):
                _carry_rows(before, each.rows, profile)
        _carry_games(before, now, [game for each in made for game in each.games], carried.ids)
        _carry_lists(before, now, lists)
    return carried


def forget_discarded(before: sqlite3.Connection, after: After, now: sqlite3.Connection) -> None:
    """Delete the games without a guess that have been discarded since, lest they come back."""
    query = "SELECT id, started, profile FROM matches WHERE resumable AND sequence IS NULL"
    for game in after.connection.execute(query).fetchall():
        if not after.is_emptied("matches", game["profile"]) and not _same_game(now, game):
            query = "DELETE FROM matches WHERE id = ? AND started = ? AND sequence IS NULL"
            before.execute(query, (game["id"], game["started"]))


def _made_by(player: Profile, was: Profile | None, after: After, now: sqlite3.Connection) -> _Made:
    rows = {}
    for table in _TABLES_BESIDE_GAMES:
        gone = after.is_emptied(table, player.id)
        old = [] if gone else _rows(after.connection, table, player.id)
        rows[table] = _without(_rows(now, table, player.id), old)
    games, gone = [], after.is_emptied("matches", player.id)
    for game in now.execute("SELECT * FROM matches WHERE +profile = ?", (player.id,)):
        if gone or _was_played(game, _same_game(after.connection, game)):
            games.append(game["id"])
    return _Made(player, was, games, rows)


def _was_played(game: sqlite3.Row, old: sqlite3.Row | None) -> bool:
    """Renaming a player changes no revision, and saving an idle game changes only that."""
    if old is None:
        return True
    return old["revision"] != game["revision"] and any(old[name] != game[name] for name in _PLAY)


def _carry_players(
    before: sqlite3.Connection, made: list[_Made], now: sqlite3.Connection
) -> Carried:
    """There may be more players afterwards than can be added, since nobody is turned away."""
    earlier = {each.id: each for each in load_profiles(before)}
    before.executemany("INSERT OR IGNORE INTO profiles VALUES (?, ?, ?)", earlier.values())
    ids = _pair_players(before, made, now)
    wanted: dict[int, Profile] = {}
    for each in made:
        player, was = each.player, each.was
        if was and (old := earlier.get(ids.get(player.id, EVERYONE))):
            name = player.name if player.name != was.name or not old.name else old.name
            face = player.face if player.face != was.face else old.face
            wanted[old.id] = Profile(old.id, name, face)
        elif each.is_anything:
            ids[player.id] = number = max(player.id, max([*earlier, *wanted]) + 1)
            wanted[number] = player._replace(id=number)
            before.execute("INSERT INTO profiles VALUES (?, '', ?)", (number, player.face))
    # Today's players keep their names, so it is a returning player who gives way.
    players = wanted | {number: each for number, each in earlier.items() if number not in wanted}
    renamed, taken = {}, set()
    for number, player in players.items():
        if player.name and player.name.casefold() in taken:
            in_use = {each.name.casefold() for each in players.values()}
            name = next(n for n in _numbered(player.name) if n.casefold() not in in_use)
            renamed[player.name], players[number] = name, player._replace(name=name)
        taken.add(players[number].name.casefold())
    _save_players(before, earlier, players)
    return Carried(ids, renamed)


def _pair_players(
    before: sqlite3.Connection, made: list[_Made], now: sqlite3.Connection
) -> dict[int, int]:
    """Find today's players in `before`. A row number may be a stranger's after a restore."""

    def shares_a_game(profile: int) -> bool:
        games = now.execute("SELECT id, started FROM matches WHERE +profile = ?", (profile,))
        return any((old := _same_game(before, g)) and old["profile"] == profile for g in games)

    clues: list[Callable[[Profile, Profile], bool]] = [
        lambda was, old: was.id == old.id and was.name == old.name,
        lambda was, old: was.id == old.id and shares_a_game(was.id),
        lambda was, old: was.name.casefold() == old.name.casefold(),
        lambda was, old: was.id == old.id and not (was.name and old.name),
    ]
    ids: dict[int, int] = {}
    earlier = load_profiles(before)
    for is_the_same in clues:
        for was in (each.was for each in made if each.was):
            for old in earlier:
                if was.id not in ids and old.id not in ids.values() and is_the_same(was, old):
                    ids[was.id] = old.id
    return ids


def _numbered(name: str) -> Iterator[str]:
    return (f"{name[: LONGEST_NAME - 3].rstrip()} {number}" for number in count(2))


def _save_players(
    before: sqlite3.Connection, earlier: dict[int, Profile], players: dict[int, Profile]
) -> None:
    changed = [each for number, each in players.items() if each != earlier.get(number)]
    # Two players may have swapped names, so each is first moved out of the other's way.
    for player in changed:
        if player.name and player.id in earlier and player.name != earlier[player.id].name:
            save_profile(
                before, player._replace(name=f"\N{OBJECT REPLACEMENT CHARACTER}{player.id}")
            )
    for player in changed:
        if player.name:
            save_profile(before, player)


def _carry_rows(before: sqlite3.Connection, rows: dict[str, list[_Columns]], profile: int) -> None:
    stars = {row["step"]: row["stars"] for row in _rows(before, "journey", profile)}
    for table, made in rows.items():
        # A row that is there already keeps its place: the last of the ratings is the one in force.
        for row in _without(made, _rows(before, table, profile)):
            if table != "journey" or row["stars"] > stars.get(row["step"], 0):
                _insert(before, table, row | {"profile": profile})


def _carry_games(
    before: sqlite3.Connection, now: sqlite3.Connection, games: list[int], ids: dict[int, int]
) -> None:
    """The games come after all the earlier ones, and keep their order among themselves."""
    query = "SELECT ifnull(max(id), 0), ifnull(max(sequence), 0), ifnull(max(touched), 0)"
    last_id, last_sequence, last_touched = before.execute(f"{query} FROM matches").fetchone()
    for number in sorted(games):
        game = dict(now.execute("SELECT * FROM matches WHERE id = ?", (number,)).fetchone())
        old = _same_game(before, game)
        if old and _leads_to(game, old) and not _leads_to(old, game):
            continue
        game["profile"] = ids[game["profile"]]
        game["touched"] += last_touched
        game["sequence"] = game["sequence"] and game["sequence"] + last_sequence
        if not (old and _leads_to(old, game)):
            game["id"] = last_id = max(number, last_id + 1)
        elif _leads_to(game, old):
            game["sequence"] = old["sequence"]
        _insert(before, "matches", game)
        before.execute("DELETE FROM results WHERE match = ?", (game["id"],))
        for result in now.execute("SELECT * FROM results WHERE match = ?", (number,)):
            _insert(before, "results", dict(result) | {"match": game["id"]})
    graded = now.execute("SELECT cost, id, started, turns FROM matches WHERE cost NOT NULL")
    query = "UPDATE matches SET cost = ? WHERE id = ? AND started = ? AND turns = ? AND cost ISNULL"
    before.executemany(query, graded)


def _leads_to(first: sqlite3.Row | _Columns, second: sqlite3.Row | _Columns) -> bool:
    """Say whether `second` is the game `first` as it stood, or played on from there."""
    if first["outcome"]:
        return (first["turns"], first["outcome"]) == (second["turns"], second["outcome"])
    return bool(second["turns"].startswith(first["turns"]))


def _changed_lists(after: After, now: sqlite3.Connection) -> list[tuple[str, str, int]]:
    query = "SELECT name, version, in_use FROM word_lists"
    gone = after.is_emptied("word_lists", EVERYONE)
    old = set() if gone else set(map(tuple, after.connection.execute(query)))
    return [row for row in map(tuple, now.execute(query)) if row not in old]


def _carry_lists(
    before: sqlite3.Connection, now: sqlite3.Connection, changed: list[tuple[str, str, int]]
) -> None:
    """A list that came with a backup stays, though out of use, since a game may need it."""
    known = set(map(tuple, now.execute("SELECT name, version FROM word_lists")))
    displaced = {
        name: stop_using(before, name)
        for name in {name.removesuffix(REPEATS) for name, _, in_use in changed if in_use}
    }
    for row in now.execute("SELECT name, version, 0, size, guesses_needed, words FROM word_lists"):
        before.execute("INSERT OR IGNORE INTO word_lists VALUES (?, ?, ?, ?, ?, ?)", row)
    before.executemany(
        "UPDATE word_lists SET in_use = ?3 WHERE name = ?1 AND version = ?2", changed
    )
    # A list whose name was taken while it was away comes back under another.
    for name, versions in displaced.items():
        if known.isdisjoint(versions.items()):
            free = free_list_name(before, name)
            for old, version in versions.items():
                query = """
                    INSERT OR REPLACE INTO word_lists SELECT ?, version, 1, size, guesses_needed,
                    words FROM word_lists WHERE name = ? AND version = ?
                """
                before.execute(query, (free + old.removeprefix(name), old, version))


def _same_game(connection: sqlite3.Connection, game: sqlite3.Row | _Columns) -> sqlite3.Row | None:
    query = "SELECT * FROM matches WHERE id = ? AND started = ?"
    found: sqlite3.Row | None = connection.execute(query, (game["id"], game["started"])).fetchone()
    return found


def _rows(connection: sqlite3.Connection, table: str, profile: int) -> list[_Columns]:
    """The rows come in the order of their writing, with no owner, so that they can be compared."""
    query = f"SELECT * FROM {table} WHERE profile = ? ORDER BY rowid"
    return [dict(row) | {"profile": None} for row in connection.execute(query, (profile,))]


def _without(rows: list[_Columns], others: list[_Columns]) -> list[_Columns]:
    known = {tuple(row.values()) for row in others}
    return [row for row in rows if tuple(row.values()) not in known]


def _insert(connection: sqlite3.Connection, table: str, row: _Columns) -> None:
    names, slots = ", ".join(row), ", ".join("?" * len(row))
    query = f"INSERT OR REPLACE INTO {table} ({names}) VALUES ({slots})"
    connection.execute(query, tuple(row.values()))
