"""An exercise is answered on a pad, which takes keys and clicks and signals the answer."""

from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QSizePolicy, QWidget

from bullscows_qt.game.notes import Mark
from bullscows_qt.qt.board.code_typer import CodeTyper
from bullscows_qt.qt.board.entry_row import EntryRow
from bullscows_qt.qt.board.palette import Palette
from bullscows_qt.qt.board.score_pad import ScorePad
from bullscows_qt.qt.kit.keys import is_enter, typed_symbol, typed_text
from bullscows_qt.qt.kit.painting import CENTRE, paint_code, paint_text
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.theme import line_height, px, scaled_font, theme
from bullscows_qt.qt.kit.widgets import Button, column, pad, restyle, row
from bullscows_qt.rules import Code, Illegal, Reason, Refusal, Rules, Score
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import entry_refusal_text, refusal_text, spoken_code, symbol_name

from ..questions import MarkQuestion, PickQuestion, ScoreQuestion

_LETTERS = "ABC"


class AnswerPad(QFrame):
    """An answer that is not even legal is refused, and does not count as wrong."""

    answered = Signal(object)
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def submit(self) -> None:
        raise NotImplementedError

    def take_key(self, event: QKeyEvent) -> bool:
        raise NotImplementedError

    def show_verdict(self, given: Any) -> None:
        """Show the right answer beside the one that was given, unless the board does so."""

    def lock(self) -> None:
        """It takes nothing more, and yet is not greyed, since it shows the right answer."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for widget in (self, *self.findChildren(QWidget)):
            widget.setFocusProxy(None)  # type: ignore[arg-type]
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            if not event.isAutoRepeat():
                self.submit()
        elif not self.take_key(event):
            event.ignore()


class ScoreAnswer(AnswerPad):
    """It wraps the score pad that the board uses."""

    def __init__(self, question: ScoreQuestion) -> None:
        super().__init__()
        self._question = question
        self.scores = ScorePad()
        self.scores.begin(question.rules.length, None, can_cancel=False)
        self.scores.give.hide()
        if question.bulls_only:
            self.scores.leave_out_cows()
        self.scores.scored.connect(self._check)
        self.scores.refused.connect(self.refused)
        self.setLayout(column(self.scores))
        self.setFocusProxy(self.scores)
        for button in self.scores.findChildren(Button):
            button.setMinimumHeight(px(42))

    def show_verdict(self, given: Score | None) -> None:
        self.scores.show_verdict(self._question.answer, given)

    def submit(self) -> None:
        self.scores.submit()

    def take_key(self, event: QKeyEvent) -> bool:
        self.scores.keyPressEvent(event)
        return event.isAccepted()

    def _check(self, given: Score) -> None:
        """A score that is too high is a slip of the finger. Any other deserves an explanation."""
        if max(given) > (length := self._question.rules.length):
            self.refused.emit(refusal_text(Illegal(Reason.SCORE_TOO_HIGH, length=length)))
        else:
            self.answered.emit(given)


class MarkAnswer(AnswerPad):
    """A click or a key marks a symbol on this palette, and another unmarks it."""

    def __init__(self, question: MarkQuestion) -> None:
        super().__init__()
        self.setObjectName("scores")
        self._question = question
        self._marked: set[int] = set()
        self.keys = Palette()
        self.keys.show_rules(question.rules)
        for symbol, peg in self.keys.pegs.items():
            peg.setEnabled(symbol in question.choices)
            peg.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for signal in (self.keys.picked, self.keys.marked):
            signal.connect(self.toggle)
        self.setAccessibleName(tr("Type a symbol to mark it, and again to unmark it."))
        self.setLayout(pad(column(self.keys), 4, 4))
        self.show_marks(set())
        self.rescale()

    def rescale(self) -> None:
        self.keys.set_peg_size(px(54))

    def show_marks(self, marked: set[int]) -> None:
        question, self._marked = self._question, marked
        anywhere = question.place is None
        mark = ((Mark.NOT_HERE, Mark.HERE), (Mark.OUT, Mark.IN))[anywhere][question.present]
        for symbol, peg in self.keys.pegs.items():
            known = question.given.mark(symbol, question.place)
            # A ring for "in the code" would look like an answer to "in this place".
            known = None if known is Mark.IN and not anywhere else known
            peg.mark = mark if symbol in marked else known
            peg.update()

    def show_verdict(self, given: object) -> None:
        """Show the right marks, and a ring round each symbol that was marked wrongly."""
        for symbol in self._marked - self._question.answer:
            self.keys.pegs[symbol].faulty = True
        self.show_marks(set(self._question.answer))

    def submit(self) -> None:
        if self._marked:
            self.answered.emit(frozenset(self._marked))
        else:
            self.refused.emit(tr("Click or type at least one first."))

    def take_key(self, event: QKeyEvent) -> bool:
        rules = self._question.rules
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.show_marks(set())
        elif text := typed_symbol(event, rules):
            try:
                self.toggle(rules.symbol(text))
            except Refusal as refusal:
                self.refused.emit(entry_refusal_text(rules, refusal))
        else:
            return False
        return True

    def toggle(self, symbol: int) -> None:
        name = symbol_name(self._question.rules, symbol)
        if symbol not in self._question.choices:
            self.refused.emit(tr("There is no need to mark {symbol}.").format(symbol=name))
            return
        self.show_marks(self._marked ^ {symbol})
        text = tr("{symbol}: marked") if symbol in self._marked else tr("{symbol}: no mark")
        announce(self, text.format(symbol=name))


class CodeButton(Button):
    """It shows the letter and the pegs of one option."""

    def __init__(self, letter: str, rules: Rules, code: Code) -> None:
        super().__init__("")
        self._letter, self._rules, self.code = letter, rules, code
        self.setAccessibleName(f"{letter}: {spoken_code(rules, code)}")
        self.right: bool | None = None
        """Once the question is over, this is True for the answer and False for a wrong choice."""
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, px(62) + line_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = QRectF(self.rect()).adjusted(px(6), px(4), -px(6), -px(4))
        pitch = min(box.height() - line_height(), box.width() / self._rules.length)
        with QPainter(self) as painter:
            label = QRectF(box.left(), box.top(), box.width(), line_height())
            sign = {None: " ●" * self.isChecked(), True: " ✓", False: " ✗"}[self.right]
            ink = theme().costly if self.right is False else theme().muted
            paint_text(painter, label, self._letter + sign, ink, CENTRE, scaled_font(bold=True))
            box.adjust((box.width() - pitch * self._rules.length) / 2, line_height(), 0, 0)
            paint_code(painter, box, pitch, self._rules, self.code)


class PickAnswer(AnswerPad):
    """One of three codes is chosen by a click, a letter or the arrows."""

    def __init__(self, question: PickQuestion) -> None:
        super().__init__()
        self._answer = question.answer
        options = zip(_LETTERS, question.options, strict=True)
        self.buttons = [CodeButton(letter, question.rules, code) for letter, code in options]
        self.setObjectName("scores")
        self._group = QButtonGroup(self)
        for index, button in enumerate(self.buttons):
            self._group.addButton(button, index)
        self._group.idClicked.connect(self._choose)
        self.setAccessibleName(". ".join(button.accessibleName() for button in self.buttons))
        self.setLayout(pad(row(*((button, 1) for button in self.buttons)), 4, 4))

    def show_verdict(self, given: Code | None) -> None:
        for button in self.buttons:
            if button.code in (self._answer, given):
                button.right = button.code == self._answer
                button.setChecked(button.right)
                restyle(button, "verdict", "" if button.right else "wrong")
                button.update()

    def submit(self) -> None:
        if self._group.checkedId() < 0:
            self.refused.emit(tr("Choose A, B or C first."))
        else:
            self.answered.emit(self.buttons[self._group.checkedId()].code)

    def take_key(self, event: QKeyEvent) -> bool:
        text, chosen = typed_text(event, labels=_LETTERS).upper(), self._group.checkedId()
        if event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Down):
            self._choose((chosen + 1) % len(self.buttons))
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Up):
            self._choose((max(chosen, 0) - 1) % len(self.buttons))
        elif text and text in _LETTERS:
            self._choose(_LETTERS.index(text))
        elif text:
            self.refused.emit(tr("Choose A, B or C first."))
        else:
            return False
        return True

    def _choose(self, index: int) -> None:
        self.buttons[index].setChecked(True)
        announce(self, self.buttons[index].accessibleName())


class CodeAnswer(AnswerPad):
    """Its palette fills the entry row on the board."""

    def __init__(self, rules: Rules, entry: EntryRow) -> None:
        super().__init__()
        self._rules, self._entry = rules, entry
        self.keys = Palette()
        self.typer = CodeTyper(self, rules, entry, self.keys)
        self.typer.refused.connect(lambda why: self.refused.emit(entry_refusal_text(rules, why)))
        entry.submitted.connect(self.submit)
        self.setFocusProxy(entry)
        self.setLayout(column(self.keys))
        self.rescale()

    def rescale(self) -> None:
        self.keys.set_peg_size(px(54))

    def submit(self) -> None:
        try:
            self._rules.check(self.typer.draft.symbols)
        except Refusal as refusal:
            self._entry.shake()
            self.refused.emit(entry_refusal_text(self._rules, refusal))
        else:
            self.answered.emit(self.typer.draft.symbols)

    def take_key(self, event: QKeyEvent) -> bool:
        return self._entry.take_key(event)
