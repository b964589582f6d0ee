"""How a game ends, in the place of the palette."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from ...game.match import Match
from ...game.way import Feature
from ...storage.store import Store
from ..kit.widgets import ActionButton, Button, Label, column, row
from ..play_state import PlayState
from ..text.ending_wording import ending_words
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


class Ending(QWidget):
    """Also the end of one player's board, where players go one after another."""

    def __init__(
        self, go_on: Callable[[], None], review: QAction, share: QAction, store: Store
    ) -> None:
        super().__init__()
        self._store = store
        self.title = Label(scale=1.8, bold=True)
        self.detail = Label(tone="muted")
        self.again = GoOnButton(go_on)
        self.share = ActionButton(tr("Share"), share)
        self.review = ActionButton(tr("Review"), review)
        buttons = row(self.review, self.share, 1, self.again)
        self.setLayout(column(1, self.title, self.detail, 1, buttons, spacing=4))

    def show_state(self, state: PlayState) -> None:
        view, words = state.view, ending_words(state, self._store)
        tone = "costly" if state.entry.doubtful else "good" if person_won(view) else ""
        self.title.say(words.title, tone)
        self.detail.setText(words.detail)
        self.again.setText(words.next_step.replace("&", "&&"))
        self.share.setVisible(view.over and view.allows(Feature.SHARE))
        self.review.setVisible(view.over and view.allows(Feature.REVIEW))


def person_won(match: Match) -> bool:
    return any(not match.players[winner].is_computer for winner in match.winners)
