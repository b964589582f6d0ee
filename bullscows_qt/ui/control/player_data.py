"""The store and what is built on it. It outlives a window that a new language replaces."""

from pathlib import Path

from ...game.flow import Flow
from ...game.match import Match
from ...game.starting import usual_game
from ...rules import Kind
from ...storage.saved_games import SavedGames
from ...storage.settings import SavedSettings
from ...storage.store import Store
from ...storage.word_lists import StoredLists
from ..text.language import spoken_language


class PlayerData:
    """Opens the store, and loads the settings and the games in progress."""

    def __init__(self, path: Path) -> None:
        self.store = Store(path)
        self.profile = 1
        self.lists = StoredLists(self.store.read)
        self.settings = SavedSettings(self.store)
        self.games = SavedGames(self.store, self.lists)
        self.flow = Flow(self.games, self.lists, self._usual_game, self.settings.now.kind)

    def close(self) -> None:
        self.flow.flush()
        self.store.close()

    def _usual_game(self, kind: Kind) -> Match:
        now = self.settings.now
        return usual_game(kind, now.sizes, spoken_language(now.language), self.lists)
