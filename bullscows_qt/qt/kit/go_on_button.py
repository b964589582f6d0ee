"""This is the main button of a result."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent

from .widgets import Button

_FIRST_LOOK_MS = 800
_QUIET_MS = 400


class GoOnButton(Button):
    """It stands where Guess stood, so at first it ignores presses that were meant for that.

    Those are a second Enter, a held one and a double click. Each ignored press keeps it waiting a
    little longer, so that a run of them cannot outlast it.
    """

    def __init__(self, go_on: Callable[[], None]) -> None:
        super().__init__("", self._press, "primary")
        self._go_on = go_on
        self.waiting = QTimer(self, singleShot=True)

    def wait_for_a_look(self) -> None:
        self.waiting.start(_FIRST_LOOK_MS)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            super().keyPressEvent(event)

    def _press(self) -> None:
        if self.waiting.isActive():
            self.waiting.start(max(self.waiting.remainingTime(), _QUIET_MS))
        else:
            self._go_on()
