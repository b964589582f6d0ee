"""The settings, saved as they change."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...storage.settings import load_settings, save_settings
from ...storage.store import Store


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store
        self.now = load_settings(store.connection)

    def set(self, **changes: Any) -> None:
        settings = replace(self.now, **changes)
        if settings != self.now:
            self.now = settings
            self._store.write(save_settings, changes)
            self.changed.emit()

    def reload(self) -> None:
        self.now = load_settings(self._store.connection)
        self.changed.emit()
