"""A room's games are exported with a line for each guest and round."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from bullscows_qt.features.records.table_files import Cells, write_table
from bullscows_qt.progress import Progress
from bullscows_qt.rules.notation import write_turn
from bullscows_qt.storage.backup import copying
from bullscows_qt.storage.database import open_existing
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import StoredLists

from .past_games import Listed, list_games, part_in, read_game
from .points import points_in, standings
from .room import Room
from .room_wording import guest_name

_HEADINGS = "game started way rules round code guest result guesses points seconds place turns"
_WIDE = {"started": 20, "rules": 18, "guest": 22, "result": 14, "turns": 60}
_COLUMNS = {heading: _WIDE.get(heading, 10) for heading in _HEADINGS.split()}


class ExportedRoom(NamedTuple):
    """This counts the games that were written, and those that could not be read."""

    games: int
    unreadable: int


def export_room(store: Store, room: int, target: Path, progress: Progress) -> ExportedRoom:
    """Write all the room's games. The suffix chooses the form. Only a worker may call this."""
    games = unreadable = 0

    def lines(connection: sqlite3.Connection) -> Iterator[Cells]:
        nonlocal games, unreadable
        found, unreadable = list_games(connection, StoredLists.on(connection), room)
        for number, listed in enumerate(found, 1):
            progress((number - 1) / len(found))
            if game := read_game(connection, listed):
                yield from _lines(number, listed, game)
                games += 1
            else:
                unreadable += 1

    with copying(store, target) as (image, scratch), closing(open_existing(image)) as connection:
        write_table(scratch, target.suffix, _COLUMNS, lines(connection))
    return ExportedRoom(games, unreadable)


def _lines(number: int, listed: Listed, game: Room) -> Iterator[Cells]:
    places = standings(game)
    about = number, datetime.fromtimestamp(int(listed.started)), str(game.terms.way)
    for count, played in enumerate(game.rounds, 1):
        rules = game.terms.rules_at(played.length)
        code = rules.write(played.secret or ())
        points = points_in(played, game.terms)
        for guest, place, _ in places:
            result, turns = part_in(game, played, guest)
            seconds = played.seconds_taken.get(guest.id)
            yield [
                *about,
                str(rules),
                count,
                code,
                guest_name(guest),
                str(result),
                len(turns) or None,
                points.get(guest.id, 0 if turns else None),
                seconds and round(seconds, 1),
                place,
                " ".join(write_turn(rules, turn) for turn in turns),
            ]
