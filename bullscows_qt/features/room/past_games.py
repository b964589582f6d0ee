"""The games that were played in rooms are read back from the records."""

import sqlite3
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.play import Play
from bullscows_qt.rules import Turn
from bullscows_qt.storage.schema import MYSELF
from bullscows_qt.word_lists.lists import ListSource

from .points import cracked_in
from .room import SHARED, Guest, Room, Round
from .saved_room import Opener
from .stored_room import UNREADABLE, read_guests, read_round, read_terms
from .terms import RoomTerms, RoomWay

_SHOWN = f"(is_over OR room NOT IN (SELECT id FROM open_rooms WHERE opener = '{Opener.WINDOW}'))"
"""The round that the window is still playing stays secret, since it may be on a projector."""


class Forgotten(Broadcast[int]):
    """This part of `Play` gives the ID of each room whose guests have just been forgotten."""

    def __init__(self, _play: Play) -> None:
        super().__init__()


class Listed(NamedTuple):
    """This is what is known of a game without reading its rounds."""

    room: int
    game: int
    """It is the serial of the game's first round."""
    started: float
    rounds: int
    terms: RoomTerms


class RoundResult(StrEnum):
    """A round ended so for one guest."""

    CRACKED = "cracked"
    NOT_CRACKED = "not cracked"
    UNFINISHED = "unfinished"
    """The room was closed while they could guess on."""
    HID = "hid the code"
    ABSENT = "did not play"


class PartPlayed(NamedTuple):
    """This is one guest's part in a round. At a shared board, the turns are everyone's."""

    result: RoundResult
    turns: tuple[Turn, ...] = ()


def has_games(connection: sqlite3.Connection) -> bool:
    query = f"SELECT 1 FROM room_rounds WHERE profile IN {MYSELF} AND {_SHOWN}"
    return bool(connection.execute(query).fetchone())


def list_games(
    connection: sqlite3.Connection, lists: ListSource, room: int | None = None
) -> tuple[list[Listed], int]:
    """List the current player's games or one room's, oldest first, and count the unreadable."""
    which = f"profile IN {MYSELF}" if room is None else f"room = {room:d}"
    query = f"""
        SELECT room, game, min(started), count(*), terms FROM room_rounds
        WHERE {which} AND {_SHOWN} GROUP BY room, game ORDER BY 3, game
    """
    games, unreadable = [], 0
    for number, game, started, rounds, terms in connection.execute(query).fetchall():
        try:
            games.append(Listed(number, game, started, rounds, read_terms(terms, lists)))
        except UNREADABLE:
            unreadable += 1
    return games, unreadable


def read_game(connection: sqlite3.Connection, listed: Listed) -> Room | None:
    """Give the room as it stood at the end of this game, or None if that is damaged.

    A guest goes by the name that they typed, if the records have it.
    """
    query = f"""
        SELECT guests, names, play, room_rounds.clock FROM room_rounds JOIN rooms ON id = room
        WHERE room = ? AND game = ? AND {_SHOWN} ORDER BY serial
    """
    if not (rows := connection.execute(query, (listed.room, listed.game)).fetchall()):
        return None
    try:
        everyone = read_guests(rows[0]["guests"], rows[0]["names"])
        rounds = tuple(read_round(row["play"], listed.terms.rules, everyone) for row in rows)
    except UNREADABLE:
        return None
    guests = {
        guest.id: replace(guest, goes_by_animal=not guest.name)
        for guest in everyone.values()
        if guest.joined <= rows[-1]["clock"]
    }
    return Room(listed.room, "", listed.terms, guests, rounds=rounds)


def part_in(room: Room, played: Round, guest: Guest) -> PartPlayed:
    """Whoever neither guessed nor suggested was absent, and so did not lose the round."""
    if guest.id == played.hider:
        return PartPlayed(RoundResult.HID)
    if guest.id not in (*played.boards, *played.guessers, *played.fitting):
        return PartPlayed(RoundResult.ABSENT)
    board = played.board(guest.id if room.terms.way is RoomWay.RACE else SHARED)
    if cracked_in(played, guest.id):
        return PartPlayed(RoundResult.CRACKED, board.turns)
    ended = played.over or room.is_finished(board)
    return PartPlayed(RoundResult.NOT_CRACKED if ended else RoundResult.UNFINISHED, board.turns)
