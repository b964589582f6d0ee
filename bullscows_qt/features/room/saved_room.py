"""A room is saved at each change: whole while it is open, and round by round in the records."""

import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from msgspec import json

from bullscows_qt.game.dealing import MetWord
from bullscows_qt.game.people import Role
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.rules import Illegal, Reason
from bullscows_qt.storage.database import transaction
from bullscows_qt.storage.met_words import versions_of
from bullscows_qt.storage.rooms import LATER_ROOM, LATER_ROUND, forgotten_rooms
from bullscows_qt.storage.schema import MYSELF

from .room import Guest, Room
from .stored_room import (
    UNREADABLE,
    OpenState,
    check_known,
    met_in,
    read_guests,
    read_round,
    read_terms,
    write_guests,
    write_names,
    write_round,
    write_state,
    write_terms,
)


class Opener(StrEnum):
    """Each of the two programs has one open room at most, and never touches the other's."""

    WINDOW = "window"
    COMMAND_LINE = "command line"


class LeftOpen(NamedTuple):
    """This room was open at this address when the program last ended."""

    room: Room
    address: str
    port: int


class SavedRoom:
    """This turns a room's states into writes for the store's thread. Any thread may call it."""

    def __init__(self, data: PlayerData, opener: Opener = Opener.WINDOW) -> None:
        self._data = data
        self._opener = opener

    def save(self, room: Room, address: str, port: int, done: Callable[[], object]) -> None:
        """The store's thread calls `done` once this state or a later one has had its try."""
        self._write(room, partial(_keep_open, self._opener, LeftOpen(room, address, port)), done)

    def close(self, room: Room) -> None:
        """What was played stays in the records. The PIN and the tokens go."""
        self._write(room, partial(_drop, self._opener, f"= {room.id:d}"), lambda: None)

    def left_open(self) -> LeftOpen | None:
        """A room that cannot be read is dropped, with a `Refusal` that says so."""
        store = self._data.store
        try:
            return store.read(self._read_open)
        except (*UNREADABLE, KeyError, sqlite3.DatabaseError) as error:
            store.write_for_computer(
                "damaged room", partial(_drop, self._opener, "NOTNULL"), lambda: None
            )
            raise Illegal(Reason.ROOM_DAMAGED) from error

    def with_history(self, room: Room) -> Room:
        """Tell a room which words the host's earlier games in rooms have had."""
        if not (pack := room.terms.pack) or not (words := pack.rules.words):
            return room
        query = f"""
            SELECT terms, play FROM room_rounds
            WHERE profile IN {MYSELF} AND NOT (room = ? AND serial >= ?) ORDER BY rowid DESC
        """
        first = room.rounds[0].serial if room.rounds else room.earlier_rounds

        def read(connection: sqlite3.Connection) -> list[MetWord]:
            versions = versions_of(connection, words)
            with closing(connection.execute(query, (room.id, first))) as rows:
                history = (met_in(terms, play, room.terms, versions) for terms, play in rows)
                return pack.this_pass(filter(None, history))

        with suppress(*UNREADABLE, sqlite3.DatabaseError):  # Damage must not keep a class waiting.
            return replace(room, met_before=tuple(self._data.store.read(read)))
        return room

    def _write(
        self,
        room: Room,
        change_open: Callable[[sqlite3.Connection], None],
        done: Callable[[], object],
    ) -> None:
        began = time.time() - room.now

        def write(connection: sqlite3.Connection) -> None:
            with transaction(connection):
                _record(connection, room, self._data.profile, began)
                change_open(connection)

        # A later state stands in for an earlier one only if it has the same game's rounds.
        game = room.rounds[0].serial if room.rounds else None
        self._data.store.write_for_computer(("room", room.id, game), write, done)

    def _read_open(self, connection: sqlite3.Connection) -> LeftOpen | None:
        query = "SELECT * FROM open_rooms WHERE opener = ?"
        if not (row := connection.execute(query, (self._opener,)).fetchone()):
            return None
        state = json.decode(row["state"], type=OpenState)
        terms = read_terms(row["terms"], self._data.lists)
        guests = read_guests(row["guests"], row["names"])
        check_known((state.last_hider, *state.tokens.values()), guests)
        query = "SELECT serial, play FROM open_rounds WHERE room = ?"
        plays = dict(map(tuple, connection.execute(query, (row["id"],))))
        room = Room(
            id=row["id"],
            pin=state.pin,
            terms=terms,
            guests=guests,
            tokens=state.tokens,
            rounds=tuple(read_round(plays[each], terms.rules, guests) for each in state.serials),
            earlier_rounds=state.earlier_rounds,
            last_hider=state.last_hider,
            on_podium=state.on_podium,
            locked=state.locked,
            animal_names=state.animal_names,
            now=state.now,
        )
        return LeftOpen(room, state.address, state.port)


def _keep_open(opener: Opener, left: LeftOpen, connection: sqlite3.Connection) -> None:
    """A round that is over is written once, so a long game saves as quickly as a short one."""
    room, address, port = left
    _drop(opener, f"!= {room.id:d}", connection)
    guests = room.guests.values()
    texts = write_terms(room.terms), write_guests(guests), _names(connection, room, guests)
    query = "REPLACE INTO open_rooms VALUES (?, ?, ?, ?, ?, ?)"
    connection.execute(query, (room.id, opener, write_state(room, address, port), *texts))
    first = room.rounds[0].serial if room.rounds else room.earlier_rounds
    query = "DELETE FROM open_rounds WHERE room = ? AND (NOT is_over OR serial < ?)"
    connection.execute(query, (room.id, first))
    query = "SELECT serial FROM open_rounds WHERE room = ?"
    ended = {serial for (serial,) in connection.execute(query, (room.id,))}
    for each in room.rounds:
        if each.serial not in ended:
            row = room.id, each.serial, each.over, write_round(each, room.terms.rules)
            connection.execute("INSERT INTO open_rounds VALUES (?, ?, ?, ?)", row)


def _drop(opener: Opener, ids: str, connection: sqlite3.Connection) -> None:
    connection.execute(f"DELETE FROM open_rooms WHERE opener = ? AND id {ids}", (opener,))
    connection.execute("DELETE FROM open_rounds WHERE room NOT IN (SELECT id FROM open_rooms)")


def _record(connection: sqlite3.Connection, room: Room, player: int, opened: float) -> None:
    """A round is in the records from its first guess on, so that a kill loses none of it."""
    played = [each for each in room.rounds if each.over or each.boards]
    known = connection.execute("SELECT profile FROM rooms WHERE id = ?", (room.id,)).fetchone()
    host = known[0] if known else player
    # Just after a removal or a restore, the current player may be gone. The next save has another.
    query = f"SELECT 1 FROM people WHERE id = ? AND role != '{Role.REMOVED}'"
    if not (known or (played and connection.execute(query, (host,)).fetchone())):
        return
    texts = write_guests(room.guests.values()), _names(connection, room, room.seated)
    query = f"INSERT INTO rooms VALUES (?, ?, ?, ?, ?) ON CONFLICT {LATER_ROOM.format('>=')}"
    connection.execute(query, (host, room.id, room.now, *texts))
    query = "SELECT serial FROM room_rounds WHERE room = ? AND is_over"
    ended = {serial for (serial,) in connection.execute(query, (room.id,))}
    query = "INSERT INTO room_rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT "
    for each in played:
        if each.serial not in ended:
            place = host, room.id, each.serial, room.rounds[0].serial
            texts = write_terms(room.terms), write_round(each, room.terms.rules)
            row = *place, each.over, opened + each.began, room.now, *texts
            connection.execute(query + LATER_ROUND.format(">="), row)


def _names(connection: sqlite3.Connection, room: Room, guests: Iterable[Guest]) -> str:
    return write_names(() if room.id in forgotten_rooms(connection) else guests)
