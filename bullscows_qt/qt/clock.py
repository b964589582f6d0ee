"""Qt's event loop serves as the clock of play."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class QtClock(QObject):
    """Nothing is called back once its parent has been deleted."""

    _due = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._due.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def time(self) -> float:
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], object]) -> None:
        QTimer.singleShot(round(delay * 1000), self, callback)

    def call_soon_threadsafe(self, callback: Callable[[], object]) -> None:
        self._due.emit(callback)

    def _call(self, callback: Callable[[], object]) -> None:
        callback()
