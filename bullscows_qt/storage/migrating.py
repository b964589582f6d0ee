"""A store or a backup of an earlier version is brought up to today's."""

import sqlite3

from ..progress import Progress, unwatched
from .schema import APPLICATION_ID, MIGRATIONS
from .version_3 import Provenance, make_people

_UNKNOWN = Provenance()


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(
    connection: sqlite3.Connection, to: int = len(MIGRATIONS), provenance: Provenance = _UNKNOWN
) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        run_migrations(connection, unwatched, to, provenance)


def run_migrations(
    connection: sqlite3.Connection,
    progress: Progress,
    to: int = len(MIGRATIONS),
    provenance: Provenance = _UNKNOWN,
) -> None:
    """The caller must hold the write lock, since another window may have got here first."""
    for number in range(version(connection) + 1, to + 1):
        for statement in MIGRATIONS[number - 1].split(";"):
            connection.execute(statement)
        if number == 3:
            make_people(connection, provenance, progress)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {to}")
