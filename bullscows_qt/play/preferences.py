"""The player's settings tell their listeners when they change."""

from typing import Any

from ..storage.settings import SavedSettings, Settings
from .broadcast import Broadcast


class Preferences:
    """Every change is saved as it is made."""

    def __init__(self, settings: SavedSettings) -> None:
        self.changed = Broadcast[()]()
        self._settings = settings

    @property
    def now(self) -> Settings:
        return self._settings.now

    def set(self, **changes: Any) -> None:
        if self._settings.set(**changes):
            self.changed.emit()

    def remember(self, **changes: Any) -> None:
        """Keep something for the next start, which nothing on screen follows."""
        self._settings.set(**changes)

    def reload(self) -> None:
        self._settings.load()
        self.changed.emit()
