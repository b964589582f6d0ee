"""The words and buttons of a result take the place of the palette."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bullscows_qt.play.ending_wording import EndingWords

from ..kit.go_on_button import GoOnButton
from ..kit.widgets import Label, column, row
from ..spots import Spot, Spots


class ResultPad(QWidget):
    """It also ends one player's board, where players go one after another."""

    def __init__(self, go_on: Callable[[], None], spots: Spots) -> None:
        super().__init__()
        self.detail = Label(centred=True)
        self.remark = Label(bold=True, centred=True)
        self.meaning = Label(tone="muted", centred=True, focusable=True)
        self.again = GoOnButton(go_on)
        buttons = row(spots.fill(Spot.RESULT_BUTTONS, row(spacing=6)), 1, self.again, spacing=6)
        self.setLayout(column(1, self.detail, self.remark, self.meaning, 1, buttons, spacing=4))
        self.remark.hide()

    def show_result(self, words: EndingWords, meaning: str) -> None:
        self.meaning.setText(meaning)
        self.meaning.setVisible(bool(meaning))
        self.detail.setText(words.detail)
        self.again.setText(words.next_step)
