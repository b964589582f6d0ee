"""A person's duels with each of the computer's levels."""

import sqlite3
from typing import NamedTuple

from bullscows_qt.game.players import Level
from bullscows_qt.game.standing import DRAW, LOSS, WIN
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER


class HeadToHead(NamedTuple):
    """Duels with one rival, from the person's side."""

    won: int = 0
    drawn: int = 0
    lost: int = 0


def head_to_head(connection: sqlite3.Connection) -> dict[Level, HeadToHead]:
    """For every level, over all rules, with help or without.

    As in the league, a duel left open counts as lost once a later one by its rules has ended.
    """
    query = f"""
        WITH duels AS (
            SELECT id, rules, sequence, outcome, resumable FROM matches
            WHERE sequence IS NOT NULL AND mode = :mode AND profile = profile()
        )
        SELECT level, total(points = {LOSS}), total(points = {DRAW}), total(points = {WIN})
        FROM duels JOIN results ON results.match = duels.id
        WHERE outcome IS NOT NULL OR NOT resumable OR sequence < (
            SELECT max(sequence) FROM duels AS ended
            WHERE ended.rules = duels.rules AND ended.outcome IS NOT NULL
        )
        GROUP BY level
    """
    rows = connection.execute(query, {"mode": DUEL_WITH_COMPUTER.name})
    played = {level: HeadToHead(*map(int, counts)) for level, *counts in rows}
    return {level: played.get(level, HeadToHead()) for level in Level}
