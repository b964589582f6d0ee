"""These queries read the current player's dailies."""

import sqlite3
from contextlib import suppress
from datetime import date

from bullscows_qt.game.ways import PUZZLE
from bullscows_qt.rules import Kind
from bullscows_qt.storage.schema import MYSELF

from .codes import PUZZLE_SERIES, Day

_DAILIES = f"""
    FROM matches INDEXED BY dailies WHERE profile IN {MYSELF} AND daily IS NOT NULL AND kind = ?
"""


def daily_results(
    connection: sqlite3.Connection, series: str, only: date | None = None
) -> dict[date, Day]:
    """Return the first attempt at each date, in one of the runs that `codes.four_series` names."""
    query = f"""
        SELECT daily, outcome = 'won', guesses, record = 'assisted', on_time, utc_offset
        {_DAILIES} AND rules = ? AND (mode = ?) = ? AND daily BETWEEN ? AND ?
        AND outcome IS NOT NULL AND record != 'replayed' ORDER BY daily, sequence DESC
    """
    is_puzzle = series == PUZZLE_SERIES
    rules = Kind.NUMBERS if is_puzzle else series
    dates = str(only or date.min), str(only or date.max)
    days = {}
    for text, *rest in connection.execute(
        query, (rules.partition("@")[0], rules, PUZZLE.name, is_puzzle, *dates)
    ):
        with suppress(ValueError, TypeError):
            day = Day(date.fromisoformat(text), *rest)
            days[day.day] = day
    return days


def latest_word_series(connection: sqlite3.Connection) -> str | None:
    """Return the series of the latest daily word, finished or not."""
    query = f"SELECT rules {_DAILIES} ORDER BY daily DESC, id DESC LIMIT 1"
    return next((rules for (rules,) in connection.execute(query, (Kind.WORDS,))), None)
