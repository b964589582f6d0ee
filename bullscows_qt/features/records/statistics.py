"""These queries give the current profile's figures, and everyone's league.

With very many games these take a while, so ask on a worker.
"""

import sqlite3
from collections import Counter
from typing import NamedTuple

from bullscows_qt.game.match import Outcome
from bullscows_qt.game.players import Level
from bullscows_qt.game.standing import DRAW, LOSS, WIN, Category
from bullscows_qt.game.way import Tally, Way
from bullscows_qt.game.ways import BY_NAME, DUEL_WITH_COMPUTER
from bullscows_qt.storage.schema import MYSELF

TREND_GAMES = 30
_COUNTED = f"""
    FROM matches INDEXED BY by_rules WHERE profile IN {MYSELF} AND sequence IS NOT NULL AND mode = ?
"""
_REAL = (Category.UNAIDED, Category.ASSISTED)


class Figures(NamedTuple):
    """These figures cover one way of playing, one set of rules and one category."""

    played: int
    won: int
    average: float
    streak: int
    best_streak: int
    wins_by_guesses: dict[int, int]
    costs: list[float]
    """It has the costs of the latest wins, oldest first."""
    left_open: int
    """So many of the games played count as not won only until they are finished."""
    best_time: float | None = None
    """It is the seconds of the fastest win that was timed."""


class DuelRecord(NamedTuple):
    """This counts one player's duels."""

    won: int = 0
    drawn: int = 0
    lost: int = 0


class Standing(NamedTuple):
    """Each player has one such line in the league table."""

    name: str
    level: Level | None
    average: float | None
    duels: DuelRecord
    party_wins: int
    party_rounds: int
    helped_duels: int
    helped_rounds: int
    """Wins with help are counted in these two, and not among the others."""


def played_sets(connection: sqlite3.Connection) -> list[tuple[Way, str]]:
    """List each pair of a way of playing alone and a set of rules that has a finished game."""
    query = f"SELECT DISTINCT rules {_COUNTED} AND outcome IS NOT NULL"
    ways = [way for way in BY_NAME.values() if way.tally is Tally.STATISTICS]
    return [(way, rules) for way in ways for (rules,) in connection.execute(query, (way.name,))]


def first_category(connection: sqlite3.Connection, way: Way, rules: str) -> Category:
    """Return the first category that has any finished games."""
    query = f"SELECT 1 {_COUNTED} AND rules = ? AND record = ? AND outcome IS NOT NULL LIMIT 1"
    played = (c for c in Category if connection.execute(query, (way.name, rules, c)).fetchone())
    return next(played, Category.UNAIDED)


def figures(
    connection: sqlite3.Connection, way: Way, rules: str, category: Category | None
) -> Figures:
    """Games are taken in the order in which they ended. None is unaided and assisted together.

    Two rules keep the figures from flattering. Help never takes a loss out of the unaided
    figures. A game that was left open counts as not won from the moment that a later one ends.
    """
    counted = (category, category) if category else _REAL  # A pair, so that one query serves.
    related = _REAL if counted[0] in _REAL else counted
    games, key = f"{_COUNTED} AND rules = ? AND record IN (?, ?)", (way.name, rules, *related)
    query = f"SELECT sequence {games} AND outcome IS NOT NULL ORDER BY sequence DESC LIMIT 1"
    (last,) = connection.execute(query, key).fetchone() or (0,)
    wins: Counter[int] = Counter()
    losses: Counter[int] = Counter()
    streak = best_streak = left_open = 0
    query = f"SELECT record, outcome, charged {games} AND sequence <= ? ORDER BY sequence"
    for stored_as, outcome, charged in connection.execute(query, (*key, last)):
        if outcome != Outcome.WON:
            streak = 0
            if stored_as in counted or category is Category.UNAIDED:
                losses[charged] += 1
                left_open += outcome is None
        elif stored_as in counted:
            wins[charged] += 1
            streak += 1
            best_streak = max(best_streak, streak)
    # With no limit a win can run long, and a game that was not won must still count as worse.
    least = max(wins, default=0) + 1
    total = sum(guesses * count for guesses, count in wins.items())
    total += sum(max(guesses, least) * count for guesses, count in losses.items())
    played = wins.total() + losses.total()
    query = f"SELECT cost {games} AND cost NOT NULL ORDER BY sequence DESC LIMIT {TREND_GAMES}"
    costs = [cost for (cost,) in connection.execute(query, (way.name, rules, *counted))]
    query = f"""
        SELECT min(seconds) {games}
            AND outcome = 'won' AND typeof(seconds) = 'real' AND seconds > 0
    """
    (best_time,) = connection.execute(query, (way.name, rules, *counted)).fetchone()
    return Figures(
        played=played,
        won=wins.total(),
        average=total / max(played, 1),
        streak=streak,
        best_streak=best_streak,
        wins_by_guesses=dict(sorted(wins.items())),
        costs=costs[::-1],
        left_open=left_open,
        best_time=best_time,
    )


def league(connection: sqlite3.Connection, rules: str | None) -> list[Standing]:
    """Rank the players by their duel points and party wins.

    An open duel with the computer has results too, as if abandoned. They count only once a later
    duel by the same rules has ended.
    """
    query = f"""
        SELECT max(name), level, avg(cracked_in),
            total(NOT party AND points = {WIN} AND NOT helped),
            total(NOT party AND points = {DRAW}),
            total(NOT party AND points = {LOSS}),
            total(party AND points = {WIN} AND NOT helped),
            total(party),
            total(NOT party AND points = {WIN} AND helped),
            total(party AND points = {WIN} AND helped)
        FROM results
        WHERE (:rules IS NULL OR rules = :rules) AND match NOT IN (
            SELECT id FROM matches AS open INDEXED BY in_progress
            WHERE resumable AND outcome IS NULL AND NOT EXISTS (
                SELECT 1 FROM matches
                WHERE profile = open.profile AND mode = open.mode AND rules = open.rules
                    AND sequence > open.sequence AND outcome IS NOT NULL
            )
        )
        GROUP BY who, level
    """
    levels = {level.value: level for level in Level}
    table = []
    for name, level, average, *counts in connection.execute(query, {"rules": rules}):
        won, drawn, lost, *rest = map(int, counts)
        table.append(
            Standing(name, levels.get(level), average, DuelRecord(won, drawn, lost), *rest)
        )
    return sorted(table, key=_rank)


def league_rules(connection: sqlite3.Connection) -> list[str]:
    query = "SELECT DISTINCT rules FROM results ORDER BY rules"
    return [rules for (rules,) in connection.execute(query)]


def head_to_head(connection: sqlite3.Connection) -> dict[Level, DuelRecord]:
    """Count the person's duels with each level, over all rules, with help or without.

    As in the league, a duel left open counts as lost once a later one by its rules has ended.
    """
    query = f"""
        WITH duels AS (
            SELECT rival.level, mine.points, sequence, outcome, resumable,
                max(sequence) FILTER (WHERE outcome NOT NULL) OVER (PARTITION BY rules) AS last
            FROM seats AS mine JOIN matches ON id = mine.match
                JOIN seats AS rival ON rival.match = id AND rival.level NOT NULL
            WHERE mine.person IN {MYSELF} AND NOT mine.hidden AND mode = :mode
        )
        SELECT level, total(points = {WIN}), total(points = {DRAW}), total(points = {LOSS})
        FROM duels WHERE outcome NOT NULL OR NOT resumable OR sequence < last
        GROUP BY level
    """
    rows = connection.execute(query, {"mode": DUEL_WITH_COMPUTER.name})
    played = {level: DuelRecord(*map(int, counts)) for level, *counts in rows}
    return {level: played.get(level, DuelRecord()) for level in Level}


def _rank(standing: Standing) -> tuple[int, int]:
    won, drawn, lost = standing.duels
    return -(WIN * (won + standing.party_wins) + DRAW * drawn), lost
