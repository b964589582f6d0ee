"""Figures from the finished games. Each query is answered from an index, however many there are."""

import sqlite3
from collections import Counter
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ..game.daily import Day
from ..game.players import Level
from ..game.setup import Mode
from ..game.standing import Record

TREND_GAMES = 30
_GAMES = "FROM matches WHERE outcome IS NOT NULL AND mode = ? AND rules = ? AND record = ?"


class Figures(NamedTuple):
    played: int
    won: int
    average: float
    streak: int
    best_streak: int
    wins_by_guesses: dict[int, int]
    costs: list[float]
    """Of the latest wins, oldest first."""


class Standing(NamedTuple):
    name: str
    level: Level | None
    average: float | None
    duels: tuple[int, int, int]
    """Won, drawn and lost."""
    party_wins: int
    party_rounds: int
    helped_duels: int
    helped_rounds: int
    """Wins with help, which are not among the others."""


def played_sets(connection: sqlite3.Connection) -> list[tuple[Mode, str]]:
    """Each way of playing alone, with each set of rules, that has a finished game."""
    query = "SELECT DISTINCT rules FROM matches WHERE outcome IS NOT NULL AND mode = ?"
    modes = [mode for mode in Mode if mode.alone]
    return [(mode, rules) for mode in modes for (rules,) in connection.execute(query, (mode,))]


def first_record(connection: sqlite3.Connection, mode: Mode, rules: str) -> Record:
    """The first that has any games."""
    query = f"SELECT 1 {_GAMES} LIMIT 1"
    played = (r for r in Record if connection.execute(query, (mode, rules, r)).fetchone())
    return next(played, Record.UNAIDED)


def figures(connection: sqlite3.Connection, mode: Mode, rules: str, record: Record) -> Figures:
    cursor = connection.cursor()
    cursor.row_factory = None
    key = (mode, rules, record)
    query = f"SELECT CASE outcome WHEN 'won' THEN charged ELSE -charged END {_GAMES} ORDER BY id"
    charges = [charge for (charge,) in cursor.execute(query, key)]
    runs = bytes(charge > 0 for charge in charges).split(b"\0")
    wins = {charge: count for charge, count in sorted(Counter(charges).items()) if charge > 0}
    # With no limit a win can run long, and walking out must still be worse.
    least = max(wins, default=0) + 1
    query = f"SELECT cost {_GAMES} AND cost IS NOT NULL ORDER BY id DESC LIMIT {TREND_GAMES}"
    return Figures(
        played=len(charges),
        won=sum(wins.values()),
        average=sum(c if c > 0 else max(-c, least) for c in charges) / max(len(charges), 1),
        streak=len(runs[-1]),
        best_streak=max(map(len, runs)),
        wins_by_guesses=wins,
        costs=[cost for (cost,) in cursor.execute(query, key)][::-1],
    )


def past_games(connection: sqlite3.Connection, before: int | None, most: int) -> list[sqlite3.Row]:
    """Finished games, latest first."""
    query = "SELECT * FROM matches WHERE id < ? AND +outcome IS NOT NULL ORDER BY id DESC LIMIT ?"
    return connection.execute(query, (before or 1 << 62, most)).fetchall()


def daily_results(connection: sqlite3.Connection, kind: str) -> dict[date, Day]:
    query = """
        SELECT daily, outcome = 'won', guesses, record = 'assisted', on_time, utc_offset
        FROM matches
        WHERE daily IS NOT NULL AND kind = ? AND +outcome IS NOT NULL AND record != 'replayed'
        ORDER BY daily, id DESC
    """
    days = {}
    for text, *rest in connection.execute(query, (kind,)):
        with suppress(ValueError, TypeError):
            day = Day(date.fromisoformat(text), *rest)
            days[day.day] = day
    return days


def league(connection: sqlite3.Connection, rules: str | None) -> list[Standing]:
    """The most duel points and party wins first."""
    query = """
        SELECT max(name), level, avg(cracked_in),
            total(NOT party AND points = 2 AND NOT helped), total(NOT party AND points = 1),
            total(NOT party AND points = 0), total(party AND points = 2 AND NOT helped),
            total(party), total(NOT party AND points = 2 AND helped),
            total(party AND points = 2 AND helped)
        FROM results WHERE :rules IS NULL OR rules = :rules GROUP BY who, level
    """
    levels = {level.value: level for level in Level}
    table = []
    for name, level, average, *counts in connection.execute(query, {"rules": rules}):
        won, drawn, lost, *rest = map(int, counts)
        table.append(Standing(name, levels.get(level), average, (won, drawn, lost), *rest))
    return sorted(table, key=lambda s: (-2 * (s.duels[0] + s.party_wins) - s.duels[1], s.duels[2]))


def league_rules(connection: sqlite3.Connection) -> list[str]:
    return [
        rules for (rules,) in connection.execute("SELECT DISTINCT rules FROM results ORDER BY 1")
    ]
