"""The view and the delegate that draw the guess history."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ...rules import Score
from ..kit.keys import is_enter
from ..kit.models import Index
from ..kit.motion import animate
from ..kit.painting import RIGHT, paint_box, paint_disc, paint_mark, paint_peg, paint_text
from ..kit.speech import repeat_current
from ..kit.theme import scaled_font, theme
from ..text.wording import score_text
from .history_model import HistoryModel, Row
from .row_layout import RowLayout


class HistoryDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, history: HistoryModel) -> None:
        super().__init__(view)
        self._view = view
        self._history = history
        self.row_layout = RowLayout()
        self.appearing = (-1, 1.0)
        """The row whose score is appearing, and how much of it shows."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self.row_layout.height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._history.rows[index.row()]
        layout, colours, box = self.row_layout, theme(), QRectF(option.rect)
        painter.save()
        if row.in_play or (row.score and row.score.bulls == row.rules.length):
            paint_box(painter, box, 9, colours.active)
        if row.doubtful:
            paint_box(painter, box, 9, None, colours.costly, 2)
            paint_text(
                painter,
                box.adjusted(9, 0, 0, 0),
                "!",
                colours.costly,
                font=scaled_font(1.2, bold=True),
            )
        # Asking `option.state` would have PySide build all of QStyle's enums, 20 ms of start-up.
        if self._view.hasFocus() and self._view.currentIndex() == index:
            paint_box(painter, box, 9, None, colours.accent, 2)
        paint_text(painter, layout.number_box(box), str(index.row() + 1), colours.muted, RIGHT)
        for place in range(row.rules.length):
            peg = layout.peg_box(box, place)
            if row.guess:
                paint_peg(
                    painter,
                    peg,
                    row.rules,
                    row.guess[place],
                    row.marks[place] if row.marks else None,
                )
            else:
                paint_disc(painter, peg.center(), layout.peg * 0.26, colours.tile)
        appearing, shown = self.appearing
        self._paint_score(painter, box, row, shown if appearing == index.row() else 1)
        painter.restore()

    def _paint_score(self, painter: QPainter, box: QRectF, row: Row, shown: float) -> None:
        layout, length = self.row_layout, row.rules.length
        for mark in range(length):
            if row.score and (grown := min(1, shown * length - mark)) > 0:
                paint_mark(
                    painter, layout.mark_centre(box, mark), layout.mark * grown, row.score, mark
                )
        painter.setOpacity(shown)
        room, font = layout.words_box(box), layout.font()
        words = score_text(row.score) if row.score else ""
        line = " · ".join(filter(None, (words, row.who)))
        widest = line if row.who else score_text(Score(0, length))  # So that all rows fold alike.
        if QFontMetrics(font).horizontalAdvance(widest) > room.width():
            font.setPixelSize(min(QFontMetrics(font).ascent(), int(box.height() * 0.38)))
            who = QFontMetrics(font).elidedText(
                row.who, Qt.TextElideMode.ElideRight, int(room.width())
            )
            line = f"{who}\n{words}".strip() if who else words.replace(", ", ",\n")
        paint_text(painter, room, line, theme().text, font=font)


class HistoryView(QListView):
    moved = Signal()
    chosen = Signal(int)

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

    def reveal_score(self, row: int) -> None:
        def step(shown: float) -> None:
            self.update(self.history.index(self.delegate.appearing[0]))
            self.delegate.appearing = (row, shown)
            self.update(self.history.index(row))

        animate(self, 260, step)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.moved.emit()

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
