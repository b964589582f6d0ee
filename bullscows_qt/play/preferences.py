"""The settings, with a signal for when they change."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from ..storage.settings import SavedComputerSettings, SavedSettings, Settings


class Preferences(QObject):
    """Every change is saved as it is made."""

    changed = Signal()

    def __init__(
        self, parent: QObject, settings: SavedSettings, computer: SavedComputerSettings
    ) -> None:
        super().__init__(parent)
        self._settings = settings
        self.computer = computer

    @property
    def now(self) -> Settings:
        return self._settings.now

    def set(self, **changes: Any) -> None:
        if self._settings.set(**changes):
            self.changed.emit()

    def remember(self, **changes: Any) -> None:
        """For what is kept until the next start, and that nothing on screen follows."""
        self._settings.set(**changes)

    def reload(self) -> None:
        self._settings.load()
        self.changed.emit()
