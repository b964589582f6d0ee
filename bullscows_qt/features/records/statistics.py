"""These queries give the current player's figures.

With very many games these take a while, so ask on a worker.
"""

import sqlite3
from collections import Counter
from typing import NamedTuple, TypeAlias

from bullscows_qt.game.match import Outcome
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.standing import Category
from bullscows_qt.game.way import Tally, Way
from bullscows_qt.game.ways import BY_NAME, PUZZLE
from bullscows_qt.storage.schema import MYSELF
from bullscows_qt.word_lists.lists import SHIPPED

TREND_GAMES = 30
PlayedSets: TypeAlias = dict[tuple[Way, str], list[Category]]
"""Each way of playing alone and set of rules has the categories in which a game is finished."""
_COUNTED = f"""
    FROM matches INDEXED BY by_rules WHERE profile IN {MYSELF} AND sequence IS NOT NULL AND mode = ?
"""
_EVERY_LENGTH = "words*@"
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


def played_sets(connection: sqlite3.Connection) -> PlayedSets:
    query = f"SELECT DISTINCT rules, record {_COUNTED} AND outcome IS NOT NULL"
    sets: PlayedSets = {}
    for way in (way for way in BY_NAME.values() if way.tally is Tally.STATISTICS):
        played = {tuple(row) for row in connection.execute(query, (way.name,))}
        for rules in sorted({rules for rules, _ in played}):
            sets[way, rules] = [each for each in Category if (rules, each) in played]
    return {key: categories for key, categories in sets.items() if categories}


def every_length(rules: str) -> str:
    """Return what stands for all the lengths of an own list. Other rules stand for themselves."""
    name = rules.partition("@")[2].partition("+")[0]
    return f"{_EVERY_LENGTH}{name}" if name and name not in SHIPPED.names() else rules


def with_whole_lists(sets: PlayedSets) -> PlayedSets:
    """Put a set of all its lengths before those of an own list that was played at several."""
    offered: PlayedSets = {}
    for (way, rules), categories in sets.items():
        whole = every_length(rules)
        parts = [played for (w, r), played in sets.items() if (w, every_length(r)) == (way, whole)]
        if len(parts) > 1:
            offered[way, whole] = [each for each in Category if any(each in p for p in parts)]
        offered[way, rules] = categories
    return offered


def is_whole_list(rules: str) -> bool:
    return rules.startswith(_EVERY_LENGTH)


def _of_rules(rules: str) -> str:
    # The added + keeps "week" apart from "week-2", and takes in "week+repeats".
    return "rules || '+' GLOB ? || '+*'" if is_whole_list(rules) else "rules = ?"


def puzzles_solved(
    connection: sqlite3.Connection, rules: str, category: Category | None
) -> dict[Difficulty, int]:
    """Count the puzzles that were solved at each difficulty."""
    query = f"""
        SELECT CASE WHEN json_valid(setup) THEN json_extract(setup, '$.difficulty') END, count(*)
        {_COUNTED} AND {_of_rules(rules)} AND record IN (?, ?) AND outcome = 'won' GROUP BY 1
    """
    counted = (category, category) if category else _REAL
    solved = dict(connection.execute(query, (PUZZLE.name, rules, *counted)))
    return {each: solved.get(each, 0) for each in Difficulty}


def figures(
    connection: sqlite3.Connection, way: Way, rules: str, category: Category | None
) -> Figures:
    """Games are taken in the order in which they ended. None is unaided and assisted together.

    Two rules keep the figures from flattering. Help never takes a loss out of the unaided
    figures. A game that was left open counts as not won from the moment that a later one ends.
    """
    counted = (category, category) if category else _REAL  # A pair, so that one query serves.
    related = _REAL if counted[0] in _REAL else counted
    games, key = (
        f"{_COUNTED} AND {_of_rules(rules)} AND record IN (?, ?)",
        (way.name, rules, *related),
    )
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
