"""Saved games."""

import json
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ..game.draft import Draft
from ..game.ids import game_id
from ..game.match import Match
from ..game.notes import Notes
from ..game.series import at_stake, goes_on
from ..game.setup import Mode
from ..game.standing import charged_guesses, record, results
from ..rules import Kind
from ..rules.facts import Fact
from ..word_lists.lists import ListSource
from .records import read_match, write_setup, write_turns

_GAP = "_"
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
"""What reading a damaged row can raise."""


@dataclass(frozen=True)
class Saved:
    """A match, what the player has in hand beside it, and where it is stored."""

    match: Match
    draft: Draft
    key: int | None = None
    revision: int = 0
    started: float = field(default_factory=time.time)
    notes: Mapping[int, Notes] = field(default_factory=dict)
    """For each board."""
    left: bool = False
    """Whether the players have moved on. Until then, a series resumes at its last ending."""

    @property
    def resumable(self) -> bool:
        return not self.left and (not self.match.over or goes_on(self.match))

    @property
    def worked_on(self) -> bool:
        """A puzzle has no guesses to show for the thought put into it, only notes and nudges."""
        noted = any(notes.facts for notes in self.notes.values()) or self.match.aided
        return self.match.mode is Mode.PUZZLE and noted and not self.match.over

    @property
    def at_stake(self) -> bool:
        return at_stake(self.match) or self.worked_on

    @classmethod
    def new(cls, match: Match) -> "Saved":
        return cls(match, Draft.of(match.rules.length))


def save_match(connection: sqlite3.Connection, saved: Saved) -> Saved:
    """Write the game in one transaction, and return it with its key.

    If another window has changed the row meanwhile, both versions are kept.
    """
    values, key = _columns(saved), saved.key
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # A count and not the time, so that setting the clock back does not bring back an old game.
        latest = "SELECT ifnull(max(touched), 0) + 1 FROM matches WHERE resumable AND kind = ?"
        (values["touched"],) = connection.execute(latest, (values["kind"],)).fetchone()
        assignments = ", ".join(f"{name} = :{name}" for name in values)
        unchanged = "id = :id AND revision = :revision - 1 AND started = :started"
        update = f"UPDATE matches SET {assignments} WHERE {unchanged}"
        if not connection.execute(update, {**values, "id": key}).rowcount:
            names, slots = ", ".join(values), ", ".join(f":{name}" for name in values)
            insert = f"INSERT INTO matches ({names}) VALUES ({slots})"
            key = connection.execute(insert, values).lastrowid
        _save_results(connection, key, saved.match)
        if saved.match.setup.origin.shared and (saved.match.begun or saved.match.over):
            know_id(connection, saved.match)
    return replace(saved, key=key, revision=saved.revision + 1)


def know_id(connection: sqlite3.Connection, match: Match) -> None:
    """From now on, opening this game again is a replay."""
    connection.execute("INSERT OR IGNORE INTO known_ids VALUES (?, ?)", _identity(match))


def is_known(connection: sqlite3.Connection, match: Match) -> bool:
    """A daily goes by its date too: sooner or later, two dates draw the same code."""
    query = "SELECT 1 FROM known_ids WHERE id = ? AND ? IN (daily, '')"
    return connection.execute(query, _identity(match)).fetchone() is not None


def _identity(match: Match) -> tuple[str, str]:
    return game_id(match), str(match.setup.origin.daily or "")


def save_cost(connection: sqlite3.Connection, saved: Saved, cost: float) -> None:
    query = "UPDATE matches SET cost = ? WHERE id = ? AND started = ?"
    connection.execute(query, (cost, saved.key, saved.started))


def _save_results(connection: sqlite3.Connection, key: int | None, match: Match) -> None:
    connection.execute("DELETE FROM results WHERE match = ?", (key,))
    for player, points, helped, cracked_in in results(match):
        who = (player.name.casefold(), player.level or "", player.name)
        line = (key, str(match.rules), *who, match.mode is Mode.PARTY, points, helped, cracked_in)
        connection.execute(
            "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", line
        )


def forget_match(connection: sqlite3.Connection, saved: Saved) -> None:
    query = "DELETE FROM matches WHERE id = ? AND revision = ? AND started = ?"
    connection.execute(query, (saved.key, saved.revision, saved.started))


def resumable(connection: sqlite3.Connection, lists: ListSource, kind: Kind) -> Iterator[Saved]:
    """The games in progress, latest first. A row that cannot be replayed is left where it is."""
    query = "SELECT * FROM matches WHERE resumable AND kind = ? ORDER BY touched DESC"
    for row in connection.execute(query, (kind,)).fetchall():
        with suppress(*UNREADABLE):
            yield replay(row, lists)


def replay(row: sqlite3.Row, lists: ListSource) -> Saved:
    match = read_match(row, lists)
    rules, draft = match.rules, Draft.of(match.rules.length)
    for place, character in enumerate(row["draft"][: rules.length]):
        if character != _GAP:
            draft = draft.move_to(place).put(rules.symbol(character))
    notes = {
        int(board): Notes(frozenset(Fact(*fact) for fact in facts))
        for board, facts in json.loads(row["notes"]).items()
    }
    return Saved(match, draft, row["id"], row["revision"], row["started"], notes)


def _columns(saved: Saved) -> dict[str, object]:
    match, rules, origin = saved.match, saved.match.rules, saved.match.setup.origin
    return {
        "revision": saved.revision + 1,
        "kind": rules.kind,
        "rules": str(rules),
        "mode": match.mode,
        "setup": write_setup(match),
        "turns": write_turns(match),
        "draft": "".join(_GAP if c is None else rules.alphabet[c] for c in saved.draft.cells),
        "notes": json.dumps({board: list(notes.facts) for board, notes in saved.notes.items()}),
        "hints": len(match.hinted_at),
        "outcome": match.outcome,
        "resumable": saved.resumable,
        "started": saved.started,
        "record": record(match),
        "guesses": match.moves,
        "charged": charged_guesses(match) if match.over else 0,
        "daily": origin.daily and origin.daily.isoformat(),
        "on_time": origin.on_time,
        "utc_offset": origin.utc_offset,
    }
