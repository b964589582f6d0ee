"""This page lists the codes that still fit, and fetches them as they are scrolled to."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QAbstractListModel, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from bullscows_qt.game.draft import Draft
from bullscows_qt.play.play import Play
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.models import ROOT, Index
from bullscows_qt.qt.kit.painting import paint_box, paint_code
from bullscows_qt.qt.kit.theme import line_height, px, theme
from bullscows_qt.qt.kit.widgets import Card, Label
from bullscows_qt.qt.page import Page
from bullscows_qt.rules import Code, Rules
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import spoken_code

if TYPE_CHECKING:
    from bullscows_qt.engine.space import Codes

_AT_A_TIME = 300


class CodesModel(QAbstractListModel):
    def __init__(self, parent: QObject, rules: Rules, codes: "Codes") -> None:
        super().__init__(parent)
        self.rules = rules
        self._codes = codes
        self._fetched = min(_AT_A_TIME, codes.shape[1])

    def code(self, index: Index) -> Code:
        return tuple(self._codes[:, index.row()].tolist())

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._fetched

    def canFetchMore(self, parent: Index) -> bool:
        return not parent.isValid() and self._fetched < self._codes.shape[1]

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            fetched = min(self._fetched + _AT_A_TIME, self._codes.shape[1])
            self.beginInsertRows(ROOT, self._fetched, fetched - 1)
            self._fetched = fetched
            self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.rules.write(self.code(index))
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            return spoken_code(self.rules, self.code(index))
        return None


class CodeDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, model: CodesModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self._pitch = line_height() + px(22)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._pitch * (self._model.rules.length + 1), self._pitch + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, colours = QRectF(option.rect), theme()
        if self._view.currentIndex() == index:
            rim = colours.accent if self._view.hasFocus() else None
            paint_box(painter, box, 9, colours.active, rim, 2)
        box.setLeft(box.left() + self._pitch / 2)
        paint_code(painter, box, self._pitch, self._model.rules, self._model.code(index))


class CodesPage(Page):
    def __init__(self, play: Play) -> None:
        super().__init__(tr("Codes that still fit"), "board", back=True)
        self._play = play
        self.count = Label(tr("Thinking…"), tone="muted")
        self.view = QListView()
        self.view.setAccessibleName(self.title.text())
        self.view.setFlow(QListView.Flow.LeftToRight)
        self.view.setWrapping(True)
        self.view.setResizeMode(QListView.ResizeMode.Adjust)
        self.view.setUniformItemSizes(True)
        self.view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.body.addWidget(Card(self.count, self.view))
        self.first = self.view
        play.adviser.list_codes(partial(self._show, play.state.clues[0]))
        follow(self, play.count.conflicted, lambda _: self.left.emit())

    def stop(self) -> None:
        super().stop()
        self._play.adviser.cancel()

    def _show(self, rules: Rules, codes: "Codes") -> None:
        self._model = CodesModel(self, rules, codes)
        self.view.setModel(self._model)
        self.view.setItemDelegate(CodeDelegate(self.view, self._model))
        self.view.setCurrentIndex(self._model.index(0))
        self.view.clicked.connect(self._take)
        self.view.activated.connect(self._take)
        self.count.setText(
            tr_n(
                "{n} code. Choose one to put it in the row.",
                "{n} codes. Choose one to put it in the row.",
                codes.shape[1],
            )
        )

    def _take(self, index: Index) -> None:
        if self._stopped:  # On some desktops one click also activates.
            return
        code = self._model.code(index)
        self._play.controller.edit(Draft.of(len(code), code))
        self.left.emit()
