"""A word bank shows all the words of a short list, to choose a guess from."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from bullscows_qt.rules import Rules
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import size_name

from ..kit.keys import is_enter
from ..kit.models import Index
from ..kit.painting import CENTRE, paint_box
from ..kit.speech import repeat_current
from ..kit.theme import px, scaled_font, theme

_MOST_LINES = 3


class WordBank(QListWidget):
    """The order is fixed, and no word is struck off, so it says nothing about the secret.

    The words that are as long as the row stand in boxes.
    """

    picked = Signal(str)

    def __init__(self, scale: float = 1) -> None:
        super().__init__()
        self.scale = scale
        self.rules: Rules | None = None
        self.setObjectName("wall")
        self.setAccessibleName(tr("Word bank"))
        self.setItemDelegate(_Delegate(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.itemClicked.connect(lambda item: self.picked.emit(item.text()))

    def show_rules(self, rules: Rules) -> None:
        assert rules.words
        if rules == self.rules:
            return
        self.rules, words = rules, rules.words.all_secrets
        self.clear()
        self.addItems(words)
        self.setAccessibleDescription(size_name(rules))
        self.setCurrentRow(words.index(rules.words.sorted_secrets[rules.length][0]))
        self.rescale()

    def word_font(self) -> QFont:
        return scaled_font(self.scale, bold=True)

    def cell(self, word: str) -> QSize:
        metrics = QFontMetrics(self.word_font())
        return QSize(metrics.horizontalAdvance(word) + px(18), metrics.height() + px(10))

    def rescale(self) -> None:
        """It is as high as its words need, up to a limit past which it scrolls."""
        self.doItemsLayout()
        tops = {self.visualItemRect(self.item(row)).top() for row in range(self.count())}
        most = _MOST_LINES - (self.window().height() < self.cell("").height() * 24)
        self.setFixedHeight(min(max(len(tops), 1), most) * self.cell("").height() + 2)
        self.scrollTo(self.currentIndex(), self.ScrollHint.PositionAtTop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.rescale()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        repeat_current(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right run on from line to line, and letters still go to the row."""
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self.picked.emit(self.currentItem().text())
        elif step := steps.get(event.key()):
            self.setCurrentRow((self.currentRow() + step) % self.count())
        elif event.text():
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, bank: WordBank) -> None:
        super().__init__(bank)
        self._bank = bank

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._bank.cell(index.data())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        bank, colours, word = self._bank, theme(), index.data()
        box = QRectF(option.rect).adjusted(px(2), px(2), -px(2), -px(2))
        fits = bank.rules is not None and len(word) == bank.rules.length
        if fits:
            paint_box(painter, box, px(8), colours.card, colours.accent)
        if bank.hasFocus() and index == bank.currentIndex():
            paint_box(painter, box, px(8), None, colours.text, 2)
        painter.setFont(bank.word_font())
        painter.setPen(colours.text if fits else colours.muted)
        painter.drawText(box, CENTRE, word)
