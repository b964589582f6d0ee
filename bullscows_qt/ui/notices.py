"""A line at the top of the window, for news that is not about the game on the board."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from .language import tr
from .speech import announce
from .widgets import Button, Card, Label, row

_SHOWN_MS = 9000


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = Label(bold=True)
        self._close = Button(tr("Dismiss"), self.hide, "tab")
        self.line = row(self.text, self._close)
        self.line.setStretch(0, 1)
        self.line.setContentsMargins(10, 0, 0, 0)
        self.setLayout(row(Card(self.line, margin=3)))
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)

    def tell(self, text: str) -> None:
        """Good news goes away by itself."""
        self._show(text, "")
        self._timer.start()

    def warn(self, text: str) -> None:
        self._show(text, "costly")

    def show_progress(self, done: float) -> None:
        self.text.say(tr("Working: {share}%").format(share=round(100 * done)))
        self.show()

    def _show(self, text: str, tone: str) -> None:
        self._timer.stop()
        self.text.say(text, tone)
        self.show()
        announce(self, text)
