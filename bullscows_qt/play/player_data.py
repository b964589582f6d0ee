"""This opens the store and what is built on it, which outlive a window that is reopened."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ..game.match import Match
from ..game.starting import usual_game
from ..progress import Progress, unwatched
from ..rules import Kind
from ..storage.people import SavedPeople
from ..storage.saved_games import SavedGames
from ..storage.settings import SavedComputerSettings, SavedSettings
from ..storage.store import Store
from ..storage.word_lists import StoredLists
from ..text.languages import Language
from .flow import Flow

T = TypeVar("T")
_SLOW_SAVE = 1.5


def _english_by_default(chosen: Language) -> Language:
    return Language.ENGLISH if chosen is Language.SYSTEM else chosen


class PlayerData:
    """It starts with the last player's settings and games in progress."""

    def __init__(
        self,
        path: Path,
        spoken: Callable[[Language], Language] = _english_by_default,
        migrating: Progress = unwatched,
    ) -> None:
        """`spoken` gives the language that a setting stands for on this system."""
        self.store = Store(path, migrating)
        self.computer = SavedComputerSettings(self.store)
        self.people = SavedPeople(self.store, self.computer)
        self.lists = StoredLists(self.store.read)
        self.games = SavedGames(self.store, self.lists, self.people)
        self._spoken = spoken
        # These are kept while another plays, if the disk does not have all that they hold.
        self._waiting: dict[int, tuple[SavedSettings, Flow]] = {}
        self._records: dict[tuple[int, object], Any] = {}
        self.settings, self.flow = self._load_player()

    @property
    def profile(self) -> int:
        return self.store.profile

    @property
    def language(self) -> Language:
        return self._spoken(self.settings.now.language)

    def record(self, kind: Callable[["PlayerData"], T]) -> T:
        """Give what a feature keeps of the current player. It is made when first asked for."""
        if (self.profile, kind) not in self._records:
            self._records[self.profile, kind] = kind(self)
        record: T = self._records[self.profile, kind]
        return record

    def read_saved(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query once the game just played is in the store. Only a worker may wait so."""
        self.store.wait()
        return self.store.read(query)

    def switch_to(self, profile: int) -> None:
        """Call this only between one `Play` and the next, since it replaces the player's parts."""
        self.flow.flush()
        # The next player reads any game that the two share from the store.
        self.store.wait(_SLOW_SAVE)
        if self.store.unsaved:
            self._waiting[self.profile] = self.settings, self.flow
        else:
            self._waiting.clear()
            self.forget_records()
        self.people.choose(profile)
        waiting = self._waiting.pop(self.profile, None)
        self.settings, self.flow = waiting or self._load_player()

    def reload_people(self) -> None:
        """Follow a change to the store's contents. The caller reloads the settings and the flow."""
        self._waiting.clear()
        self.people.load()

    def forget_records(self) -> None:
        self._records.clear()

    def close(self) -> None:
        self.flow.flush()
        self.store.close()

    def _load_player(self) -> tuple[SavedSettings, Flow]:
        settings = SavedSettings(self.store)

        def usual(kind: Kind) -> Match:
            now = settings.now
            return usual_game(kind, now.sizes, self._spoken(now.language), self.lists)

        return settings, Flow(self.games, self.lists, usual, settings.now.kind)
