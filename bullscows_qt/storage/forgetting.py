"""The names of a room's guests are taken out of every file that the game keeps, for good."""

import gzip
import os
import shutil
from contextlib import closing
from pathlib import Path

from ..progress import Progress, unwatched
from ..reasons import Illegal, Reason, Refusal
from .backup import NOT_A_BACKUP, unpack
from .database import open_existing, transaction
from .migrating import version
from .paths import safety_folder
from .rooms import wipe_names
from .store import Store
from .whole_file import scratch_beside, written_whole


def forget_guests(store: Store, room: int, progress: Progress) -> list[Path]:
    """The room's results stay. Return the damaged or locked files that may still have names."""
    with store.exclusive() as live:
        with transaction(live):
            live.execute("INSERT OR IGNORE INTO forgotten_rooms VALUES (?)", (room,))
            wipe_names(live, [room])
        # Even with secure_delete, SQLite leaves scraps of the rows that it has moved.
        live.execute("VACUUM")
        # Unlike the store's own, this connection waits for a page that is reading from the log.
        with closing(open_existing(store.path)) as patient:
            patient.execute("PRAGMA fullfsync = ON")
            is_busy, *_ = patient.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    left = sorted(store.path.parent.glob(f"{store.path.stem}.*-*{store.path.suffix}"))
    copies = sorted(safety_folder(store.path).glob("*.bcbackup"))
    for done, copy in enumerate(copies):
        progress(done / len(copies))
        try:
            _forget_in(copy, room)
        except (*NOT_A_BACKUP, OSError, Refusal):
            left.append(copy)
    if is_busy:
        raise Illegal(Reason.STORE_LOCKED)
    return left


def _forget_in(copy: Path, room: int) -> None:
    """The copy keeps its version and its dates, which an undo and a restore go by."""
    with scratch_beside(copy) as image:
        made, status = unpack(copy, image, unwatched), copy.stat()
        with closing(open_existing(image)) as connection:
            if version(connection) < 3 or not wipe_names(connection, [room]):
                return
            connection.execute("VACUUM")
        with written_whole(copy) as scratch, image.open("rb") as source:
            with gzip.GzipFile(scratch, "wb", compresslevel=3, mtime=made) as packed:
                shutil.copyfileobj(source, packed)
            os.utime(scratch, (status.st_atime, status.st_mtime))
