"""These queries read the current player's dailies."""

import sqlite3
from contextlib import suppress
from datetime import date

from bullscows_qt.storage.schema import MYSELF

from .codes import Day

_DAILIES = f"""
    FROM matches INDEXED BY dailies WHERE profile IN {MYSELF} AND daily IS NOT NULL AND kind = ?
"""
_ATTEMPTS = f"{_DAILIES} AND rules = ? AND outcome IS NOT NULL AND record != 'replayed'"


def daily_results(connection: sqlite3.Connection, series: str) -> dict[date, Day]:
    """Return the first attempt at each date, in one of the runs that `codes.series` names."""
    query = f"""
        SELECT daily, outcome = 'won', guesses, record = 'assisted', on_time, utc_offset
        {_ATTEMPTS} ORDER BY daily, sequence DESC
    """
    days = {}
    for text, *rest in connection.execute(query, _kind_and_rules(series)):
        with suppress(ValueError, TypeError):
            day = Day(date.fromisoformat(text), *rest)
            days[day.day] = day
    return days


def first_attempt(connection: sqlite3.Connection, series: str, day: date) -> list[sqlite3.Row]:
    """Return the finished game that counts for a date, as a list of one row or none."""
    query = f"SELECT * {_ATTEMPTS} AND daily = ? ORDER BY sequence LIMIT 1"
    return connection.execute(query, (*_kind_and_rules(series), day.isoformat())).fetchall()


def latest_series(connection: sqlite3.Connection, kind: str) -> str | None:
    """Return the series of the kind's latest daily, finished or not."""
    query = f"SELECT rules {_DAILIES} ORDER BY daily DESC, id DESC LIMIT 1"
    return next((rules for (rules,) in connection.execute(query, (kind,))), None)


def _kind_and_rules(series: str) -> tuple[str, str]:
    return series.partition("@")[0], series
