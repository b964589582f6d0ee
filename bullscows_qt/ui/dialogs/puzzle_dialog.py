"""Chooses a puzzle's difficulty."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...game.setup import Difficulty
from ..kit.forms import Dialog
from ..kit.widgets import Button, row
from ..text.language import tr
from ..text.match_wording import difficulty_name


class PuzzleDialog(Dialog):
    """The difficulty that was last played is the main button."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, last: Difficulty) -> None:
        super().__init__(parent, tr("Puzzles"))
        self.tell(tr("Just one code fits the scores that you are given. How hard should it be?"))
        buttons = {
            each: Button(
                difficulty_name(each), partial(self._choose, each), "primary" * (each is last)
            )
            for each in Difficulty
        }
        self.body.addWidget(self.message)
        self.body.addLayout(row(Button(tr("Cancel"), self.reject), 1, *buttons.values()))
        buttons[last].setFocus()

    def _choose(self, difficulty: Difficulty) -> None:
        self.accept()
        self.chosen.emit(difficulty)
