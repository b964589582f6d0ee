"""This counts how many games each person has played here."""

import sqlite3


def games_played(connection: sqlite3.Connection) -> dict[int, int]:
    """A game counts once it is among Past games. Someone with only an open game has 0.

    The games of someone who was joined count as the other's.
    """
    query = """
        SELECT ifnull(joined_to, id), count(DISTINCT CASE WHEN outcome NOT NULL THEN match END)
        FROM people JOIN (
            SELECT id AS match, profile AS person, outcome FROM matches WHERE sequence NOT NULL
            UNION ALL
            SELECT match, person, outcome FROM seats JOIN matches ON id = match
            WHERE sequence NOT NULL AND NOT hidden
        ) ON id = person GROUP BY 1
    """
    return dict(map(tuple, connection.execute(query)))
