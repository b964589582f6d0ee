"""A line at the top of the window, for news that is not about the game on the board."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from .kit.speech import announce
from .kit.widgets import Button, Card, Label, row
from .text.language import tr

_SHOWN_MS = 9000


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = Label(bold=True)
        self._close = Button(tr("Dismiss"), self.hide, "tab")
        self._offer: Callable[[], None] | None = None
        self._offered = Button("", lambda: self._offer and self._offer())
        line = row(self.text, self._offered, self._close)
        line.setStretch(0, 1)
        line.setContentsMargins(10, 0, 0, 0)
        self.setLayout(row(Card(line, margin=3)))
        self.hide()
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)

    def tell(self, text: str) -> None:
        """Good news goes away by itself."""
        self._show(text, "")
        self._timer.start()

    def warn(self, text: str, offer: tuple[str, Callable[[], None]] | None = None) -> None:
        self._show(text, "costly")
        if offer:
            name, self._offer = offer
            self._offered.setText(name)
            self._offered.show()

    def show_progress(self, done: float) -> None:
        self.text.say(tr("Working: {share}%").format(share=round(100 * done)))
        self._offered.hide()
        self.show()

    def _show(self, text: str, tone: str) -> None:
        self._timer.stop()
        self._offered.hide()
        self.text.say(text, tone)
        self.show()
        announce(self, text)
