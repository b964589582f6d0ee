"""Saved games: rules, seats and turns, replayed on load."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ..game.draft import Draft
from ..game.match import Board, Match, Outcome, Seat
from ..rules import Kind, parse_code, parse_rules, parse_turn
from ..rules.notation import rules_with_version, write_turn
from ..rules.words import Shelf

_GAP = "_"


@dataclass(frozen=True)
class Saved:
    """A match, what the player has in hand beside it, and where it is stored."""

    match: Match
    draft: Draft
    key: int | None = None
    revision: int = 0
    started: float = field(default_factory=time.time)

    @classmethod
    def new(cls, match: Match) -> "Saved":
        return cls(match, Draft.of(match.rules.length))


def save_match(connection: sqlite3.Connection, saved: Saved) -> Saved:
    """Write the game in one statement, and return it with its key.

    If another window has changed the row meanwhile, both versions are kept.
    """
    values = _columns(saved)
    assignments = ", ".join(f"{name} = :{name}" for name in values)
    updated = connection.execute(
        f"UPDATE matches SET {assignments} WHERE id = :id AND revision = :revision - 1",
        {**values, "id": saved.key},
    )
    key = saved.key
    if not updated.rowcount:
        names, slots = ", ".join(values), ", ".join(f":{name}" for name in values)
        key = connection.execute(
            f"INSERT INTO matches ({names}) VALUES ({slots})", values
        ).lastrowid
    return replace(saved, key=key, revision=saved.revision + 1)


def forget_match(connection: sqlite3.Connection, saved: Saved) -> None:
    connection.execute(
        "DELETE FROM matches WHERE id = ? AND revision = ?", (saved.key, saved.revision)
    )


def unfinished(connection: sqlite3.Connection, lists: Shelf, kind: Kind) -> Iterator[Saved]:
    """The games in progress, latest first. A row that cannot be replayed is left where it is."""
    rows = connection.execute(
        "SELECT * FROM matches WHERE outcome IS NULL AND kind = ? ORDER BY touched DESC", (kind,)
    )
    for row in rows.fetchall():
        with suppress(ValueError, LookupError, TypeError):
            yield replay(row, lists)


def replay(row: sqlite3.Row, lists: Shelf) -> Saved:
    setup = json.loads(row["setup"])
    if words := setup.get("words"):
        rules = rules_with_version(words["length"], words["version"], lists)
        rules = rules.opened_up() if words["any"] else rules
    else:
        rules = parse_rules(row["rules"])
    seats = tuple(Seat(seat["board"]) for seat in setup["seats"])
    boards = tuple(Board(parse_code(rules, board["secret"])) for board in setup["boards"])
    match = Match(rules, setup["limit"], seats, boards, hinted_at=frozenset(setup["hinted_at"]))
    for turn in row["turns"].split():
        match = match.play(parse_turn(rules, turn).guess)
    if row["outcome"]:
        match = match.stop(Outcome(row["outcome"]))
    draft = Draft.of(rules.length)
    for place, character in enumerate(row["draft"][: rules.length]):
        if character != _GAP:
            draft = draft.move_to(place).put(rules.symbol(character))
    return Saved(match, draft, row["id"], row["revision"], row["started"])


def _columns(saved: Saved) -> dict[str, object]:
    match, rules = saved.match, saved.match.rules
    setup: dict[str, object] = {
        "limit": match.limit,
        "hinted_at": sorted(match.hinted_at),
        "seats": [{"board": seat.board} for seat in match.seats],
        "boards": [{"secret": rules.write(board.secret)} for board in match.boards],
    }
    if rules.words:
        setup["words"] = {
            "length": rules.length,
            "version": rules.words.version,
            "any": rules.any_word,
        }
    return {
        "revision": saved.revision + 1,
        "kind": rules.kind,
        "rules": str(rules),
        "setup": json.dumps(setup),
        "turns": " ".join(write_turn(rules, turn) for turn in match.board.turns),
        "draft": "".join(_GAP if c is None else rules.alphabet[c] for c in saved.draft.cells),
        "hints": len(match.hinted_at),
        "outcome": match.outcome,
        "started": saved.started,
        "touched": time.time(),
    }
