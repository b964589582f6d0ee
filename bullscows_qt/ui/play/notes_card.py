"""The grid of notes: a row for each symbol, and a column for each place."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...game.notes import Notes
from ...rules import Rules
from ..control.notebook import Notebook
from ..kit.keys import is_enter
from ..kit.models import ROOT, Index
from ..kit.painting import CENTRE, paint_box, paint_peg, paint_text, square
from ..kit.speech import repeat_current
from ..kit.theme import scaled_font, theme
from ..kit.widgets import Card, Label, plain_table
from ..text.coach_wording import note_text, ordinal
from ..text.language import tr


class NotesModel(QAbstractTableModel):
    """Column 0 is the code as a whole."""

    def __init__(self, parent: QObject, rules: Rules) -> None:
        super().__init__(parent)
        self.rules = rules
        self.notes = Notes()
        self.roomy = True

    def refresh(self, rules: Rules, notes: Notes) -> None:
        before, self.notes = self.notes, notes
        if rules != self.rules:
            self.beginResetModel()
            self.rules = rules
            self.endResetModel()
        elif notes != before:
            self.dataChanged.emit(self.index(0, 0), self.index(rules.symbols - 1, rules.length))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.rules.symbols

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.rules.length + 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role in (
            Qt.ItemDataRole.AccessibleTextRole,
            Qt.ItemDataRole.ToolTipRole,
        ):
            return note_text(self.rules, self.notes, *cell(index))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return "" if not section else ordinal(section - 1) if self.roomy else str(section)
        return None


def cell(index: Index) -> tuple[int, int | None]:
    return index.row(), index.column() - 1 if index.column() else None


class NotesDelegate(QStyledItemDelegate):
    def __init__(self, view: QTableView, model: NotesModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, colours = QRectF(option.rect).adjusted(2, 1.5, -2, -1.5), theme()
        notes, (symbol, place) = self._model.notes, cell(index)
        mark = notes.shown(symbol, place)
        painter.save()
        if place is None:
            peg = square(box.center(), min(box.width(), box.height()))
            paint_peg(painter, peg, self._model.rules, symbol, notes.mark(symbol))
        else:
            paint_box(painter, box, 5, colours.good if mark else colours.tile)
            own = notes.written(symbol, place) is not None
            ink = colours.card if mark else colours.text if own else colours.muted
            sign = "" if mark is None else "✓" if mark else "×"
            paint_text(painter, box, sign, ink, CENTRE, scaled_font(1.15 if own else 0.9, bold=own))
        if self._view.hasFocus() and self._view.currentIndex() == index:
            paint_box(painter, QRectF(option.rect), 6, None, colours.accent, 2)
        painter.restore()


class NotesView(QTableView):
    def __init__(self, rules: Rules, notebook: Notebook) -> None:
        super().__init__()
        self._notebook = notebook
        self.notes = NotesModel(self, rules)
        self.setModel(self.notes)
        self.setItemDelegate(NotesDelegate(self, self.notes))
        plain_table(self, tr("Notes. Space marks a symbol out, then in."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setMinimumHeight(self.fontMetrics().height() * 5)
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(CENTRE)
        # The second click of a quick pair arrives as a double click, and must mark too.
        for signal in (self.pressed, self.doubleClicked):
            signal.connect(lambda index: self._notebook.cycle(*cell(index)))
        self.notes.modelReset.connect(self._fit_rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (event.key() == Qt.Key.Key_Space or is_enter(event)) and self.currentIndex().isValid():
            self._notebook.cycle(*cell(self.currentIndex()))
        elif event.text():
            event.ignore()  # Typing belongs to the entry row, wherever the focus is.
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        repeat_current(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        line, height = (
            self.fontMetrics().height(),
            self.viewport().height() // self.notes.rowCount(),
        )
        self.notes.roomy = self.viewport().width() / self.notes.columnCount() >= line * 2.2
        self.verticalHeader().setDefaultSectionSize(max(round(line * 1.45), min(height, line * 3)))


class NotesCard(Card):
    def __init__(self, rules: Rules, notebook: Notebook) -> None:
        self.view = NotesView(rules, notebook)
        super().__init__(Label(tr("Notes"), bold=True), self.view, spacing=2)
