"""A safety copy is made before the store's contents are erased or replaced, so that can be undone.

On success the store refuses changes until its user has reloaded and called `accept_changes`.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, json

from ..progress import Progress, unwatched
from ..reasons import Illegal, Reason, Refusal
from .backup import Backup, back_up, read_backup
from .database import transaction
from .made_since import After, carry_into, forget_discarded
from .paths import safety_folder
from .profiles import load_profiles
from .schema import EVERYONE, PROFILE_TABLES
from .settings import copy_computer_settings
from .store import Store
from .stored_json import read_json

SAFETY_COPIES_KEPT = 10


class ActKind(StrEnum):
    """Each of these is preceded by a safety copy, which has this word in its name."""

    ERASE = "erase"
    REMOVAL = "removal"
    RESTORE = "restore"
    UNDO = "undo"


_EMPTIED = {
    ActKind.ERASE: tuple(each for each in PROFILE_TABLES if each not in ("settings", "journey")),
    ActKind.REMOVAL: PROFILE_TABLES,
}


class Act(Struct, frozen=True):
    """The store notes each erase, removal and restore, so that it can be undone."""

    kind: ActKind
    copy: Annotated[str, Meta(pattern=r"^\d{5}-before-[\w-]+\.bcbackup$")]
    """It names the safety copy's file."""
    profile: int | None = None
    """It says whose rows went. Release 1.0.0 did not note that."""


class Undone(NamedTuple):
    """This says what an undo did to the players."""

    profile: int
    """This player is the current one afterwards."""
    renamed: dict[str, str]
    """It gives the new name of each returning player whose own was taken meanwhile."""


def erase_games(store: Store, progress: Progress) -> Act:
    """Forget the current profile's games, and the rating and slips that came of them."""
    return _forget(store, ActKind.ERASE, store.profile, progress)


def remove_profile(store: Store, profile: int, progress: Progress) -> Act:
    """Forget a player. Their results in other players' games stay in the league, like a guest's."""
    return _forget(store, ActKind.REMOVAL, profile, progress)


def restore(store: Store, backup: Backup, progress: Progress) -> Act:
    """Replace everything but the computer's settings, in one transaction."""
    with closing(backup.copy), _safety_copy(store, ActKind.RESTORE, progress) as (live, copy):
        act = Act(ActKind.RESTORE, copy.name)
        _overwrite(live, backup.copy, [*_noted_acts(live), act])
    with suppress(Refusal):  # Without this copy, an undo keeps the backup's contents as well.
        back_up(store, _copy_after(copy), unwatched)
    return act


def last_act(store: Store) -> Act | None:
    """Return the latest act that has not been undone, if its safety copy is still there."""
    acts = store.read(lambda live: _undoable(live, store.path))
    return acts[-1] if acts and (safety_folder(store.path) / acts[-1].copy).is_file() else None


def undo(store: Store, act: Act, progress: Progress) -> Undone:
    """Reverse the last act in one transaction, and keep all that was made since."""
    if act != last_act(store):
        raise Illegal(Reason.NOT_THE_LAST_ACT)
    copy, acts = safety_folder(store.path) / act.copy, store.read(_noted_acts)
    with ExitStack() as stack:

        def read(path: Path) -> sqlite3.Connection:
            return stack.enter_context(closing(read_backup(store.path, path, progress).copy))

        before = read(copy)
        restored = read(_copy_after(copy)) if _copy_after(copy).is_file() else None
        with _safety_copy(store, ActKind.UNDO, progress) as (live, _):
            after = _after(act, before, restored, live)
            forget_discarded(before, after, live)
            carried = carry_into(before, after, live)
            profile = carried.ids.get(store.profile, load_profiles(before)[0].id)
            _overwrite(live, before, acts[:-1])
    return Undone(profile, carried.renamed)


def safety_copies(store: Path) -> list[Path]:
    """List them oldest first. They are numbered, so the clock has no say in the order."""
    with suppress(OSError):
        return sorted(safety_folder(store).glob("[0-9][0-9][0-9][0-9][0-9]-before-*.bcbackup"))
    return []


def _after(
    act: Act,
    before: sqlite3.Connection,
    restored: sqlite3.Connection | None,
    live: sqlite3.Connection,
) -> After:
    """Where it is not known what the act left, all that is in the store counts as made since."""
    if act.kind is ActKind.RESTORE:
        return After(restored or live, lambda table, profile: restored is None)
    if act.profile is None:
        return After(before, lambda table, profile: True)
    tables = _EMPTIED[act.kind]
    return After(before, lambda table, profile: profile == act.profile and table in tables)


def _copy_after(copy: Path) -> Path:
    """A copy from just after a restore tells what the backup brought from what was made since."""
    return copy.with_name(copy.name.replace("-before-", "-after-"))


def _undoable(live: sqlite3.Connection, store: Path) -> list[Act]:
    if _acts_text(live) is not None:
        return _noted_acts(live)
    # Release 1.0.0 noted no acts, so only the name of its last safety copy tells of one.
    kinds = (ActKind.ERASE, ActKind.REMOVAL, ActKind.RESTORE)
    found = [(kind, copy.name) for copy in safety_copies(store) for kind in kinds]
    return [Act(kind, name) for kind, name in found if f"-before-{kind}-" in name][-1:]


def _acts_text(live: sqlite3.Connection) -> str | None:
    query = "SELECT CAST(value AS TEXT) FROM settings WHERE profile = ? AND name = 'undoable'"
    return next((text for (text,) in live.execute(query, (EVERYONE,))), None)


def _noted_acts(live: sqlite3.Connection) -> list[Act]:
    return read_json(_acts_text(live) or "", list[Act], [])


def _note_acts(connection: sqlite3.Connection, acts: list[Act]) -> None:
    """The list changes in the same transaction as the contents, so a kill cannot part them."""
    text = json.encode(acts[-SAFETY_COPIES_KEPT:]).decode()
    query = "INSERT OR REPLACE INTO settings VALUES ('undoable', ?, ?)"
    connection.execute(query, (text, EVERYONE))


def _overwrite(live: sqlite3.Connection, contents: sqlite3.Connection, acts: list[Act]) -> None:
    def watch(status: int, remaining: int, total: int) -> None:
        # Left to itself, Python would wait for ever for another program's lock.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Illegal(Reason.STORE_LOCKED)

    copy_computer_settings(live, contents)
    _note_acts(contents, acts)
    contents.backup(live, progress=watch)


def _forget(store: Store, kind: ActKind, profile: int, progress: Progress) -> Act:
    with _safety_copy(store, kind, progress) as (live, copy):
        act = Act(kind, copy.name, profile)
        with transaction(live):
            query = "DELETE FROM results WHERE match IN (SELECT id FROM matches WHERE profile = ?)"
            live.execute(query, (profile,))
            for table in _EMPTIED[kind]:
                live.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))
            if kind is ActKind.REMOVAL:
                live.execute("DELETE FROM profiles WHERE id = ?", (profile,))
            _note_acts(live, [*_noted_acts(live), act])
        # Otherwise erased games would linger in the file's free pages, and in later backups.
        with suppress(sqlite3.Error):  # The games are gone by now, so their safety copy must stay.
            live.execute("VACUUM")
    return act


@contextmanager
def _safety_copy(
    store: Store, kind: ActKind, progress: Progress
) -> Iterator[tuple[sqlite3.Connection, Path]]:
    """Make a safety copy, and then give the connection on which to make the change."""
    with store.exclusive() as connection:
        earlier = safety_copies(store.path)
        number = int(earlier[-1].name[:5]) + 1 if earlier else 1
        name = f"{number:05}-before-{kind}-{time.strftime('%Y-%m-%d')}.bcbackup"
        copy = safety_folder(store.path) / name
        try:
            copy.parent.mkdir(exist_ok=True)
            _copy_after(copy).unlink(missing_ok=True)
            # A damaged store is copied as it is, or no backup could be restored over it.
            back_up(store, copy, progress, check=kind is not ActKind.RESTORE)
        except OSError as error:
            raise Illegal(Reason.NO_SAFETY_COPY, text=error.strerror) from error
        except Refusal as refusal:
            if refusal.reason is Reason.FILE_UNWRITABLE:
                raise Illegal(Reason.NO_SAFETY_COPY, **refusal.details) from refusal
            raise
        try:
            yield connection, copy
        except BaseException:
            copy.unlink()  # Nothing changed, so there is nothing to undo.
            raise
        store.refuse_changes()
        # SQLite's log now holds the whole store. The next save would wait while it is moved in.
        with suppress(sqlite3.Error):
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for old in safety_copies(store.path)[:-SAFETY_COPIES_KEPT]:
        with suppress(OSError):
            _copy_after(old).unlink(missing_ok=True)
            old.unlink()
