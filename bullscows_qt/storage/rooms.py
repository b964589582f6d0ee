"""Backups, undos and forgetting use these queries on the tables that the room's feature fills."""

import sqlite3
from contextlib import suppress

_OPEN_TABLES = ("open_rooms", "open_rounds")
_FORGOTTEN = "SELECT id FROM forgotten_rooms"
LATER_ROOM = """(id) DO UPDATE
    SET clock = excluded.clock, guests = excluded.guests, names = excluded.names
    WHERE excluded.clock {} clock"""
LATER_ROUND = """(room, serial) DO UPDATE
    SET clock = excluded.clock, is_over = excluded.is_over, play = excluded.play
    WHERE NOT is_over AND (excluded.is_over OR excluded.clock {} clock)"""
"""After ON CONFLICT, these let the later of two rows stand. Each takes `>` or `>=`."""


def has_open_room(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM open_rooms").fetchone())


def drop_open_rooms(connection: sqlite3.Connection) -> None:
    for table in _OPEN_TABLES:
        connection.execute(f"DELETE FROM {table}")


def copy_computer_rooms(live: sqlite3.Connection, target: sqlite3.Connection) -> bool:
    """Give `target` this computer's open room and forgotten rooms. Say whether a room is open."""
    for table in (*_OPEN_TABLES, "forgotten_rooms"):
        target.execute(f"DELETE FROM {table}")
        with suppress(sqlite3.DatabaseError):  # A backup can be restored over a damaged store.
            for row in live.execute(f"SELECT * FROM {table}"):
                target.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    if wipe_names(target, forgotten_rooms(target)):
        target.execute("VACUUM")
    return has_open_room(target)


def forgotten_rooms(connection: sqlite3.Connection) -> list[int]:
    return [room for (room,) in connection.execute(_FORGOTTEN)]


def wipe_names(connection: sqlite3.Connection, rooms: list[int]) -> bool:
    """Say whether there were any. Scraps of them may stay in the file until a VACUUM."""
    before = connection.total_changes
    for table in ("rooms", "open_rooms"):
        query = f"UPDATE {table} SET names = '{{}}' WHERE id = ? AND names != '{{}}'"
        connection.executemany(query, [(room,) for room in rooms])
    return connection.total_changes > before


def room_games_missing(other: sqlite3.Connection, store: sqlite3.Connection) -> int:
    """Count the games in rooms of which `store` has more than `other`."""
    query = "SELECT room, game, serial, is_over, length(play) FROM room_rounds"
    had = {(room, serial): tuple(state) for room, _, serial, *state in other.execute(query)}
    rounds = store.execute(query)
    return len(
        {(room, g) for room, g, n, *state in rounds if tuple(state) > had.get((room, n), ())}
    )
