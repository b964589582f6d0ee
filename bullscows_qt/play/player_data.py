"""The store and what is built on it. It outlives a window that is reopened."""

from pathlib import Path

from ..features.puzzles.learning import LearningRecord
from ..game.match import Match
from ..game.starting import usual_game
from ..qt.language import spoken_language
from ..rules import Kind
from ..storage.profiles import SavedProfiles
from ..storage.saved_games import SavedGames
from ..storage.settings import SavedComputerSettings, SavedSettings
from ..storage.store import Store
from ..storage.word_lists import StoredLists
from .flow import Flow


class PlayerData:
    """Opens the store, and loads the last player's settings and games in progress."""

    def __init__(self, path: Path) -> None:
        self.store = Store(path)
        self.computer = SavedComputerSettings(self.store)
        self.profiles = SavedProfiles(self.store, self.computer)
        self.lists = StoredLists(self.store.read)
        self.games = SavedGames(self.store, self.lists)
        # Kept while another plays, because the disk may not have taken all that is in them.
        self._waiting: dict[int, tuple[SavedSettings, Flow, LearningRecord]] = {}
        self.settings, self.flow, self.learning = self._load_player()

    @property
    def profile(self) -> int:
        return self.store.profile

    def switch_to(self, profile: int) -> None:
        """Only between windows, since it replaces the player's own parts."""
        self.flow.flush()
        self._waiting[self.profile] = self.settings, self.flow, self.learning
        self.profiles.choose(profile)
        waiting = self._waiting.pop(self.profile, None)
        self.settings, self.flow, self.learning = waiting or self._load_player()

    def reload_profiles(self, profile: int | None = None) -> None:
        """After the store's contents have changed. The caller reloads the player's own parts."""
        self._waiting.clear()
        self.profiles.load(profile)

    def close(self) -> None:
        self.flow.flush()
        self.store.close()

    def _load_player(self) -> tuple[SavedSettings, Flow, LearningRecord]:
        settings = SavedSettings(self.store)

        def usual(kind: Kind) -> Match:
            now = settings.now
            return usual_game(kind, now.sizes, spoken_language(now.language), self.lists)

        flow = Flow(self.games, self.lists, usual, settings.now.kind)
        return settings, flow, LearningRecord(self.store, self.lists)
