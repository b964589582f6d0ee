"""Finished games as CSV, in a form that spreadsheets do not reinterpret."""

import csv
import sqlite3
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ..game.match import Match
from ..game.series import winner
from ..progress import Progress
from ..rules import Code
from ..rules.notation import write_turn
from .matches import UNREADABLE
from .records import read_match
from .word_lists import StoredLists
from .writing import copying

_HEADER = (
    "game started rules mode daily record outcome players winner secret guesses turns hints cost"
)


def export_games(store: Path, target: Path, progress: Progress) -> int:
    """A line for each board. Returns the number of games."""
    games = 0
    with copying(store, target) as (connection, scratch):
        lists, finished = StoredLists(connection), "FROM matches WHERE outcome IS NOT NULL"
        (count,) = connection.execute(f"SELECT count(*) {finished}").fetchone()
        # Without the byte-order mark, Excel reads UTF-8 as a legacy code page.
        with scratch.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(_HEADER.split())
            for row in connection.execute(f"SELECT * {finished} ORDER BY id"):
                progress(games / max(count, 1))
                with suppress(*UNREADABLE):
                    writer.writerows(_lines(row, read_match(row, lists)))
                    games += 1
    return games


def _lines(row: sqlite3.Row, match: Match) -> list[list[object]]:
    rules, won = match.rules, winner(match)
    names = [f"computer ({p.level})" if p.level else p.name or "you" for p in match.setup.players]
    started = datetime.fromtimestamp(row["started"]).strftime("%Y-%m-%d %H:%M")
    common = [row["id"], started, rules, match.mode, row["daily"], row["record"], match.outcome]
    return [
        [
            *common,
            _text(", ".join(names[seat.player] for seat in match.seats if seat.board == index)),
            "" if won is None else _text(names[won]),
            _code(match, board.turns[-1].guess if board.cracked else board.secret),
            len(board.turns),
            " ".join(write_turn(rules, turn) for turn in board.turns),
            len(match.hinted_at),
            "" if row["cost"] is None else round(row["cost"], 3),
        ]
        for index, board in enumerate(match.boards)
    ]


def _code(match: Match, code: Code | None) -> str:
    """Quoted, or 0123 would become a number and TRUE a truth value. A code has no quote in it."""
    return f'="{match.rules.write(code)}"' if code else ""


def _text(name: str) -> str:
    """An apostrophe keeps a name from being run as a formula, or read as a number or a date."""
    plain = name[0].isalpha() and name.upper() not in ("TRUE", "FALSE")
    return name if plain and not any(c in name for c in ";\t") else f"'{name}".replace(";", ";'")
