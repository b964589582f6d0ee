"""Writes a file for the player whole, or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..rules import Illegal, Reason
from .database import open_existing


@contextmanager
def copying(store: Path, target: Path) -> Iterator[tuple[sqlite3.Connection, Path]]:
    """Gives this thread its own connection, and a scratch file that then replaces the target."""
    scratch = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        if target.resolve().parent == store.resolve().parent and target.name.startswith(store.name):
            raise Illegal(Reason.FILE_UNWRITABLE, text=target.name)
        with closing(open_existing(store)) as connection:
            try:
                yield connection, scratch
                scratch.replace(target)
            finally:
                scratch.unlink(missing_ok=True)
    except OSError as error:
        raise Illegal(Reason.FILE_UNWRITABLE, text=error.strerror) from error
    except sqlite3.Error as error:
        raise Illegal(Reason.STORE_UNUSABLE, text=error) from error
