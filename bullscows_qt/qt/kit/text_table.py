"""This table holds plain text, and can fetch its rows as they are scrolled to."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from .models import ROOT, Index
from .theme import line_height, px
from .widgets import plain_table

Fetch = Callable[[], None]


class TextModel(QAbstractTableModel):
    def __init__(self, parent: QObject, headings: Sequence[str]) -> None:
        super().__init__(parent)
        self._headings = headings
        self._rows: list[Sequence[str]] = []
        self._fetch: Fetch | None = None

    def show(self, rows: Sequence[Sequence[str]]) -> None:
        self.beginResetModel()
        self._rows, self._fetch = list(rows), None
        self.endResetModel()

    def extend(self, rows: Sequence[Sequence[str]], more: Fetch | None) -> None:
        """`more` is called when the view nears the end, and should lead to another `extend`."""
        if rows:
            self.beginInsertRows(ROOT, len(self._rows), len(self._rows) + len(rows) - 1)
            self._rows += rows
            self.endInsertRows()
        self._fetch = more

    def canFetchMore(self, parent: Index) -> bool:
        return not parent.isValid() and self._fetch is not None

    def fetchMore(self, parent: Index) -> None:
        if not parent.isValid() and (fetch := self._fetch):
            self._fetch = None
            fetch()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = index.isValid() and role == Qt.ItemDataRole.DisplayRole
        return self._rows[index.row()][index.column()] if shown else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if shown else None


class TextTable(QTableView):
    def __init__(self, name: str, headings: Sequence[str]) -> None:
        super().__init__()
        self.texts = TextModel(self, headings)
        self.setModel(self.texts)
        plain_table(self, name)
        self.setObjectName("texts")
        self.setAlternatingRowColors(True)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.rescale()

    def rescale(self) -> None:
        """Make each row two lines high, since a cell's text may wrap."""
        self.verticalHeader().setDefaultSectionSize(line_height() * 2 + px(8))
