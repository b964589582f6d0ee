"""This page shows how a code follows from the scores, a step at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from bullscows_qt.engine.explaining import solution
from bullscows_qt.engine.reasoning.steps import Step
from bullscows_qt.game.match import Match
from bullscows_qt.game.notes import Notes
from bullscows_qt.play.worker import Worker
from bullscows_qt.qt.board.advice_card import AdviceCard
from bullscows_qt.qt.board.board_view import BoardView
from bullscows_qt.qt.board.history_model import Row
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, column, row, scrolling
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Code, Refusal, Rules, Turn
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr
from bullscows_qt.text.note_wording import marks_key
from bullscows_qt.text.tiles import code_tiles
from bullscows_qt.text.wording import refusal_text, size_name

from ..solution_wording import solution_pages, why_missed
from ..step_wording import card


class SolutionBoard(BoardView):
    """The rows lie under a code whose places are filled as they are worked out."""

    def __init__(self) -> None:
        super().__init__()
        self.place_entry(None)

    def show_position(
        self, rules: Rules, turns: Sequence[Turn], notes: Notes, code: Code | None = None
    ) -> None:
        rows = []
        for guess, score in turns:
            marks = tuple(notes.mark(symbol, place) for place, symbol in enumerate(guess))
            rows.append(Row(rules, guess, score, False, marks=marks))
        caption = tr("The code") if code else size_name(rules)
        self.header.show_notes(notes)
        self.show_rows(rows or [Row(rules, None, None, False)], code, caption)


class SolutionPage(Page):
    """The arrow keys, and the two buttons, go forward and back."""

    def __init__(
        self, rules: Rules, turns: Sequence[Turn], worker: Worker, opening: Advice | None = None
    ) -> None:
        super().__init__(tr("How to work it out"), back=True)
        self._rules, self._turns = rules, turns
        self._opening = [opening] if opening else []
        self._pages: list[Advice] = []
        self._index = 0
        self.board = SolutionBoard()
        self.card = AdviceCard()
        self._counter = Label(tone="muted", centred=True)
        self.previous = Button(tr("Previous"), partial(self._move, -1))
        self.next = Button(tr("Next"), self._go_on, "primary")
        buttons = row((self.previous, 1), (self.next, 1))
        side = column((scrolling(column(self.card, 1)), 1), self._counter, buttons)
        key = Label(marks_key(), tone="muted", scale=0.9, centred=True)
        self.body.addLayout(
            row((Card((self.board, 1), key, margin=10), 3), (side, 2), spacing=GAP), 1
        )
        for arrow, by in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            QShortcut(QKeySequence(arrow), self).activated.connect(partial(self._move, by))
        self.first = self.next
        self.previous.setEnabled(False)
        self.board.show_position(rules, turns, Notes())
        self.card.show_advice(Advice(tr("What you know"), tr("Thinking…")))
        self.run(worker, partial(solution, rules, turns), self._show_steps, self._show_refusal)

    def _show_refusal(self, refusal: Refusal) -> None:
        self._show_steps([], refusal_text(refusal))

    def _show_steps(self, steps: list[Step], trouble: str = "") -> None:
        pages = [page.advice for page in solution_pages(self._rules, self._turns, steps)]
        notes = Notes().showing(fact for step in steps for fact in step.facts)
        title, text = tr("What you know"), trouble or tr("The scores tell no more than this.")
        if code := self._whole_code(notes):
            title, text = tr("That is the code"), code_tiles(code)
        last = card(self._rules, title, [text])._replace(known=notes)
        self._pages = [*self._opening, *pages, last]
        self._move(0)

    def _whole_code(self, notes: Notes) -> Code | None:
        code = notes.placed_symbols(self._rules.length)
        return code if len(code) == self._rules.length else None

    def _go_on(self) -> None:
        if self._index + 1 == len(self._pages):
            self.left.emit()
        else:
            self._move(1)

    def _move(self, by: int) -> None:
        index, count = self._index + by, len(self._pages)
        if not 0 <= index < count:
            return
        self._index, advice = index, self._pages[index]
        code = self._whole_code(advice.known)
        self.board.show_position(self._rules, self._turns, advice.known, code)
        self.board.view.light(advice)
        self.card.show_advice(advice)
        self._counter.setText(tr("{number} of {count}").format(number=index + 1, count=count))
        if not index and self.previous.hasFocus():
            self.next.setFocus()
        self.previous.setEnabled(index > 0)
        self.next.setText(tr("Done") if index + 1 == count else tr("Next"))


def show_solution(shell: Shell, puzzle: Match) -> None:
    rules, turns = puzzle.unplayed().clues(0)
    shell.show(SolutionPage(rules, turns, shell.play.workers.pages, why_missed(puzzle)))
