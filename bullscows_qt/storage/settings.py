"""The player's choices."""

import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import partial
from typing import Any

from ..game.setup import Difficulty
from ..rules import Kind
from ..rules.strategy import Strategy
from ..text.languages import Language as Language
from .schema import EVERYONE
from .store import Store

TEXT_SIZES = (100, 125, 150, 175, 200)
"""Per cent."""
_SHARED = ("geometry", "last_profile", "relay")


class Appearance(StrEnum):
    """The theme."""

    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    CONTRAST = "contrast"


class Checking(StrEnum):
    """What happens to a guess that cannot be the code."""

    OFF = "off"
    WARN = "warn"
    STRICT = "strict"


@dataclass(frozen=True)
class Settings:
    """Every setting, with its default. Each is stored under its name here."""

    kind: Kind = Kind.NUMBERS
    appearance: Appearance = Appearance.SYSTEM
    language: Language = Language.SYSTEM
    strategy: Strategy = Strategy.FAIR
    show_count: bool = True
    show_rules: bool = True
    show_notes: bool = False
    show_best: bool = True
    checking: Checking = Checking.OFF
    has_won: bool = False
    """Unused, but stored by the first release."""
    motion: bool = True
    geometry: str = ""
    """The window's, which is the same for every profile."""
    sizes: dict[str, Any] = field(default_factory=dict)
    """For each kind, the rules and the limit last chosen for a solo game."""
    ways: dict[str, Any] = field(default_factory=dict)
    """For each other way of playing, what `game.remembered` keeps."""
    difficulty: Difficulty = Difficulty.EASY
    puzzles_follow_rating: bool = True
    """Whether they do so, or have `difficulty`."""
    offer_tutorial: bool = True
    next_questions: dict[str, Any] = field(default_factory=dict)
    """For each lesson that has been tried, which of its questions comes next."""
    print_folder: str = ""
    text_size: int = 100
    animals: bool = True
    dim_keys: bool = True
    clock: bool = False
    volume: int = 60
    muted: bool = False
    relay: str = ""
    """Empty for the public one. It is the same for every profile."""
    told_of_relay: bool = False
    invites_to_race: bool = False
    own_name: str = ""
    """What friends on other computers see, where the profile has no name."""

    def __post_init__(self) -> None:
        if self.text_size not in TEXT_SIZES or self.volume not in range(101):
            raise ValueError("a setting is out of range")

    @property
    def hint_strategy(self) -> Strategy:
        return Strategy.FAIR if self.checking is Checking.STRICT else self.strategy


class SavedSettings:
    """The settings in force, saved as they change."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.load()

    def load(self) -> None:
        self.now = self._store.read(load_settings)

    def set(self, **changes: Any) -> bool:
        """Says whether anything changed."""
        before, self.now = self.now, replace(self.now, **changes)
        for name, value in changes.items():
            if value != getattr(before, name):
                self._store.write(("setting", name), partial(save_settings, changes={name: value}))
        return self.now != before


def load_settings(connection: sqlite3.Connection) -> Settings:
    """A value that makes no sense falls back to its default, and spares the others."""
    settings = Settings()
    names = {each.name for each in fields(Settings)}
    query = "SELECT name, value FROM settings WHERE profile IN (profile(), ?) ORDER BY profile DESC"
    for name, text in connection.execute(query, (EVERYONE,)):
        if name in names:
            with suppress(ValueError, TypeError, RecursionError, OverflowError):
                value = json.loads(text)
                typed: Any = type(getattr(settings, name))(value)
                if typed == value:
                    settings = replace(settings, **{name: typed})
    return settings


def save_settings(connection: sqlite3.Connection, changes: dict[str, Any]) -> None:
    rows = [(name, json.dumps(value), name in _SHARED) for name, value in changes.items()]
    owner = f"CASE WHEN ? THEN {EVERYONE} ELSE profile() END"
    connection.executemany(f"INSERT OR REPLACE INTO settings VALUES (?, ?, {owner})", rows)
