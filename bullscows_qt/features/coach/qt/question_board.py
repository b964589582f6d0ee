"""A question is shown on a board, above the pad on which it is answered."""

from typing import Any

from PySide6.QtWidgets import QWidget

from bullscows_qt.game.notes import Mark, Notes
from bullscows_qt.qt.board.board_view import BoardView
from bullscows_qt.qt.board.history_model import Row
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.theme import px
from bullscows_qt.qt.kit.widgets import Label, column
from bullscows_qt.rules import Code, score
from bullscows_qt.text.language import tr
from bullscows_qt.text.note_wording import note_text
from bullscows_qt.text.wording import code_description, spoken_code, spoken_turn

from ..exercise_wording import known_text, question_text, wrong_answer_text
from ..questions import MarkQuestion, PickQuestion, Question, ScoreQuestion, SolveQuestion
from .answer_pads import AnswerPad, CodeAnswer, MarkAnswer, PickAnswer, ScoreAnswer

_TALLEST_ROW = 96


class QuestionBoard(QWidget):
    """It is made afresh for each question."""

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question = question
        self.notes = question.given if isinstance(question, MarkQuestion) else Notes()
        self._answer: Code | None = None
        self._settled = False
        self.board = BoardView(usual_rows=1)
        self.pad = self._make_pad()
        self._known = known_text(question) if isinstance(question, MarkQuestion) else ""
        how = tr("Click a played symbol to mark it out or in. With Shift, mark its place.")
        known = Label(how if self.takes_a_code else self._known, tone="muted", centred=True)
        self.prompt = Label(
            question_text(question), bold=True, scale=1.15, centred=True, focusable=True
        )
        self.prompt.setAccessibleName(self.spoken)
        self.message = Label(tone="costly", bold=True, centred=True)
        self.setLayout(
            column(1, (self.board, 100), known, self.prompt, self.message, self.pad, 1, spacing=4)
        )
        known.setVisible(bool(known.text()))
        self.pad.refused.connect(self._refuse)
        self._show_rows()
        self.rescale()

    def rescale(self) -> None:
        """A few rows stay near their question, and do not fill the card."""
        rows = len(self.question.turns) + (self.takes_a_code or not self.question.turns)
        self.board.setMaximumHeight((rows + 1) * px(_TALLEST_ROW) + px(14))

    @property
    def takes_a_code(self) -> bool:
        return isinstance(self.pad, CodeAnswer)

    @property
    def spoken(self) -> str:
        question, rules = self.question, self.question.rules
        parts = [f"{spoken_turn(rules, turn)}." for turn in question.turns]
        if isinstance(question, ScoreQuestion):
            text = tr("The code is {code}. The guess is {guess}.")
            code, guess = (spoken_code(rules, each) for each in (question.secret, question.guess))
            parts.append(text.format(code=code, guess=guess))
        return " ".join(filter(None, (*parts, self._known, self.prompt.text())))

    def cycle_note(self, symbol: int, place: int | None = None) -> None:
        if self._settled:
            return
        self.notes = self.notes.cycled(symbol, place)
        self._show_rows()
        announce(self, note_text(self.question.rules, self.notes, symbol, place))

    def settle(self, answer: Any, right: bool) -> None:
        """The question is over. The right answer is shown, and a wrong one stays beside it."""
        question = self.question
        self._settled = True
        self._answer = answer if self.takes_a_code else None
        if isinstance(question, MarkQuestion):
            self.notes = self.notes.showing(map(question.fact, question.answer))
        elif isinstance(question, SolveQuestion):
            self.notes = Notes()  # The player's own may be wrong, and the solution has its own.
            self.board.header.turn_over()
        wrong = answer is not None and not right
        self.message.setText(wrong_answer_text(question, answer) if wrong else "")
        self.pad.show_verdict(answer)
        self.pad.lock()
        self._show_rows()
        if isinstance(question, ScoreQuestion):
            self.board.view.reveal_score(0, sum(question.answer))

    def _make_pad(self) -> AnswerPad:
        match question := self.question:
            case ScoreQuestion():
                return ScoreAnswer(question)
            case MarkQuestion():
                self.board.view.marking = True
                self.board.view.peg_clicked.connect(lambda symbol, _: self._mark(symbol))
                return MarkAnswer(question)
            case PickQuestion():
                return PickAnswer(question)
        pad = CodeAnswer(question.rules, self.board.entry)
        view, last = self.board.view, question.rules.length - 1
        view.marking = pad.keys.takes_marks = True
        view.peg_clicked.connect(lambda symbol, _: self.cycle_note(symbol))
        view.peg_marked.connect(self.cycle_note)
        pad.keys.marked.connect(self.cycle_note)
        pad.keys.marked_in_place.connect(
            lambda symbol: self.cycle_note(symbol, min(pad.typer.draft.cursor, last))
        )
        return pad

    def _mark(self, symbol: int) -> None:
        if isinstance(self.pad, MarkAnswer) and not self._settled:
            self.pad.toggle(symbol)

    def _mark_at(self, symbol: int, place: int) -> Mark | None:
        """When one place is asked about, a ring for "in the code" would look like an answer."""
        mark, question = self.notes.mark(symbol, place), self.question
        about_a_place = isinstance(question, MarkQuestion) and question.place is not None
        return None if mark is Mark.IN and about_a_place else mark

    def _refuse(self, text: str) -> None:
        self.message.setText(text)
        announce(self, text)

    def _show_rows(self) -> None:
        question, rules, settled = self.question, self.question.rules, self._settled
        rows, code = [], None
        for guess, given in question.turns:
            marks = tuple(self._mark_at(symbol, place) for place, symbol in enumerate(guess))
            rows.append(Row(rules, guess, given, False, marks=marks))
        if isinstance(question, ScoreQuestion):
            code = question.secret
            earned = question.answer if settled else None
            rows.append(Row(rules, question.guess, earned, True, before_cows=question.bulls_only))
        elif isinstance(self.pad, CodeAnswer):
            code = question.answer if settled and isinstance(question, SolveQuestion) else None
            earned = score(code, self._answer) if code and self._answer else None
            rows.append(Row(rules, self._answer, earned, True))
            self.pad.keys.show_notes(self.notes)
            self.board.header.show_notes(self.notes)
        self.board.show_rows(rows, code, tr("The code") if code else code_description(rules))
        self.board.place_entry(len(rows) - 1 if self.takes_a_code and not settled else None)
