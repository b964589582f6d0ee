"""Finished games as CSV, in a form that spreadsheets read alike in every language."""

import csv
import json
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.game.players import Player
from bullscows_qt.game.standing import Category, category
from bullscows_qt.game.way import Cast, Help, Tally
from bullscows_qt.game.ways import BY_NAME
from bullscows_qt.progress import Progress
from bullscows_qt.rules.notation import write_turn
from bullscows_qt.storage.backup import copying, count_contents
from bullscows_qt.storage.database import open_existing
from bullscows_qt.storage.game_rows import UnreadableGame, read_game
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import StoredLists

_HEADER = (
    "game started rules mode daily record outcome players winner secret guesses turns hints cost"
)
_ONE_PERSON = {name for name, way in BY_NAME.items() if way.cast is Cast.ONE_PERSON}
_YOU = "you"
_MOST_REPORTS = 2_000
_KEEP_AS_TEXT = "\N{LEFT-TO-RIGHT MARK}"
"""It cannot be seen. Calc would shade a zero-width space."""
_DIGIT = re.compile(r"\d")


class Exported(NamedTuple):
    """How many games were written, and an error for each one that could not be read."""

    games: int
    errors: list[UnreadableGame]


def export_games(store: Store, target: Path, progress: Progress) -> Exported:
    """A line for each board of the current profile's games."""
    games = 0
    errors: list[UnreadableGame] = []
    with (
        copying(store, target) as (image, scratch),
        closing(open_existing(image)) as connection,
        # Without the byte-order mark, Excel reads UTF-8 as a legacy code page.
        scratch.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        lists, count = (
            StoredLists.on(connection),
            count_contents(connection, store.profile).finished,
        )
        # Calc splits at semicolons as well as commas, unless they are within quotes.
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(_HEADER.split())
        query = "SELECT * FROM matches WHERE +profile = ? AND +outcome NOT NULL ORDER BY id"
        for row in connection.execute(query, (store.profile,)):
            if (games + len(errors)) % (1 + count // _MOST_REPORTS) == 0:
                progress(games / max(count, 1))
            try:
                boards = _one_persons_board(row) or _replayed_boards(row, lists)
            except UnreadableGame as error:
                errors.append(error)
                continue
            started = time.strftime("%Y-%m-%d %H:%M", time.localtime(row["started"]))
            game = [row["id"], started, row["rules"], row["mode"], row["daily"]]
            writer.writerows([*game, *board, _cost(row["cost"])] for board in boards)
            games += 1
    return Exported(games, errors)


def _one_persons_board(row: sqlite3.Row) -> list[list[object]] | None:
    """Most games can be written straight from their columns, ten times faster than a replay."""
    if row["mode"] not in _ONE_PERSON:
        return None
    try:
        won, turns = row["outcome"] == Outcome.WON, row["turns"]
        (secret,) = json.loads(row["setup"])["secrets"]
        secret = turns.rpartition(" ")[2].partition("=")[0] if won else secret
        who = [_YOU, _YOU if won else "", _text(secret or "")]
        return [[row["record"], row["outcome"], *who, row["guesses"], turns, row["hints"]]]
    except (ValueError, LookupError, TypeError, AttributeError):
        return None  # The replay will say what is wrong with it.


def _replayed_boards(row: sqlite3.Row, lists: StoredLists) -> list[list[object]]:
    match = read_game(row, lists).match
    names, rules = [_name(player) for player in match.players], match.rules
    return [
        [
            *_standing(match, index),
            _text(", ".join(names[player] for player in match.guessers(index))),
            _text(", ".join(names[player] for player in match.winners)),
            _text(rules.write(board.answer or ())),
            len(board.turns),
            " ".join(write_turn(rules, turn) for turn in board.turns),
            sum(h.kind is Help.HINT and h.player in match.guessers(index) for h in match.helps),
        ]
        for index, board in enumerate(match.boards)
    ]


def _standing(match: Match, board: int) -> tuple[str, str | None]:
    """The record and the outcome. With several boards, those of this board's player."""
    if len(match.boards) == 1:
        return category(match), match.outcome
    (player,) = match.guessers(board)
    record = Category.ASSISTED if match.was_helped(player) else Category.UNAIDED
    if match.outcome is Outcome.ABANDONED:
        return record, match.outcome
    if not match.winners and match.way.tally is Tally.LEAGUE_DUELS:
        return record, "drawn"
    return record, Outcome.WON if player in match.winners else Outcome.LOST


def _name(player: Player) -> str:
    return f"computer ({player.level})" if player.is_computer else player.name or _YOU


def _cost(cost: float | None) -> str:
    """With an exponent, because a point and a comma each mean thousands in some language."""
    return "" if cost is None else f"{round(cost * 1000)}E-3"


def _text(text: str) -> str:
    """So that 0123 keeps its zero, May 5 is no date, and =1+1 is not run.

    A formula such as ="0123" would not do, since Calc shows formulas as they are written.
    Some spreadsheets split a line at semicolons, so what follows one is kept as text too.
    """
    if text and (not text[0].isalpha() or _DIGIT.search(text)):
        text = _KEEP_AS_TEXT + text
    return text.replace(";", ";" + _KEEP_AS_TEXT)
