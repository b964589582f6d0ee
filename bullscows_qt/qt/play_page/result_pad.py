"""The words and buttons of a result, in the place of the palette."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bullscows_qt.game.match import Match
from bullscows_qt.game.way import Extra
from bullscows_qt.play.ending_wording import EndingWords
from bullscows_qt.text.language import tr

from ..kit.go_on_button import GoOnButton
from ..kit.widgets import ActionButton, Label, column, row
from ..menus import Commands


class ResultPad(QWidget):
    """Also for the end of one player's board, where players go one after another."""

    def __init__(self, go_on: Callable[[], None], commands: Commands) -> None:
        super().__init__()
        self.detail = Label(centred=True)
        self.remark = Label(bold=True, centred=True)
        self.meaning = Label(tone="muted", centred=True, focusable=True)
        self.again = GoOnButton(go_on)
        self.share = ActionButton(tr("Share"), commands.share)
        self.review = ActionButton(tr("Review"), commands.review)
        buttons = row(self.review, self.share, 1, self.again, spacing=6)
        self.setLayout(column(1, self.detail, self.remark, self.meaning, 1, buttons, spacing=4))
        self.remark.hide()

    def show_result(self, view: Match, words: EndingWords, meaning: str) -> None:
        self.meaning.setText(meaning)
        self.meaning.setVisible(bool(meaning))
        self.detail.setText(words.detail)
        self.again.setText(words.next_step)
        self.share.setVisible(view.over and view.allows(Extra.SHARE))
        self.review.setVisible(view.over and view.allows(Extra.REVIEW))
