"""A wall is a list whose cells grow and shrink to fill it, so that it reads from far away."""

import math
from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QAbstractListModel, QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from bullscows_qt.qt.kit.keys import is_enter
from bullscows_qt.qt.kit.models import ROOT, Index
from bullscows_qt.qt.kit.painting import paint_box
from bullscows_qt.qt.kit.speech import repeat_current
from bullscows_qt.qt.kit.theme import line_height, px, theme

_PAINTED_AT_ONCE, _PAUSE_MS = 5, 10


class Spoken(Protocol):
    @property
    def spoken(self) -> str: ...


Item = TypeVar("Item", bound=Spoken)


class _Model(QAbstractListModel, Generic[Item]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.items: list[Item] = []

    def show(self, items: list[Item]) -> None:
        """Signal only the cells that changed."""
        kept = min(len(items), len(self.items))
        if len(items) < len(self.items):
            self.beginRemoveRows(ROOT, kept, len(self.items) - 1)
            del self.items[kept:]
            self.endRemoveRows()
        elif len(items) > len(self.items):
            self.beginInsertRows(ROOT, kept, len(items) - 1)
            self.items += items[kept:]
            self.endInsertRows()
        for row in range(kept):
            if items[row] != self.items[row]:
                self.items[row] = items[row]
                self.dataChanged.emit(self.index(row), self.index(row))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_text = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self.items[index.row()].spoken if is_text and index.isValid() else None


class Wall(QListView, Generic[Item]):
    """It scrolls only when its cells would be too small for the player's size of text."""

    entered_on = Signal(object)
    """Enter or a double click was on this item."""

    def __init__(self, name: str, shape: float, highest: int) -> None:
        """A cell should be at least `shape` times as wide as it is high."""
        super().__init__()
        self.shape, self.highest = shape, highest
        self._model = _Model[Item](self)
        self._stale: dict[int, None] = {}
        self._repainting = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._repainting.timeout.connect(self._repaint_some)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setObjectName("wall")
        self.setAccessibleName(name)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.doubleClicked.connect(lambda index: self.entered_on.emit(self.items[index.row()]))

    @property
    def items(self) -> list[Item]:
        return self._model.items

    def show_items(self, items: list[Item]) -> None:
        self._model.show(items)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if items else Qt.FocusPolicy.NoFocus)
        self.rescale()

    def paint_cell(self, painter: QPainter, box: QRectF, item: Item) -> None:
        raise NotImplementedError

    def rescale(self) -> None:
        count, lowest = max(1, len(self.items)), round(line_height() * 1.65)
        highest, width = max(px(self.highest), lowest), self.width()

        def height(columns: int) -> float:
            down = self.height() / math.ceil(count / columns)
            return min(down, width / columns / self.shape, highest)

        columns = max(range(1, max(2, width // (line_height() * 8) + 1)), key=height)
        high = max(lowest, int(height(columns)))
        # With a bar that comes only as needed, Qt would wrap as though it were always there.
        policy, scrolls = Qt.ScrollBarPolicy, high * math.ceil(count / columns) > self.height()
        bar = policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        if bar != self.verticalScrollBarPolicy():
            self.setVerticalScrollBarPolicy(bar)
        width -= self.verticalScrollBar().sizeHint().width() * scrolls + 2
        if (cell := QSize(max(1, width // columns), high)) != self.gridSize():
            self.setGridSize(cell)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()
        super().resizeEvent(event)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """A list's own method would lay out and paint every cell again."""
        self._stale |= dict.fromkeys(range(first.row(), last.row() + 1))
        if not self._repainting.isActive():
            self._repainting.start()

    def _repaint_some(self) -> None:
        """When a whole class guesses at once, the window still answers between the cells."""
        for row in list(self._stale)[:_PAINTED_AT_ONCE]:
            del self._stale[row]
            if (index := self._model.index(row)).isValid():
                QAbstractItemView.dataChanged(self, index, index, ())
        if self._stale:
            self._repainting.start()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.setCurrentIndex(self.currentIndex())  # This selects it, or it is “not selected”.
        repeat_current(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.currentIndex().isValid():
            if not event.isAutoRepeat():
                self.entered_on.emit(self.items[self.currentIndex().row()])
        elif event.text():
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, wall: Wall[Any]) -> None:
        super().__init__(wall)
        self._wall = wall

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._wall.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gap = max(2, round(option.rect.height() * 0.08))
        box = QRectF(option.rect).adjusted(0, 0, -gap, -gap)
        painter.save()
        self._wall.paint_cell(painter, box, self._wall.items[index.row()])
        if self._wall.hasFocus() and self._wall.currentIndex() == index:
            paint_box(painter, box, min(px(16), box.height() * 0.3), None, theme().text, 2)
        painter.restore()
