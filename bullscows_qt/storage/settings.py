"""Each player has their own settings, and a few more belong to the computer."""

import json
import sqlite3
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..game.setup import Difficulty
from ..rules import Kind
from ..rules.strategy import Strategy
from ..text.languages import Language
from .schema import NOBODY
from .store import Store
from .stored_json import read_json

TextSize = Literal[100, 125, 150, 175, 200]
TEXT_SIZES = get_args(TextSize)
"""Each size is a percentage."""


class Appearance(StrEnum):
    """This chooses the theme."""

    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    CONTRAST = "contrast"


class Settings(Struct, frozen=True):
    """Each of a player's settings is stored under the name that it has here."""

    kind: Kind = Kind.NUMBERS
    appearance: Appearance = Appearance.SYSTEM
    language: Language = Language.SYSTEM
    strategy: Strategy = Strategy.FAIR
    show_count: bool = True
    show_rules: bool = True
    check_rows: bool = True
    word_bank: bool = False
    motion: bool = True
    sizes: dict[str, Any] = {}
    """It holds, for each kind, the rules and the limit last chosen for a solo game."""
    ways: dict[str, Any] = {}
    """It holds, for each other way of playing, what `remembered` keeps."""
    recent_ways: list[tuple[str, Kind]] = []
    """It names the ways that were set up, latest first, each with the kind that it had."""
    difficulty: Difficulty = Difficulty.EASY
    puzzles_follow_rating: bool = True
    """If they do not, they have `difficulty`."""
    offer_tutorial: bool = True
    next_questions: dict[str, Annotated[int, Meta(ge=0)]] = {}
    """It says, for each lesson that has been tried, which of its questions comes next."""
    riddles: dict[str, Any] = {}
    """It holds, for each kind, the riddle that the player has typed."""
    room: dict[str, Any] = {}
    """It holds the terms last chosen for a room."""
    print_folder: str = ""
    text_size: TextSize = 100
    animals: bool = True
    dim_keys: bool = True
    clock: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False
    told_of_relay: bool = False
    own_name: str = ""
    """Friends on other computers see this, where the player has no name."""
    identity: str = ""
    """By this random text, a friend in a live game knows the player again."""


class ComputerSettings(Struct, frozen=True):
    """These settings are the same for every player, and no restore or undo changes them."""

    relay: str = ""
    """It is empty for the public one."""
    geometry: str = ""
    last_profile: int = NOBODY


S = TypeVar("S", Settings, ComputerSettings)
_COMPUTERS = ComputerSettings.__struct_fields__


class _Saved(Generic[S]):
    """This holds the settings in force, and saves them as they change."""

    now: S

    def __init__(self, store: Store, load: Callable[[sqlite3.Connection], S]) -> None:
        self._store = store
        self._load: Callable[[sqlite3.Connection], S] = load
        self.load()

    def load(self) -> None:
        self.now = self._store.read(self._load)

    def set(self, **changes: Any) -> bool:
        """Return whether anything changed."""
        before, self.now = self.now, replace(self.now, **changes)
        for name, value in changes.items():
            if value != getattr(before, name):
                self._store.write(("setting", name), partial(save_settings, changes={name: value}))
        return self.now != before


class SavedSettings(_Saved[Settings]):
    """This holds the current player's settings."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, load_settings)


class SavedComputerSettings(_Saved[ComputerSettings]):
    """This holds the computer's settings. One of these serves every player."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, load_computer_settings)


def load_settings(connection: sqlite3.Connection) -> Settings:
    return _load(connection, Settings(), "profile = profile()")


def load_computer_settings(connection: sqlite3.Connection) -> ComputerSettings:
    return _load(connection, ComputerSettings(), f"profile = {NOBODY}")


def save_settings(connection: sqlite3.Connection, changes: dict[str, Any]) -> None:
    rows = [(name, json.dumps(value), name in _COMPUTERS) for name, value in changes.items()]
    owner = f"CASE WHEN ? THEN {NOBODY} ELSE profile() END"
    connection.executemany(f"INSERT OR REPLACE INTO settings VALUES (?, ?, {owner})", rows)


def copy_computer_settings(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Give `target` the computer's settings that `source` has, in the place of its own."""
    settings = load_computer_settings(source)
    save_settings(target, {name: getattr(settings, name) for name in _COMPUTERS})


def _load(connection: sqlite3.Connection, usual: S, whose: str) -> S:
    """A value that makes no sense falls back to its default, and spares the others."""
    shapes = type(usual).__annotations__
    query = f"SELECT name, value FROM settings WHERE {whose}"
    found = {
        name: read_json(text, shapes[name], getattr(usual, name))
        for name, text in connection.execute(query)
        if name in shapes
    }
    return replace(usual, **found)
