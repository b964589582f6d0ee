"""The words and buttons of a result take the place of the palette."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bullscows_qt.play.ending_wording import EndingWords
from bullscows_qt.text.language import tr

from ..kit.go_on_button import GoOnButton
from ..kit.widgets import Button, Label, column, row
from ..shell import Shell
from ..spots import Spot
from .honours import ClueCard


class ResultPad(QWidget):
    """It also ends one player's board, where players go one after another."""

    def __init__(self, go_on: Callable[[], None], shell: Shell) -> None:
        super().__init__()
        self.title, self.detail = Label(bold=True, centred=True), Label(centred=True)
        self.remark = Label(bold=True, centred=True)
        self.meaning = Label(tone="muted", centred=True, focusable=True)
        self.again = GoOnButton(go_on)
        self.finish = Button(tr("Finish the code"), shell.play.controller.finish_code)
        self.show_code = Button(tr("Show the code"), shell.play.controller.show_code)
        more = shell.spots.fill(Spot.RESULT_BUTTONS, row(spacing=6))
        buttons = row(self.finish, self.show_code, more, 1, self.again, spacing=6)
        words = column(1, self.title, self.detail, self.remark, self.meaning, 1, spacing=4)
        self.clue = ClueCard(shell.play, beneath=True)
        self.setLayout(column((row((words, 1), (self.clue, 1)), 1), buttons, spacing=6))
        self.title.hide()
        self.remark.hide()

    def offer_finishing(self, wanted: bool) -> None:
        self.finish.setVisible(wanted)
        self.show_code.setVisible(wanted)

    def show_result(self, words: EndingWords, meaning: str) -> None:
        self.meaning.setText(meaning)
        self.meaning.setVisible(bool(meaning))
        self.title.setText(words.title)
        self.detail.setText(words.detail)
        self.again.setText(words.next_step)
