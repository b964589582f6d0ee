"""An undo adds the store as it was, from the safety copy, to the store as it is."""

import sqlite3

from ..progress import Progress
from .adding import add_all_but_games, add_games
from .schema import game_of
from .second_attempts import mark_second_attempts

_UNCHANGED = """id IN (
    SELECT id FROM main.matches AS now
    JOIN earlier.matches AS was USING (id, started, profile, turns, outcome, resumable, sequence)
    WHERE id NOT IN (SELECT match FROM main.seats WHERE hidden)
)"""
"""In SQL, this holds for a finished game that is just as it was."""
_GONE = """(
    sequence NOT NULL AND id NOT IN (SELECT id FROM main.matches)
    AND started NOT IN (SELECT started FROM main.matches)
)"""
"""In SQL, this holds for an earlier game that has left no trace."""


def bring_back(
    live: sqlite3.Connection, before: sqlite3.Connection, progress: Progress, person: int = 0
) -> None:
    """The caller holds a transaction on `live`, to which `before` is attached as `earlier`.

    With a `person`, another player's game that has been discarded since stays away.
    """
    query = f"SELECT id FROM main.matches WHERE sequence NOT NULL AND NOT {_UNCHANGED}"
    changed = [number for (number,) in live.execute(f"{query} ORDER BY sequence")]
    # Comparing games one by one is slow, and in a long record nearly all are unchanged or gone.
    differing = live.execute(f"SELECT id FROM earlier.matches WHERE NOT ({_GONE} OR {_UNCHANGED})")
    before.execute("CREATE TEMP TABLE differing (id INTEGER PRIMARY KEY)")
    before.executemany("INSERT INTO differing VALUES (?)", differing)
    _copy_those_gone(live)
    wanted = f"(sequence NOT NULL OR {game_of(person)})" if person else "1"
    placed = add_games(live, before, f"id IN differing AND {wanted}", progress)
    old_places = {each.number: each.sequence for each in placed}
    since = [number for number in changed if number not in old_places]
    _put_in_old_order(live, old_places, since)
    mark_second_attempts(live, set(since))
    add_all_but_games(live, before, is_earlier=True)


def _copy_those_gone(live: sqlite3.Connection) -> None:
    changes = {"touched": "touched - (SELECT max(touched) FROM earlier.matches)", "writer": "NULL"}
    names = [column["name"] for column in live.execute("PRAGMA table_info(matches)")]
    values = ", ".join(changes.get(name, name) for name in names)
    gone = f"FROM earlier.matches WHERE {_GONE}"
    seats = f"SELECT * FROM earlier.seats WHERE match IN (SELECT id {gone})"
    live.execute(f"INSERT OR REPLACE INTO main.seats {seats}")
    live.execute(f"INSERT INTO main.matches SELECT {values} {gone}")


def _put_in_old_order(
    live: sqlite3.Connection, old_places: dict[int, int], since: list[int]
) -> None:
    """Games that were played since follow all the others, whatever the clock said."""
    query = "SELECT ifnull(max(sequence), 0) FROM earlier.matches WHERE sequence NOT NULL"
    (last,) = live.execute(query).fetchone()
    places = old_places | {number: place for place, number in enumerate(since, last + 1)}
    live.executemany("UPDATE main.matches SET sequence = ?2 WHERE id = ?1", places.items())
