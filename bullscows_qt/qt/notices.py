"""A line at the top of the window gives news that is not about the game on the board."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ..text.language import tr
from .kit.speech import announce
from .kit.widgets import Button, Card, Label, row

_SHOWN_MS = 9000


class Notices(QWidget):
    """It shows the latest notice. A warning or an offer stays until it is dismissed."""

    def __init__(self) -> None:
        super().__init__()
        self.text = Label(bold=True)
        self._close = Button(tr("Dismiss"), self.hide, "tab")
        self._offer: Callable[[], None] | None = None
        self._working = self._passing = False
        self._offered = Button("", self._take_offer)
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

    def warn(self, text: str) -> None:
        self._show(text, "costly")

    def offer(self, text: str, name: str, act: Callable[[], None], tone: str = "") -> None:
        self._show(text, tone)
        self._offer = act
        self._offered.setText(name)
        self._offered.show()

    def offer_in_passing(self, text: str, name: str, act: Callable[[], None]) -> None:
        """This offer also goes away once the player plays on."""
        self.offer(text, name, act)
        self._passing = True

    def end_passing(self) -> None:
        if self._passing and not self._working:
            self.hide()

    @property
    def is_warning(self) -> bool:
        return not self.isHidden() and self.text.property("tone") == "costly"

    def show_progress(self, done: float) -> None:
        self.text.say(tr("Working: {share}%").format(share=round(100 * done)))
        self._working = True
        self._offered.hide()
        self.show()

    def end_progress(self) -> None:
        if self._working:
            self.hide()

    def _take_offer(self) -> None:
        self.hide()
        if self._offer:
            self._offer()

    def _show(self, text: str, tone: str) -> None:
        self._timer.stop()
        self._working = self._passing = False
        self._offered.hide()
        self.text.say(text, tone)
        self.show()
        announce(self, text)
