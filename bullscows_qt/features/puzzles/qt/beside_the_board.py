"""Beside a puzzle, the board offers the notes, and at its end the rating and the solution."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.match import Outcome
from bullscows_qt.play.state import Change
from bullscows_qt.qt.board.advice_card import AdviceCard
from bullscows_qt.qt.board.tile_text import TileText
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import Button, Label, column
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr

from ..rating_wording import rating_move_text
from ..training import Training

if TYPE_CHECKING:
    from bullscows_qt.features.coach import solution_wording
    from bullscows_qt.features.coach.qt import solution_page
else:
    solution_wording = OnFirstUse("bullscows_qt.features.coach.solution_wording")
    solution_page = OnFirstUse("bullscows_qt.features.coach.qt.solution_page")


def notes_offer(shell: Shell) -> AdviceCard:
    """A puzzle is best solved with notes, but it is for the player to make them."""
    card, offer = AdviceCard(), (tr("Take the pencil"), shell.commands["pencil"].trigger)
    text = tr("Start with the row that tells you most, and cross out what it rules out.")
    card.show_advice(Advice(tr("Only one code fits"), text, offer=offer))
    return card


class PuzzleEnding(QWidget):
    """The rating appears once the puzzle has moved it."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._play, self._training = shell.play, shell.play.part(Training)
        self.rating = Label(bold=True, centred=True, focusable=True)
        self.solution = Button(
            tr("Solution"), lambda: solution_page.show_solution(shell, shell.play.state.view)
        )
        self.solution.setAccessibleDescription(tr("How to work out the code, step by step"))
        self.why_not = TileText(focusable=True)
        self.setLayout(column(self.why_not, self.rating, self.solution, spacing=10))
        self._training.changed.connect(self._show_rating)
        shell.play.controller.on(Change.MOVED, self._show_rating)
        shell.play.controller.on(Change.MOVED, self._show_why_not)
        self._show_rating()
        self._show_why_not()

    def _show_why_not(self) -> None:
        view = self._play.state.view
        broken = solution_wording.why_missed(view) if view.over else None
        self.why_not.setVisible(bool(broken))
        if broken:
            self.why_not.show_text(broken.rules, broken.text)

    def _show_rating(self) -> None:
        moved = self._training.moved_by_puzzle_on_board()
        self.rating.setVisible(bool(moved))
        early, view = self._training.record.strength.is_provisional, self._play.state.view
        helped = view.outcome is Outcome.WON and bool(view.helps)
        if moved and self.rating.text() != (text := rating_move_text(*moved, early, helped)):
            self.rating.setText(text)
            QTimer.singleShot(0, self, partial(announce, self, text))
