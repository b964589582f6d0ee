"""Finished games are exported as a workbook for people, or as plain CSV for scripts."""

import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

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
from bullscows_qt.storage.people import people_now
from bullscows_qt.storage.schema import MY_GAME
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import StoredLists

from .table_files import Cells, write_table

_HEADINGS = (
    "game started rules mode daily record outcome players winner secret guesses turns hints cost"
)
_WIDE = {"started": 20, "rules": 18, "players": 20, "winner": 20, "turns": 50}
_COLUMNS = {heading: _WIDE.get(heading, 12) for heading in _HEADINGS.split()}
"""Each has its width in a workbook."""
_ONE_PERSON = {name for name, way in BY_NAME.items() if way.cast is Cast.ONE_PERSON}
_YOU = "you"
_MOST_REPORTS = 2_000
_UNWRITABLE = re.compile(r"[\0-\x1f\ud800-\udfff\ufffe\uffff]")


class Exported(NamedTuple):
    """This counts the games written, and has an error for each one that could not be read."""

    games: int
    errors: list[UnreadableGame]


class _OneSecret(msgspec.Struct):
    """Only the secret is needed from the setup of a game with one board."""

    secrets: tuple[str | None]


def export_games(store: Store, target: Path, progress: Progress) -> Exported:
    """Write a line for each board of the current player's games. The suffix chooses the form."""
    games = 0
    errors: list[UnreadableGame] = []

    def lines(connection: sqlite3.Connection) -> Iterator[Cells]:
        nonlocal games
        lists = StoredLists.on(connection)
        names = {person: now.name for person, now in people_now(connection).items()}
        count = count_contents(connection, store.profile).finished
        query = (
            f"SELECT * FROM matches NOT INDEXED WHERE {MY_GAME} AND outcome NOT NULL ORDER BY id"
        )
        for done, row in enumerate(connection.execute(query)):
            if done % (1 + count // _MOST_REPORTS) == 0:
                progress(done / max(count, 1))
            try:
                boards = _one_persons_board(row) or _replayed_boards(row, lists, names)
            except UnreadableGame as error:
                errors.append(error)
                continue
            started = datetime.fromtimestamp(int(row["started"]))
            daily = row["daily"] and date.fromisoformat(row["daily"])
            cost = row["cost"] and round(row["cost"], 3)
            for board in boards:
                yield [row["id"], started, row["rules"], row["mode"], daily, *board, cost]
            games += 1

    with copying(store, target) as (image, scratch), closing(open_existing(image)) as connection:
        write_table(scratch, target.suffix, _COLUMNS, lines(connection.for_profile(store.profile)))
    return Exported(games, errors)


def _one_persons_board(row: sqlite3.Row) -> list[Cells] | None:
    """Most games can be written straight from their columns, ten times faster than a replay."""
    if row["mode"] not in _ONE_PERSON:
        return None
    try:
        (secret,) = msgspec.json.decode(row["setup"], type=_OneSecret).secrets
    except msgspec.DecodeError:
        return None  # The replay will say what is wrong with it.
    won, turns = row["outcome"] == Outcome.WON, row["turns"]
    secret = turns.rpartition(" ")[2].partition("=")[0] if won else secret
    who = [_YOU, _YOU if won else "", secret]
    return [[row["record"], row["outcome"], *who, row["guesses"], turns, row["hints"]]]


def _replayed_boards(row: sqlite3.Row, lists: StoredLists, now: Mapping[int, str]) -> list[Cells]:
    match = read_game(row, lists).match
    names, rules = [_name(player, now) for player in match.players], match.rules
    return [
        [
            *_standing(match, index),
            ", ".join(names[player] for player in match.guessers(index)),
            ", ".join(names[player] for player in match.winners),
            rules.write(board.answer or ()),
            len(board.turns),
            " ".join(write_turn(rules, turn) for turn in board.turns),
            sum(h.kind is Help.HINT and h.player in match.guessers(index) for h in match.helps),
        ]
        for index, board in enumerate(match.boards)
    ]


def _standing(match: Match, board: int) -> tuple[str, str | None]:
    """Return the record and the outcome; with several boards, those of this board's player."""
    if len(match.boards) == 1:
        return category(match), match.outcome
    (player,) = match.guessers(board)
    record = Category.ASSISTED if match.was_helped(player) else Category.UNAIDED
    if match.outcome is Outcome.ABANDONED:
        return record, match.outcome
    if not match.winners and match.way.tally is Tally.LEAGUE_DUELS:
        return record, "drawn"
    return record, Outcome.WON if player in match.winners else Outcome.LOST


def _name(player: Player, now: Mapping[int, str]) -> str:
    if player.is_computer:
        return f"computer ({player.level})"
    return _UNWRITABLE.sub("?", now.get(player.person) or player.name) or _YOU
