"""This view shows the history of guesses, and takes the clicks and keys on it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QWidget

from bullscows_qt.text.advice import Advice
from bullscows_qt.text.joining import labelled, with_commas
from bullscows_qt.text.note_wording import marks_text, ordinal
from bullscows_qt.text.wording import symbol_name

from ..kit.keys import is_enter
from ..kit.models import Index
from ..kit.motion import animate
from ..kit.speech import announce, is_read_aloud, repeat_current
from .history_delegate import NO_ADVICE, HistoryDelegate
from .history_model import CHECK_ROLE, HistoryModel
from .row_layout import RowLayout
from .row_verdict import verdict_area

ANIMAL_MS = 170
"""This is the time between one animal of a score and the next, on screen and in sound."""


class HistoryView(QListView):
    """This shows the rows of one board. Typing in it goes to the entry row."""

    moved = Signal()
    laid_out = Signal()
    chosen = Signal(int)
    peg_clicked = Signal(int, int)
    """This carries the peg's symbol and its place, while the view is `marking`."""
    peg_marked = Signal(int, object)
    """A right click asks to mark this symbol, with None. Shift asks to mark it in its place."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.correctable = False
        self.marking = False
        """A click, or Space, is for one peg and not for its row. Left and Right choose the peg."""
        self.history = HistoryModel(self)
        self.delegate = HistoryDelegate(self, self.history)
        self.setModel(self.history)
        self.setItemDelegate(self.delegate)
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def set_row_layout(self, layout: RowLayout) -> None:
        if layout != self.delegate.row_layout:
            self.delegate.row_layout = layout
            self.doItemsLayout()
            self.laid_out.emit()

    def set_plain(self, plain: bool) -> None:
        if plain != self.delegate.plain:
            self.delegate.plain = plain
            self.viewport().update()

    def light(self, advice: Advice | None) -> None:
        """Show what the advice lights up, knows and pretends, and the row that it breaks."""
        advice = advice or NO_ADVICE
        if advice != self.delegate.advice:
            self.delegate.advice = advice
            self.viewport().update()
        broken = [advice.broken[0]] if advice.broken else []
        for row in (*sorted({row for row, _ in advice.lit}, reverse=True), *broken):
            self.scrollTo(self.history.index(row))

    def reveal_score(self, row: int, animals: int) -> None:
        """The score arrives animal by animal. Its words are there at once."""

        def step(share: float) -> None:
            self.delegate.arriving = (row, share * animals if share < 1 else math.inf)
            self.update(self.history.index(row))

        animate(self, ANIMAL_MS * max(1, animals), step)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """Paint as little as possible, so that the rows answer within a frame."""
        if list(roles) == [CHECK_ROLE] and not is_read_aloud():
            room = self.delegate.row_layout.words_box(QRectF(self.visualRect(first)))
            self.viewport().update(verdict_area(room).toAlignedRect())
        else:  # A list's own method would lay out and paint every row again.
            QAbstractItemView.dataChanged(self, first, last, roles)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.delegate.stale = event.region()
        super().paintEvent(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.moved.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._press(*self._under(event.position().toPoint()), event.modifiers())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        row, place = self.currentIndex().row(), self.delegate.place
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            row, place = self._under(event.pos())
        if (symbol := self._symbol(row, place)) is not None:
            self.peg_marked.emit(symbol, None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.delegate.place = None
        played = sum(row.score is not None for row in self.history.rows)
        self.setCurrentIndex(self.history.index(max(0, played - 1)))
        super().focusInEvent(event)
        repeat_current(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if self.marking and (step := steps.get(Qt.Key(event.key()))):
            self._move_across(row, -step if self.delegate.row_layout.right_to_left else step)
        elif (is_enter(event) or event.key() == Qt.Key.Key_Space) and self._can_press(row):
            if self.marking and self.delegate.place is None:
                self._move_across(row, 1)
            else:
                self._press(row, self.delegate.place, event.modifiers())
        elif event.text() or is_enter(event):
            event.ignore()  # Typing belongs to the entry row, wherever the focus is.
        else:
            super().keyPressEvent(event)

    def _can_press(self, row: int) -> bool:
        checked = row >= 0 and self.history.rows[row].check is not None
        return self.correctable or self.marking or checked

    def _press(self, row: int, place: int | None, held: Qt.KeyboardModifier) -> None:
        symbol = self._symbol(row, place)
        if symbol is not None and held & Qt.KeyboardModifier.ShiftModifier:
            self.peg_marked.emit(symbol, place)
        elif symbol is not None and self.marking:
            self.peg_clicked.emit(symbol, place)
        elif row >= 0:
            self.chosen.emit(row)

    def _move_across(self, row: int, step: int) -> None:
        if row < 0 or not (guess := self.history.rows[row].guess):
            return
        before, shown = self.delegate.place, self.history.rows[row]
        self.delegate.place = place = 0 if before is None else (before + step) % len(guess)
        self.viewport().update()
        peg = with_commas((symbol_name(shown.rules, guess[place]), ordinal(place)))
        announce(self, labelled(peg, marks_text(*shown.marks_at(place))))

    def _under(self, point: QPoint) -> tuple[int, int | None]:
        """Return the row at a point, or -1, and the place of the peg there."""
        index, layout = self.indexAt(point), self.delegate.row_layout
        box, places = QRectF(self.visualRect(index)), range(layout.length)
        under = (place for place in places if layout.peg_box(box, place).contains(point))
        return index.row(), next(under, None)

    def _symbol(self, row: int, place: int | None) -> int | None:
        guess = self.history.rows[row].guess if row >= 0 else None
        return guess[place] if guess and place is not None else None
