"""A word bank shows all the words of a short list, to choose a guess from."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from bullscows_qt.rules import Rules
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import size_name

from ..kit.keys import is_enter
from ..kit.models import Index
from ..kit.painting import CENTRE, paint_box, paint_text, paint_verdict, square
from ..kit.speech import repeat_current
from ..kit.theme import px, scaled_font, theme

_MOST_LINES = 3


class WordBank(QListWidget):
    """The order is fixed, and no score strikes a word off.

    The words that are as long as the row stand in boxes. Those cracked earlier have a tick.
    """

    picked = Signal(str)

    def __init__(self, scale: float = 1) -> None:
        super().__init__()
        self.scale = scale
        self.rules: Rules | None = None
        self.cracked: set[str] = set()
        self._most_lines = _MOST_LINES
        self.setObjectName("wall")
        self.setAccessibleName(tr("Word bank"))
        self.setItemDelegate(_Delegate(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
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

    def show_cracked(self, words: set[str]) -> None:
        """The ticks need room, so `keep_to` must follow."""
        self.cracked = words
        for item in map(self.item, range(self.count())):
            said = labelled(tr("Already cracked"), item.text()) if item.text() in words else None
            item.setData(Qt.ItemDataRole.AccessibleTextRole, said)

    def keep_to(self, lines: int) -> None:
        self._most_lines = max(1, min(lines, _MOST_LINES))
        self.rescale()

    def word_font(self) -> QFont:
        return scaled_font(self.scale, bold=True)

    def cell(self, word: str) -> QSize:
        metrics = QFontMetrics(self.word_font())
        tick = metrics.height() * (word in self.cracked)
        return QSize(metrics.horizontalAdvance(word) + tick + px(18), metrics.height() + px(10))

    def rescale(self) -> None:
        """It is as high as its words need, up to a limit. A single line scrolls sideways."""
        line = self.cell("").height()
        most = min(self._most_lines, _MOST_LINES - (self.window().height() < line * 24))
        needed = self._lines_needed()
        sideways, down = needed > most == 1, needed > most > 1
        on, off = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setWrapping(most > 1)
        self.setHorizontalScrollBarPolicy(on if sideways else off)
        self.setVerticalScrollBarPolicy(on if down else off)
        bar = self.horizontalScrollBar()
        self.setFixedHeight(min(needed, most) * line + 2 + bar.sizeHint().height() * sideways)
        self.doItemsLayout()
        self.scrollTo(self.currentIndex(), self.ScrollHint.PositionAtTop)
        bar.setValue(bar.value() + self.visualRect(self.currentIndex()).left())

    def _lines_needed(self) -> int:
        """Qt's own layout depends on the scroll bar, which would then keep itself needed."""
        lines, used = 1, 0
        for row in range(self.count()):
            width = self.cell(self.item(row).text()).width()
            if used and used + width >= self.contentsRect().width():
                lines, used = lines + 1, 0
            used += width
        return lines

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
        if word in bank.cracked:
            size = QFontMetrics(bank.word_font()).height()
            centre = QPointF(box.left() + px(4) + size / 2, box.center().y())
            paint_verdict(painter, square(centre, size * 0.85), True)
            box.adjust(size, 0, 0, 0)
        ink = colours.text if fits else colours.muted
        paint_text(painter, box, word, ink, CENTRE, bank.word_font())
