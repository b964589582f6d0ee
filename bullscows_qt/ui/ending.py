"""How a game ends, in the place of the palette."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ..game.match import Match, Outcome
from .actions import Actions
from .language import tr
from .widgets import ActionButton, Label, column, row
from .wording import spoken_code


class AgainButton(ActionButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The Enter that won the game may still be held down.
        if not event.isAutoRepeat():
            super().keyPressEvent(event)


class Ending(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.title = Label(scale=1.8, bold=True)
        self.detail = Label(tone="muted")
        self.again = AgainButton(tr("Play again"), actions.new_game, "primary")
        self.setLayout(column(1, self.title, self.detail, 1, row(1, self.again), spacing=4))

    def show_match(self, match: Match) -> None:
        won = match.outcome is Outcome.WON
        self.title.say(_title(match), "good" if won else "")
        if not won:
            detail = tr("The code was {code}.").format(
                code=spoken_code(match.rules, match.board.secret)
            )
        elif match.hinted_at:
            detail = tr("Well done, with %n hint(s).", None, len(match.hinted_at))
        else:
            detail = tr("Well done, and all by yourself.")
        self.detail.say(detail + " " + tr("Press Enter to play again."), "muted")

    def spoken(self) -> str:
        return f"{self.title.text()}. {self.detail.text()}"


def _title(match: Match) -> str:
    if match.outcome is Outcome.WON:
        return tr("Cracked in {number}").format(number=len(match.board.turns))
    return tr("Out of guesses") if match.outcome is Outcome.LOST else tr("Not this time")
