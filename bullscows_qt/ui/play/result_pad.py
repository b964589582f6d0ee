"""The words and buttons of a result, in the place of the palette."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...game.match import Match
from ...game.way import Feature
from ..commands.menus import Commands
from ..kit.widgets import ActionButton, Button, Label, column, row
from ..text.ending_wording import EndingWords
from ..text.language import tr

_FIRST_LOOK_MS = 800
_QUIET_MS = 400


class GoOnButton(Button):
    """Stands where Guess stood, so at first it ignores presses that were meant for that.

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


class ResultPad(QWidget):
    """Also for the end of one player's board, where players go one after another."""

    def __init__(self, go_on: Callable[[], None], commands: Commands) -> None:
        super().__init__()
        self.detail = Label(centred=True)
        self.again = GoOnButton(go_on)
        self.share = ActionButton(tr("Share"), commands.share)
        self.review = ActionButton(tr("Review"), commands.review)
        self.setLayout(
            column((self.detail, 1), row(self.review, self.share, 1, self.again, spacing=6))
        )

    def show_result(self, view: Match, words: EndingWords) -> None:
        self.detail.setText(words.detail)
        self.again.setText(words.next_step)
        self.share.setVisible(view.over and view.allows(Feature.SHARE))
        self.review.setVisible(view.over and view.allows(Feature.REVIEW))
