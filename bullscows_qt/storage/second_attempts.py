"""A restore lets a game be played twice. When the two records meet, the second is a replay."""

import sqlite3
from collections.abc import Collection
from contextlib import suppress

from ..game.standing import Category
from .match_format import StoredSetup

_SAME = "profile = :profile AND mode = :mode AND rules = :rules AND outcome NOT NULL"
_FIRST_ATTEMPTS = f"""
    SELECT id, record FROM matches INDEXED BY by_start WHERE started = :started AND {_SAME}
    UNION ALL
    SELECT id, record FROM matches INDEXED BY dailies
    WHERE kind = :kind AND daily = :daily AND {_SAME}
"""
_APART = Category.PRACTICE, Category.REPLAYED


def mark_second_attempts(connection: sqlite3.Connection, later: Collection[int]) -> None:
    """Of these rows, mark each whose game or daily some other row has already finished."""
    for number in later:
        game = connection.execute("SELECT * FROM matches WHERE id = ?", (number,)).fetchone()
        if game and game["record"] not in _APART:
            others = connection.execute(_FIRST_ATTEMPTS, dict(game)).fetchall()
            if any(other not in later and record not in _APART for other, record in others):
                _mark(connection, game)


def _mark(connection: sqlite3.Connection, game: sqlite3.Row) -> None:
    with suppress(ValueError, TypeError):  # A damaged game is reported when it is opened.
        setup = StoredSetup.read(game["setup"])
        setup.replayed = True
        query = "UPDATE matches SET setup = ?, record = ? WHERE id = ?"
        connection.execute(query, (setup.write(), Category.REPLAYED, game["id"]))
        query = "UPDATE seats SET points = NULL, cracked_in = NULL WHERE match = ?"
        connection.execute(query, (game["id"],))
