"""The store keeps the players' profiles, and knows who played last."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

import msgspec

from ..game.players import clean_name
from ..game.profiles import Avatar, Profile, free_face, free_name
from ..game.ways import DUEL_WITH_COMPUTER
from ..reasons import Refusal
from .database import transaction
from .match_format import StoredSetup
from .remembered import rename_remembered
from .schema import FIRST_PROFILE
from .settings import SavedComputerSettings
from .store import Store
from .stored_json import read_json
from .stored_players import renamed_among


class SavedProfiles:
    """This holds the profiles. The current one is the one that the store reads and writes."""

    def __init__(self, store: Store, computer: SavedComputerSettings) -> None:
        self._store = store
        self._computer = computer
        self.all = store.read(load_profiles)
        store.profile = self._existing(computer.now.last_profile)

    @property
    def current(self) -> Profile:
        return next(each for each in self.all if each.id == self._store.profile)

    @property
    def several(self) -> bool:
        return len(self.all) > 1

    @property
    def names(self) -> list[str]:
        """The current player's comes first."""
        return [self.current.name, *(each.name for each in self.all if each != self.current)]

    def choose(self, profile: int) -> None:
        """If it no longer exists, the first one is chosen."""
        self._store.profile = chosen = self._existing(profile)
        self._computer.set(last_profile=chosen)

    def load(self, profile: int | None = None) -> None:
        """Read the profiles again, and choose `profile` or else the current one."""
        self.all = self._store.read(load_profiles)
        self.choose(profile or self._store.profile)

    def _existing(self, profile: int) -> int:
        return profile if any(each.id == profile for each in self.all) else self.all[0].id


def load_profiles(connection: sqlite3.Connection) -> list[Profile]:
    """There is always one, though the first has no row until it is named or joined by another."""
    profiles: list[Profile] = []
    for number, text, face in connection.execute("SELECT id, name, face FROM profiles ORDER BY id"):
        name = ""
        with suppress(Refusal):
            name = clean_name(text)
        known = face in tuple(Avatar)
        profiles.append(Profile(number, name, Avatar(face) if known else free_face(profiles)))
    return profiles or [Profile(FIRST_PROFILE)]


def add_profile(connection: sqlite3.Connection, name: str, face: Avatar, added_by: Profile) -> int:
    """Return the new profile's ID. It has the usual settings, and the language of `added_by`.

    `added_by` is saved too, since that is when a player who was alone first needs a name.
    """
    with transaction(connection):
        if added_by.name:
            save_profile(connection, added_by)
        profiles = load_profiles(connection)
        name = free_name(name, (each.name for each in profiles))
        connection.execute("INSERT OR IGNORE INTO profiles VALUES (?, ?, ?)", profiles[0])
        added = connection.execute("INSERT INTO profiles VALUES (NULL, ?, ?)", (name, face))
        query = """
            INSERT OR REPLACE INTO settings
            SELECT name, value, ? FROM settings WHERE profile = ? AND name = 'language'
        """
        connection.execute(query, (added.lastrowid, added_by.id))
    return added.lastrowid or 0


def change_profile(connection: sqlite3.Connection, changed: Profile) -> None:
    """A new name replaces the old one in the league, in games, and among remembered players."""
    with transaction(connection):
        save_profile(connection, changed)


def save_profile(connection: sqlite3.Connection, changed: Profile) -> None:
    """Do the work of `change_profile` inside a transaction that is already open."""
    names = {each.id: each.name for each in load_profiles(connection)}
    old = names.pop(changed.id, "")
    new = free_name(changed.name, names.values())
    query = "INSERT OR REPLACE INTO profiles VALUES (?, ?, ?)"
    connection.execute(query, changed._replace(name=new))
    if new != old:
        _rename_in_games(connection, changed.id, old, new)
        if old:
            _rename_in_settings(connection, old, new)


def _rename_in_games(connection: sqlite3.Connection, profile: int, old: str, new: str) -> None:
    """Without a name, the player was “you” in their own duels with the computer."""
    query = """
        SELECT id, setup FROM matches WHERE id IN (
            SELECT match FROM results WHERE who = :who AND level = ''
            UNION SELECT id FROM matches WHERE resumable
        ) AND (:who != '' OR profile = :profile AND mode = :duel)
    """
    who = old.casefold()
    values = {"who": who, "profile": profile, "duel": DUEL_WITH_COMPUTER.name}
    for match, text in connection.execute(query, values).fetchall():
        # An unreadable game is left as it is.
        with suppress(ValueError, RecursionError, msgspec.ValidationError):
            setup = StoredSetup.read(text)
            setup.players = renamed_among(setup.players, old, new)
            connection.execute("UPDATE matches SET setup = ? WHERE id = ?", (setup.write(), match))
        # Ignored where a guest of the new name played in the same game.
        connection.execute(
            "UPDATE OR IGNORE results SET who = ?, name = ? "
            "WHERE who = ? AND level = '' AND match = ?",
            (new.casefold(), new, who, match),
        )


def _rename_in_settings(connection: sqlite3.Connection, old: str, new: str) -> None:
    query = "SELECT profile, value FROM settings WHERE name = 'ways'"
    for profile, text in connection.execute(query).fetchall():
        ways = rename_remembered(read_json(text, dict[str, Any], {}), old, new)
        query = "UPDATE settings SET value = ? WHERE profile = ? AND name = 'ways'"
        connection.execute(query, (json.dumps(ways), profile))
