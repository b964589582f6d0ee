"""macOS hands a clicked link to the application as an event, and not as an argument."""

from collections.abc import Callable

from PySide6 import QtGui
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    """A link that comes before there is a window waits for one."""

    def __init__(self, arguments: list[str]) -> None:
        self._early: list[str] = []
        self._clicked: Callable[[str], None] = self._early.append
        super().__init__(arguments)

    def listen(self, clicked: Callable[[str], None]) -> None:
        self._clicked = clicked
        while self._early:
            clicked(self._early.pop(0))

    def event(self, event: QEvent) -> bool:
        # macOS also reports as a file any argument that names one, such as a script.
        if isinstance(event, QtGui.QFileOpenEvent) and not event.url().isLocalFile():
            self._clicked(event.url().toString())
            return True
        return super().event(event)
