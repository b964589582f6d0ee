"""A game is stored as a row of `matches`, and `seats` says who played it and with what result."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from ..game.draft import Draft
from ..game.game import Game
from ..game.match import Match
from ..game.moves import Abandon, apply_move
from ..game.notes import Notes
from ..game.standing import category, charged_guesses, league_results
from ..rules import Rules
from ..rules.facts import Fact
from ..word_lists.lists import ListSource
from .database import transaction
from .match_format import read_match, write_setup, write_turns
from .renamed_list import rules_as_named_now
from .schema import MY_GAME
from .word_lists import keep_carried

_GAP = "_"
_NO_RESULT = None, False, None


class UnreadableGame(Exception):
    """A stored game cannot be replayed, through damage or a bug. Its row is left as it is."""


class Loaded(NamedTuple):
    """This holds the games that could be read, and an error for each one that could not."""

    games: list[Game]
    errors: list[UnreadableGame]


def save_game(connection: sqlite3.Connection, game: Game) -> None:
    """Save it in one transaction. If another window has changed the row, both games are kept."""
    # An open game is stored with what it would count as if the player never came back to it.
    if_left = apply_move(game.match, Abandon())
    values = columns_of(game) | {"charged": charged_guesses(if_left)}
    with transaction(connection):
        keep_carried(connection, game.match.rules.words)
        old = _own_row(connection, game)
        # Counts and not times, so that setting the clock back changes no order.
        values["touched"] = _next(connection, "touched", "resumable")
        values["revision"] = old["revision"] + 1 if old else 1
        values["sequence"] = _sequence(connection, game, old)
        values["rules"] = rules_as_named_now(connection, game.match.rules)
        if old:
            row = old["id"]
            assignments = ", ".join(f"{name} = :{name}" for name in values)
            query = f"UPDATE matches SET {assignments} WHERE id = :id"
            connection.execute(query, values | {"id": row})
        else:
            names, slots = ", ".join(values), ", ".join(f":{name}" for name in values)
            query = f"INSERT INTO matches (profile, {names}) VALUES (profile(), {slots})"
            row = connection.execute(query, values).lastrowid
        _save_seats(connection, row, if_left, game.attempted)


def forget_game(connection: sqlite3.Connection, game: Game) -> None:
    with transaction(connection):
        if old := _own_row(connection, game):
            connection.execute("DELETE FROM matches WHERE id = ?", (old["id"],))
            connection.execute("DELETE FROM seats WHERE match = ?", (old["id"],))


def save_cost(connection: sqlite3.Connection, game: Game, cost: float) -> None:
    with transaction(connection):
        if row := _own_row(connection, game, any_revision=True):
            connection.execute("UPDATE matches SET cost = ? WHERE id = ?", (cost, row["id"]))


def load_games(rows: Iterable[sqlite3.Row], lists: ListSource) -> Loaded:
    loaded = Loaded([], [])
    for row in rows:
        try:
            loaded.games.append(read_game(row, lists))
        except UnreadableGame as error:
            loaded.errors.append(error)
    return loaded


def read_game(row: sqlite3.Row, lists: ListSource) -> Game:
    try:
        match, logs = read_match(row, lists)
        rules, draft = match.rules, Draft.of(match.rules.length)
        for place, character in enumerate(row["draft"][: rules.length]):
            if character != _GAP:
                draft = draft.move_to(place).put(rules.typed(character))
        notes = _read_notes(row["notes"], rules)
        seconds = None if row["seconds"] is None else float(row["seconds"])
    except Exception as error:
        raise UnreadableGame(f"Game {row['id']} cannot be read") from error
    source = row["id"], row["revision"]
    return Game(
        match,
        draft,
        notes,
        not row["resumable"],
        row["started"],
        loaded_from=source,
        seconds=seconds,
        logs=logs,
    )


def _read_notes(text: str, rules: Rules) -> dict[int, Notes]:
    """Before store version 3, a board's notes were only a list of facts."""
    stored = msgspec.json.decode(text, type=dict[int, Notes | frozenset[Fact]], strict=False)
    notes = {board: n if isinstance(n, Notes) else Notes(n) for board, n in stored.items()}
    for each in notes.values():
        symbols = {fact.symbol for fact in each.facts | (each.pretend or set())}
        symbols.update(*(group.symbols for group in each.groups))
        counts = {group.count for group in each.groups}
        if symbols - set(range(rules.symbols)) or counts - set(range(rules.length + 1)):
            raise ValueError("the notes are not about a code of this game")
    return notes


def _own_row(
    connection: sqlite3.Connection, game: Game, any_revision: bool = False
) -> sqlite3.Row | None:
    """Return the row that this window wrote last or, if nobody changed it, the one it loaded."""
    select = "SELECT id, revision, sequence, guesses, outcome FROM matches WHERE"
    row: sqlite3.Row | None = connection.execute(f"{select} writer = ?", (game.key,)).fetchone()
    if row is None and game.loaded_from:
        query = f"{select} id = ? AND (revision = ? OR ?) AND started = ?"
        row = connection.execute(query, (*game.loaded_from, any_revision, game.started)).fetchone()
    return row


def _sequence(connection: sqlite3.Connection, game: Game, old: sqlite3.Row | None) -> int | None:
    """A game's place in the statistics is that of its ending or, while open, of its last guess."""
    if not game.attempted:
        return None
    state = game.match.moves, game.match.outcome
    if old and old["sequence"] and (old["guesses"], old["outcome"]) == state:
        return int(old["sequence"])
    return _next(connection, "sequence", "sequence IS NOT NULL")


def _next(connection: sqlite3.Connection, column: str, among: str) -> int:
    query = f"SELECT ifnull(max({column}), 0) + 1 FROM matches WHERE {among}"
    return int(connection.execute(query).fetchone()[0])


def _save_seats(
    connection: sqlite3.Connection, row: int | None, match: Match, counts: bool
) -> None:
    """A team's result is the team's, so its members have seats with none."""
    if not match.way.has_sides:
        return
    results = list(league_results(match)) if counts else []
    query = """
        INSERT INTO seats (match, place, person, level, points, helped, cracked_in)
        VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (match, place, person) DO UPDATE
        SET points = excluded.points, helped = excluded.helped, cracked_in = excluded.cracked_in
    """
    for place, player in enumerate(match.players):
        result = results[place][1:] if results else _NO_RESULT
        connection.execute(query, (row, place, player.person, player.level, *result))
        for member in filter(None, player.member_people):
            connection.execute(query, (row, place, member, None, *_NO_RESULT))


def columns_of(game: Game) -> dict[str, object]:
    match, rules, origin = game.match, game.match.rules, game.match.setup.origin
    return {
        "writer": game.key,
        "kind": rules.kind,
        "mode": match.way.name,
        "setup": write_setup(match, game.logs),
        "turns": write_turns(match),
        "draft": "".join(_GAP if c is None else rules.character(c) for c in game.draft.cells),
        "notes": msgspec.json.encode(dict(game.notes)).decode(),
        "hints": match.hints_taken,
        "outcome": match.outcome,
        "resumable": game.in_progress,
        "started": game.started,
        "record": category(match),
        "guesses": match.moves,
        "daily": origin.daily and origin.daily.isoformat(),
        "on_time": origin.on_time,
        "utc_offset": origin.utc_offset,
        "seconds": game.seconds,
    }


def past_games(connection: sqlite3.Connection, before: int | None, most: int) -> list[sqlite3.Row]:
    """List finished games, latest first. `before` is the `sequence` of the last one fetched."""
    query = f"""
        SELECT * FROM matches INDEXED BY by_sequence
        WHERE {MY_GAME} AND sequence < ? AND outcome IS NOT NULL
        ORDER BY sequence DESC LIMIT ?
    """
    return connection.execute(query, (before or 1 << 62, most)).fetchall()
