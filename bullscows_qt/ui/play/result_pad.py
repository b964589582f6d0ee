"""The words and buttons of a result, in the place of the palette."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...game.match import Match
from ...game.way import Feature
from ..commands.menus import Commands
from ..kit.go_on_button import GoOnButton
from ..kit.widgets import ActionButton, Label, column, row
from ..text.ending_wording import EndingWords
from ..text.language import tr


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
