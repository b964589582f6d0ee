"""How a game ends, in the place of the palette."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ..game.match import Match
from ..game.series import goes_on, winner
from .language import tr
from .match_wording import ending_detail, ending_title
from .parts import Parts
from .widgets import ActionButton, Button, Label, column, row


class AgainButton(Button):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The Enter that won the game may still be held down.
        if not event.isAutoRepeat():
            super().keyPressEvent(event)


class Ending(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self.title = Label(scale=1.8, bold=True)
        self.detail = Label(tone="muted")
        self.again = AgainButton("", parts.controller.go_on, "primary")
        self.review = ActionButton(tr("Review"), parts.commands.review)
        self.setLayout(
            column(1, self.title, self.detail, 1, row(self.review, 1, self.again), spacing=4)
        )
        self.setFocusProxy(self.again)

    def show_match(self, match: Match) -> None:
        self.title.say(ending_title(match), "good" if person_won(match) else "")
        self.detail.say(ending_detail(match), "muted")
        self.again.setText(tr("Next round") if goes_on(match) else tr("Play again"))

    def spoken(self) -> str:
        return f"{self.title.text()}. {self.detail.text()}"


def person_won(match: Match) -> bool:
    won = winner(match)
    return won is not None and not match.setup.players[won].level
