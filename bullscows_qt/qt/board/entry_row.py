"""A code is typed in the entry row, whose pegs take keys, clicks, drops and input methods."""

import math
from collections.abc import Collection
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QFrame, QWidget

from bullscows_qt.game.draft import Draft, Edit
from bullscows_qt.game.notes import Notes
from bullscows_qt.rules import Rules
from bullscows_qt.rules.codes import STRAY
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import spoken_code, symbol_name

from ..kit.keys import is_enter, typed_symbol
from ..kit.motion import animate
from ..kit.painting import paint_box
from ..kit.speech import announce, came_by_tab
from ..kit.theme import theme
from ..kit.widgets import Label
from .peg_button import RING, PegButton
from .row_layout import RowLayout
from .typed_run import TypedRun

# Some input methods pass on the Enter that confirmed their text, just after the text.
_CONFIRMING_MS = 60


class EntryRow(QFrame):
    """This shows a draft, and asks its owner for each change."""

    edited = Signal(object)
    """This carries an `Edit`, not its result: while a slow disk saves, the draft shown is stale."""
    dropped = Signal(object)
    """This carries an `Edit` that holds a symbol or places of the game on show."""
    typed = Signal(str)
    submitted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pegs: list[PegButton] = []
        self.escape_clears = True
        self.marks_repeats = True
        self._rules: Rules | None = None
        self._draft = Draft(())
        self._layout = RowLayout()
        self._run = TypedRun()
        self._typing = False
        # Qt leaves it to a widget to show the text that an input method has not yet confirmed.
        self._preedit = Label(tone="turn", scale=1.3, bold=True, wrap=False, centred=True)
        self._preedit.setParent(self)
        self._preedit.hide()
        self._confirming = QTimer(self, singleShot=True, interval=_CONFIRMING_MS)
        self.setAccessibleName(tr("Your guess"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setInputMethodHints(Qt.InputMethodHint.ImhNoPredictiveText)

    def show_draft(self, rules: Rules, draft: Draft) -> None:
        if rules != self._rules:
            self._build(rules)
        self._draft = draft
        for peg, symbol in zip(self.pegs, draft.cells, strict=True):
            if symbol is not None and symbol != peg.symbol and self.isVisible():
                peg.drop_in()
            before = peg.symbol, peg.current, peg.faulty
            peg.symbol = symbol
            peg.current = peg.place == draft.cursor and self.hasFocus()
            peg.faulty = self.marks_repeats and not rules.repeats and peg.place in draft.repeated
            peg.faulty |= symbol is not None and symbol >= STRAY
            peg.setAccessibleName(
                tr("Place {number}: {symbol}").format(
                    number=peg.place + 1, symbol=symbol_name(rules, symbol)
                )
            )
            if before != (peg.symbol, peg.current, peg.faulty):
                peg.update()
        self.update()
        self._place_preedit()
        self._tell_input_method()

    def show_notes(self, notes: Notes, lit: Collection[int] = ()) -> None:
        """Each typed symbol has its mark, so that a slip against the notes shows at once."""
        for peg in self.pegs:
            if peg.symbol is not None:
                at = peg.symbol, peg.place
                peg.show_marks(notes.mark(*at), notes.pretend_mark(*at), peg.place in lit)

    def set_row_layout(self, layout: RowLayout) -> None:
        self._layout = layout
        self._place_pegs()

    def shake(self) -> None:
        animate(self, 300, lambda t: self._place_pegs(7 * math.sin(t * 6 * math.pi) * (1 - t)))

    def paintEvent(self, event: QPaintEvent) -> None:
        """In a full row no place has the cursor, so a ring round them all shows the focus."""
        if self.hasFocus() and self.pegs and not any(peg.current for peg in self.pegs):
            box = QRectF(self.pegs[0].geometry().united(self.pegs[-1].geometry()))
            with QPainter(self) as painter:
                paint_box(painter, box, box.height() / 4, None, theme().accent, 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.take_key(event):
            super().keyPressEvent(event)

    def take_key(self, event: QKeyEvent) -> bool:
        """Act on a key that was pressed anywhere on the page, and return whether it was used."""
        key = Qt.Key(event.key())
        right = -1 if self._layout.right_to_left else 1
        moves: dict[Qt.Key, Edit] = {
            Qt.Key.Key_Left: lambda draft: draft.move_to(draft.cursor - right),
            Qt.Key.Key_Right: lambda draft: draft.move_to(draft.cursor + right),
            Qt.Key.Key_Home: lambda draft: draft.move_to(0),
            Qt.Key.Key_End: lambda draft: draft.move_to(len(draft.cells)),
        }
        if is_enter(event):
            if not (self._preedit.text() or self._confirming.isActive() or event.isAutoRepeat()):
                self.submitted.emit()
        elif key in moves:
            self._move_cursor(moves[key])
        elif key == Qt.Key.Key_Backspace:
            self.edited.emit(Draft.backspace)
        elif key == Qt.Key.Key_Delete:
            self.edited.emit(Draft.delete)
        elif key == Qt.Key.Key_Escape and self.escape_clears:
            self.edited.emit(lambda draft: Draft.of(len(draft.cells)))
        elif self._rules and (text := typed_symbol(event, self._rules)):
            self._type(text)
        else:
            return False
        return True

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        text = event.commitString()
        if text:
            self._confirming.start()
        if event.replacementLength() and (back := -event.replacementStart()) > 0:
            run = self._run.text(self._draft)
            text += run[max(0, len(run) - back + event.replacementLength()) :]
            self.edited.emit(partial(self._run.take_back, back))
        if text:
            self._type(text)
        self._show_preedit(event.preeditString())

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        asked = Qt.InputMethodQuery
        if query == asked.ImCursorRectangle and self.pegs:
            return self._current_peg().geometry()
        if query in (asked.ImSurroundingText, asked.ImTextBeforeCursor):
            return self._run.text(self._draft)
        if query in (asked.ImCursorPosition, asked.ImAnchorPosition, asked.ImAbsolutePosition):
            return len(self._run.text(self._draft))
        return super().inputMethodQuery(query)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and self._rules:
            self._show_preedit("")
            self.show_draft(self._rules, self._draft)
            # Not as a description, which screen readers would read out again at every key.
            if came_by_tab(event):
                announce(self, spoken_code(self._rules, self._draft.cells))
        return super().event(event)

    def _type(self, text: str) -> None:
        before = self._draft
        self._typing = True
        self.typed.emit(text)
        self._typing = False
        self._run.add(text, before, self._draft)
        self._tell_input_method()

    def _tell_input_method(self) -> None:
        # While a key is being taken, the row has changed and the run has not.
        if self.hasFocus() and not self._typing:
            QGuiApplication.inputMethod().update(Qt.InputMethodQuery.ImQueryInput)

    def _show_preedit(self, text: str) -> None:
        self._preedit.setText(text)
        self._preedit.setVisible(bool(text))
        self._place_preedit()

    def _place_preedit(self) -> None:
        if self._preedit.text() and self.pegs:
            box, size = self._current_peg().geometry(), self._preedit.sizeHint()
            width = max(size.width(), box.width())
            left = max(0, min(box.left(), self.width() - width))
            self._preedit.setGeometry(left, box.top(), width, box.height())
            self._preedit.raise_()

    def _current_peg(self) -> PegButton:
        return self.pegs[min(self._draft.cursor, len(self.pegs) - 1)]

    def _build(self, rules: Rules) -> None:
        self._rules = rules
        for peg in self.pegs:
            peg.hide()
            peg.deleteLater()
        self.pegs = [PegButton(self, rules, None, place) for place in range(rules.length)]
        for peg in self.pegs:
            peg.clicked.connect(partial(self._select, peg.place))
            peg.dropped.connect(partial(self._drop, peg.place))
            peg.show()
        self._place_pegs()

    def _place_pegs(self, shift: float = 0) -> None:
        layout = self._layout
        row = QRectF(shift, 0, self.width(), layout.height)
        ring = min(RING, (min(layout.height, layout.pitch) - layout.peg) / 2)
        for peg in self.pegs:
            box = layout.peg_box(row, peg.place)
            peg.setGeometry(box.adjusted(-ring, -ring, ring, ring).toRect())

    def _select(self, place: int, *_: object) -> None:
        self._move_cursor(lambda draft: draft.move_to(place))

    def _move_cursor(self, move: Edit) -> None:
        QGuiApplication.inputMethod().commit()
        self.setFocus()
        self.edited.emit(move)
        announce(self, self._current_peg().accessibleName())

    def _drop(self, place: int, symbol: int, source: int) -> None:
        if source >= 0:
            self.dropped.emit(lambda draft: draft.swap(source, place))
        else:
            self.dropped.emit(lambda draft: draft.move_to(place).put(symbol))
