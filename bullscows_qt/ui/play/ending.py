"""How a game ends, in the place of the palette."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...game import daily
from ...game.daily import streaks
from ...game.match import Match
from ...game.series import goes_on, winner
from ...game.setup import Mode
from ...storage.statistics import daily_results
from ..kit.widgets import ActionButton, Button, Label, column, row
from ..parts import Parts
from ..text.language import tr
from ..text.match_wording import daily_name, ending_detail, ending_title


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
        self.again = AgainButton("", parts.commands.go_on.trigger, "primary")
        self._store = parts.store
        self._games = parts.controller.games
        self.share = ActionButton(tr("Share"), parts.commands.share)
        self.review = ActionButton(tr("Review"), parts.commands.review)
        self.setLayout(
            column(
                1,
                self.title,
                self.detail,
                1,
                row(self.review, self.share, 1, self.again),
                spacing=4,
            )
        )

    def show_match(self, match: Match, doubted: bool) -> None:
        """`doubted` says that the scores which a person gave cannot all be true."""
        if doubted:
            self.title.say(tr("A score is wrong"), "costly")
            self.detail.setText(tr("Choose a row to correct it."))
        else:
            self.title.say(ending_title(match), "good" if person_won(match) else "")
            self.detail.setText(self._streak(match) + ending_detail(match))
        self.again.setText(self._what_is_next(match))
        self.share.setVisible(match.mode.shareable)
        self.review.setVisible(match.mode is not Mode.PUZZLE)

    def _streak(self, match: Match) -> str:
        origin = match.setup.origin
        if not origin.daily or origin.replayed:
            return ""
        days, _ = streaks(
            daily_results(self._store.connection, match.rules.kind).values(), daily.now()
        )
        streak = (
            tr("Your streak is %n day(s).", None, days) + " " if days and origin.on_time else ""
        )
        return f"{daily_name(origin.daily)}. {streak}"

    def _what_is_next(self, match: Match) -> str:
        if match.mode is Mode.PUZZLE:
            return tr("Next puzzle")
        if match.mode is Mode.SOLO and self._games.waiting(match.rules.kind):
            return tr("Back to your game")
        return tr("Next round") if goes_on(match) else tr("Play again")

    def spoken(self) -> str:
        return f"{self.title.text()}. {self.detail.text()}"


def person_won(match: Match) -> bool:
    won = winner(match)
    return won is not None and not match.setup.players[won].level
