"""This view and its delegate draw the history of guesses."""

import math

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from bullscows_qt.text.advice import Advice
from bullscows_qt.text.wording import score_lines, score_text

from ..kit.keys import is_enter
from ..kit.models import Index
from ..kit.motion import animate
from ..kit.painting import RIGHT, paint_body, paint_box, paint_hidden, paint_noted_peg, paint_text
from ..kit.scores import paint_score
from ..kit.speech import repeat_current
from ..kit.theme import px, theme
from .history_model import HistoryModel, Row
from .row_layout import RowLayout, words_font
from .row_verdict import paint_row_verdict

ANIMAL_MS = 170
"""This is the time between one animal of a score and the next, on screen and in sound."""
_NO_ADVICE = Advice("", "")


class HistoryDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, history: HistoryModel) -> None:
        super().__init__(view)
        self._view = view
        self._history = history
        self.row_layout = RowLayout()
        self.arriving = (-1, math.inf)
        """This holds the row whose score is arriving, and how many of its animals have come."""
        self.advice = _NO_ADVICE
        """What it takes as known shows in place of the player's marks."""
        self.plain = False
        """This makes scores plain marks, even where animals would fit."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self.row_layout.height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._history.rows[index.row()]
        layout, colours, box = self.row_layout, theme(), QRectF(option.rect)
        band, radius = box.adjusted(0, 1, 0, -1), min(px(16), box.height() * 0.3)
        painter.save()
        if row.in_play or (row.score and row.score.bulls == row.rules.length):
            paint_box(painter, band, radius, colours.active)
        advice = self.advice
        broken = advice.broken[1] if advice.broken and advice.broken[0] == index.row() else ""
        if row.doubtful or broken:
            paint_box(painter, band, radius, None, colours.strike if broken else colours.costly, 2)
        # Asking `option.state` would have PySide build all of QStyle's enums, 20 ms of start-up.
        if self._view.hasFocus() and self._view.currentIndex() == index:
            paint_box(painter, band, radius, None, colours.accent, 2)
        number = f"{'! ' * row.doubtful}{index.row() + 1}"
        ink = colours.costly if row.doubtful else colours.muted
        paint_text(painter, layout.number_box(box), number, ink, RIGHT, words_font())
        for place in range(row.rules.length):
            peg, inset = layout.peg_box(box, place), layout.peg * 0.07
            inner = peg.adjusted(inset, inset, -inset, -inset)
            if row.guess:
                own = row.marks[place] if row.marks else None
                mark = advice.known.mark(row.guess[place], place) or own
                lit = (index.row(), place) in advice.lit
                pretend = advice.pretend.mark(row.guess[place], place)
                paint_noted_peg(painter, peg, row.rules, row.guess[place], mark, pretend, lit)
            elif row.hidden:
                paint_hidden(painter, inner, row.rules)
            else:
                paint_body(painter, inner, row.rules, colours.hollow, None)
        pen = layout.pen_box(box)
        if row.score:
            arriving, count = self.arriving
            arrived = count if arriving == index.row() else math.inf
            paint_score(painter, pen, row.score, row.rules.length, arrived, self.plain)
        else:
            fill = colours.card if row.in_play else colours.hollow
            paint_box(painter, pen, pen.height() / 2, fill)
        if broken:
            paint_row_verdict(painter, layout.words_box(box), False, broken)
        else:
            self._paint_words(painter, layout.words_box(box), row)
        painter.restore()

    @staticmethod
    def _paint_words(painter: QPainter, room: QRectF, row: Row) -> None:
        font, lines = words_font(), list(score_lines(row.score) if row.score else ())
        if row.who:
            cut = Qt.TextElideMode.ElideRight
            who = QFontMetrics(font).elidedText(row.who, cut, int(room.width()))
            lines = [who, score_text(row.score)] if row.score else [who]
        if lines:
            paint_text(painter, room, "\n".join(filter(None, lines)), theme().muted, font=font)


class HistoryView(QListView):
    """This shows the rows of one board. Typing in it goes to the entry row."""

    moved = Signal()
    laid_out = Signal()
    chosen = Signal(int)
    peg_clicked = Signal(int)
    """This carries the peg's symbol."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.correctable = False
        self.history = HistoryModel(self)
        self.delegate = HistoryDelegate(self, self.history)
        self.setModel(self.history)
        self.setItemDelegate(self.delegate)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))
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
        advice = advice or _NO_ADVICE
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

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.moved.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index, layout = self.indexAt(event.position().toPoint()), self.delegate.row_layout
        guess = self.history.rows[index.row()].guess if index.isValid() else None
        for place, symbol in enumerate(guess or ()):
            if layout.peg_box(QRectF(self.visualRect(index)), place).contains(event.position()):
                self.peg_clicked.emit(symbol)
        super().mouseReleaseEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        played = sum(row.score is not None for row in self.history.rows)
        self.setCurrentIndex(self.history.index(max(0, played - 1)))
        super().focusInEvent(event)
        repeat_current(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.correctable:
            self.chosen.emit(self.currentIndex().row())
        elif event.text() or is_enter(event):
            event.ignore()  # Typing belongs to the entry row, wherever the focus is.
        else:
            super().keyPressEvent(event)
