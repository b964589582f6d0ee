"""The view and the delegate that draw the guess history."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ..rules import Rules, Turn
from .history_model import HistoryModel, Index
from .language import tr
from .motion import animate
from .painting import RIGHT, paint_box, paint_disc, paint_mark, paint_peg, paint_text
from .row_layout import RowLayout
from .theme import theme
from .wording import score_text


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
        rules, turn, in_play = self._history.rows[index.row()]
        layout, colours, box = self.row_layout, theme(), QRectF(option.rect)
        painter.save()
        if in_play or (turn and turn.score.bulls == rules.length):
            paint_box(painter, box, 9, colours.active)
        # Asking `option.state` would have PySide build all of QStyle's enums, 20 ms of start-up.
        if self._view.hasFocus() and self._view.currentIndex() == index:
            paint_box(painter, box, 9, None, colours.accent, 2)
        paint_text(painter, layout.number_box(box), str(index.row() + 1), colours.muted, RIGHT)
        if turn:
            row, shown = self.appearing
            self._paint_turn(painter, box, rules, turn, shown if row == index.row() else 1)
        elif not in_play:
            for place in range(rules.length):
                centre = layout.peg_box(box, place).center()
                paint_disc(painter, centre, layout.peg * 0.26, colours.tile)
        painter.restore()

    def _paint_turn(
        self, painter: QPainter, box: QRectF, rules: Rules, turn: Turn, shown: float
    ) -> None:
        layout = self.row_layout
        for place, symbol in enumerate(turn.guess):
            paint_peg(painter, layout.peg_box(box, place), rules, symbol)
            grown = min(1, shown * rules.length - place)
            if grown > 0:
                centre = layout.mark_centre(box, place)
                paint_mark(painter, centre, layout.mark * grown, turn.score, place)
        painter.setOpacity(shown)
        words, room, font = score_text(turn.score), layout.words_box(box), layout.font()
        if QFontMetrics(font).horizontalAdvance(words) > room.width():
            words = words.replace(", ", ",\n")
            font.setPixelSize(min(QFontMetrics(font).ascent(), int(box.height() * 0.38)))
        paint_text(painter, room, words, theme().text, font=font)


class HistoryView(QListView):
    moved = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.history = HistoryModel(self)
        self.delegate = HistoryDelegate(self, self.history)
        self.setObjectName("history")
        self.setAccessibleName(tr("Guesses"))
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
        played = sum(row.turn is not None for row in self.history.rows)
        self.setCurrentIndex(self.history.index(max(0, played - 1)))
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text():
            event.ignore()  # Typing belongs to the entry row, wherever the focus is.
        else:
            super().keyPressEvent(event)
