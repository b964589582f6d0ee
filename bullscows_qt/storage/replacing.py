"""A safety copy is made before each act on the store's contents, so that it can be undone.

On success the store refuses changes until its user has reloaded and called `accept_changes`.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, json

from ..game.people import Person, Role, joining_order
from ..progress import Progress, part_of, unwatched
from ..reasons import Illegal, Reason, Refusal
from .adding import add_backup_contents
from .adding_lists import add_lists
from .backup import Backup, back_up, read_backup
from .bringing_back import bring_back
from .database import attached, transaction
from .paths import safety_folder
from .people import load_people, people_now
from .renamed_list import new_names, rename_all
from .rooms import copy_computer_rooms
from .schema import NOBODY, OWN_TABLES, ROOM_TABLES, with_joined
from .settings import copy_computer_settings
from .store import Store
from .stored_json import read_json
from .taking_back import take_back

SAFETY_COPIES_KEPT = 10


class ActKind(StrEnum):
    """Each of these is preceded by a safety copy, which has this word in its name."""

    ERASE = "erase"
    REMOVAL = "removal"
    JOIN = "join"
    RESTORE = "restore"
    ADDITION = "addition"
    UNDO = "undo"


_ERASED = ("known_ids", "ratings", "techniques", "slips", *ROOM_TABLES)
_SOMEONE_HERE = f"""
    SELECT match FROM seats JOIN people ON people.id = person
    JOIN people AS now ON now.id = ifnull(people.joined_to, people.id)
    WHERE NOT hidden AND now.role IN ('{Role.PLAYER}', '{Role.GUEST}')
"""
"""In SQL, these are the games in which a player or a guest still has a seat."""


class Act(Struct, frozen=True):
    """The store notes each act, so that it can be undone."""

    kind: ActKind
    copy: Annotated[str, Meta(pattern=r"^\d{5}-before-[\w-]+\.bcbackup$")]
    """It names the safety copy's file."""
    person: int = 0
    """They were removed or joined to another, or their games were erased."""


def erase_games(store: Store, progress: Progress) -> Act:
    """Forget the current player's games, and the rating and slips that came of them."""
    return _forget(store, ActKind.ERASE, store.profile, progress)


def remove_person(store: Store, person: int, progress: Progress) -> Act:
    """Forget someone. The games that they shared stay with the others, under their name."""
    return _forget(store, ActKind.REMOVAL, person, progress)


def check_join(connection: sqlite3.Connection, person: int, to: int) -> None:
    """Raise a `Refusal` if the two have played in one game, and so cannot be one person."""
    query = f"""
        SELECT 1 FROM seats AS one JOIN seats AS other USING (match)
        WHERE one.person IN {with_joined(person)} AND other.person IN {with_joined(to)}
    """
    if person == to or connection.execute(query).fetchone():
        raise Illegal(Reason.PLAYED_TOGETHER)


def join_people(store: Store, person: int, to: int, progress: Progress) -> Act:
    """Make all that `person` has played count as the other's. No game is changed."""
    with _safety_copy(store, ActKind.JOIN, progress) as (live, unnamed), transaction(live):
        check_join(live, person, to)
        people = people_now(live)
        goes, stays = joining_order(people[person], people[to])
        live.execute(f"UPDATE people SET joined_to = {stays.id} WHERE id IN {with_joined(goes.id)}")
        act = Act(ActKind.JOIN, unnamed.copy, goes.id)
        _note_acts(live, [*_noted_acts(live), act])
    return act


def restore(store: Store, backup: Backup, progress: Progress) -> Act:
    """Replace everything but the computer's settings, in one transaction."""
    with closing(backup.copy), _safety_copy(store, ActKind.RESTORE, progress) as (live, act):
        _overwrite(live, backup.copy, [*_noted_acts(live), act])
    return _copied_after(store, act)


def add_backup(store: Store, backup: Backup, progress: Progress) -> Act:
    """Add the backup's people and games to what is here, in one transaction."""
    with (
        closing(backup.copy),
        _safety_copy(store, ActKind.ADDITION, part_of(progress, 0, 0.3)) as (live, act),
        transaction(live),
    ):
        add_backup_contents(live, backup.copy, part_of(progress, 0.3, 0.7))
        _note_acts(live, [*_noted_acts(live), act])
    return _copied_after(store, act)


def last_act(store: Store) -> Act | None:
    """Return the latest act that has not been undone, if its safety copy is still there."""
    acts = store.read(lambda live: _undoable(live, store.path))
    return acts[-1] if acts and (safety_folder(store.path) / acts[-1].copy).is_file() else None


def people_concerned(store: Store, act: Act, progress: Progress) -> list[Person]:
    """Give the person whom the act befell and, after a join, the one whom they became."""
    if not act.person:
        return []
    if act.kind is ActKind.REMOVAL:  # It may have wiped their name from the store.
        copy = safety_folder(store.path) / act.copy
        with closing(read_backup(store.path, copy, progress, is_own=True).copy) as before:
            people = load_people(before)
    else:
        people = store.read(load_people)
    person = people.get(act.person)
    return [each for each in (person, person and people.get(person.joined_to or 0)) if each]


def undo(store: Store, act: Act, progress: Progress) -> None:
    """Reverse the last act in one transaction, and keep all that was made since."""
    if act != last_act(store):
        raise Illegal(Reason.NOT_THE_LAST_ACT)
    copy, acts = safety_folder(store.path) / act.copy, store.read(_noted_acts)
    with ExitStack() as stack:

        def read(path: Path) -> sqlite3.Connection:
            backup = read_backup(store.path, path, progress, is_own=True)
            return stack.enter_context(closing(backup.copy))

        before = read(copy)
        after = read(_copy_after(copy)) if _copy_after(copy).is_file() else None
        store.read(partial(_follow_renames, before, after))
        copying, changing = part_of(progress, 0, 0.3), part_of(progress, 0.3, 0.7)
        with (
            _safety_copy(store, ActKind.UNDO, copying) as (live, _),
            attached(live, store.path, before, "earlier"),
            transaction(live),
        ):
            if act.kind is ActKind.JOIN:
                joins = before.execute("SELECT joined_to, id FROM people")
                live.executemany("UPDATE people SET joined_to = ? WHERE id = ?", joins)
            elif after:
                take_back(live, before, after, changing)
            else:
                bring_back(live, before, changing, act.person)
            _note_acts(live, acts[:-1])


def safety_copies(store: Path) -> list[Path]:
    """List them oldest first. They are numbered, so the clock has no say in the order."""
    with suppress(OSError):
        return sorted(safety_folder(store).glob("[0-9][0-9][0-9][0-9][0-9]-before-*.bcbackup"))
    return []


def _follow_renames(
    before: sqlite3.Connection, after: sqlite3.Connection | None, live: sqlite3.Connection
) -> None:
    """A list keeps a name that it was given since the act, but not one that a restore gave it."""
    names = new_names(before, live)
    if after:
        since = new_names(after, live)
        rename_all(after, since)
        names = {old: new for old, new in names.items() if new in since.values()}
    rename_all(before, names)


def _copied_after(store: Store, act: Act) -> Act:
    with suppress(Refusal):  # Without this copy, an undo keeps what the backup brought.
        back_up(store, _copy_after(safety_folder(store.path) / act.copy), unwatched)
    return act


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
    return next((text for (text,) in live.execute(query, (NOBODY,))), None)


def _noted_acts(live: sqlite3.Connection) -> list[Act]:
    return read_json(_acts_text(live) or "", list[Act], [])


def _note_acts(connection: sqlite3.Connection, acts: list[Act]) -> None:
    """The list changes in the same transaction as the contents, so a kill cannot part them."""
    text = json.encode(acts[-SAFETY_COPIES_KEPT:]).decode()
    query = "INSERT OR REPLACE INTO settings VALUES ('undoable', ?, ?)"
    connection.execute(query, (text, NOBODY))


def _overwrite(live: sqlite3.Connection, contents: sqlite3.Connection, acts: list[Act]) -> None:
    def watch(status: int, remaining: int, total: int) -> None:
        # Left to itself, Python would wait for ever for another program's lock.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Illegal(Reason.STORE_LOCKED)

    copy_computer_settings(live, contents)
    if copy_computer_rooms(live, contents):
        add_lists(contents, live, to_use=set())  # The open room may be playing with one of them.
    # No later game then takes the number of one that an undo would bring back.
    for (last,) in live.execute("SELECT seq FROM sqlite_sequence WHERE name = 'matches'"):
        contents.execute("DELETE FROM sqlite_sequence WHERE seq < ?", (last,))
        query = "INSERT INTO sqlite_sequence SELECT 'matches', ? WHERE NOT EXISTS"
        contents.execute(f"{query} (SELECT 1 FROM sqlite_sequence)", (last,))
    _note_acts(contents, acts)
    contents.backup(live, progress=watch)


def _forget(store: Store, kind: ActKind, person: int, progress: Progress) -> Act:
    them = with_joined(person)
    statements = [
        f"UPDATE seats SET hidden = 1 WHERE person IN {them}",
        f"""UPDATE matches SET profile = {NOBODY}
            WHERE profile IN {them} AND id IN ({_SOMEONE_HERE})""",
        f"DELETE FROM matches WHERE profile IN {them}",
        f"DELETE FROM matches WHERE profile = {NOBODY} AND id NOT IN ({_SOMEONE_HERE})",
        "DELETE FROM seats WHERE match NOT IN (SELECT id FROM matches)",
    ]
    for table in OWN_TABLES if kind is ActKind.REMOVAL else _ERASED:
        statements.append(f"DELETE FROM {table} WHERE profile IN {them}")
    if kind is ActKind.REMOVAL:
        statements += [
            f"UPDATE people SET role = '{Role.REMOVED}' WHERE id IN {them}",
            # The empty row keeps their place in the order, for an undo.
            f"""UPDATE people SET name = '', face = NULL WHERE id IN {them}
                AND NOT EXISTS (SELECT 1 FROM seats WHERE person IN {them})""",
        ]
    with _safety_copy(store, kind, progress) as (live, unnamed):
        act = Act(kind, unnamed.copy, person)
        with transaction(live):
            for statement in statements:
                live.execute(statement)
            _note_acts(live, [*_noted_acts(live), act])
        # Otherwise erased games would linger in the file's free pages, and in later backups.
        with suppress(sqlite3.Error):  # The games are gone by now, so their safety copy must stay.
            live.execute("VACUUM")
    return act


@contextmanager
def _safety_copy(
    store: Store, kind: ActKind, progress: Progress
) -> Iterator[tuple[sqlite3.Connection, Act]]:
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
            yield connection, Act(kind, name)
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
