"""The notes say which symbols are in the code, and in which places."""

from collections.abc import Callable
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractTableModel, QObject, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from bullscows_qt.game.notes import Notes
from bullscows_qt.rules import Rules
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.note_wording import note_text, ordinal

from ..kit.keys import is_enter
from ..kit.models import ROOT, Index
from ..kit.painting import CENTRE, paint_box, paint_peg, paint_sign, square
from ..kit.speech import repeat_current
from ..kit.theme import line_height, px, theme
from ..kit.widgets import Label, column, plain_table

Cell: TypeAlias = tuple[int, int | None]
"""A cell is a symbol and a place. With None for a place, it is about the whole code."""
Cycle: TypeAlias = Callable[[int, int | None], None]

_LETTERS_ACROSS = 7


class NotesModel(QAbstractTableModel):
    """This holds any table of cells. The last row may be short."""

    def __init__(self, parent: QObject, rules: Rules) -> None:
        super().__init__(parent)
        self.rules = rules
        self.notes = Notes()
        self.roomy = True
        self._cells: list[list[Cell]] = []

    def refresh(self, rules: Rules, notes: Notes, cells: list[list[Cell]]) -> None:
        before, self.notes = self.notes, notes
        if (rules, cells) != (self.rules, self._cells):
            self.beginResetModel()
            self.rules, self._cells = rules, cells
            self.endResetModel()
        elif notes != before and cells:
            last = self.index(self.rowCount() - 1, self.columnCount() - 1)
            self.dataChanged.emit(self.index(0, 0), last)

    def cell(self, index: Index) -> Cell | None:
        line = self._cells[index.row()] if index.isValid() else []
        return line[index.column()] if 0 <= index.column() < len(line) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._cells)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() or not self._cells else len(self._cells[0])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        spoken = role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole)
        cell = self.cell(index)
        return note_text(self.rules, self.notes, *cell) if spoken and cell else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role != Qt.ItemDataRole.DisplayRole or not self._cells:
            return None
        down = orientation == Qt.Orientation.Vertical
        line = [cells[0] for cells in self._cells] if down else self._cells[0]
        place = line[section][1] if section < len(line) else None
        return "" if place is None else ordinal(place) if self.roomy else str(place + 1)


class NotesDelegate(QStyledItemDelegate):
    """A symbol is drawn as its peg, and a place as a box with a tick or a cross."""

    def __init__(self, view: QTableView, model: NotesModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (cell := self._model.cell(index)):
            return
        box, colours = QRectF(option.rect).adjusted(2, 1.5, -2, -1.5), theme()
        notes, (symbol, place) = self._model.notes, cell
        middle = square(box.center(), min(box.width(), box.height()))
        painter.save()
        if place is None:
            paint_peg(painter, middle, self._model.rules, symbol, notes.mark(symbol))
        else:
            mark, own = notes.shown(symbol, place), notes.written(symbol, place) is not None
            rim = colours.line if colours.outlined else None
            paint_box(painter, box, px(6), colours.good if mark else colours.tile, rim)
            if mark is not None:
                ink = colours.card if mark else colours.text if own else colours.muted
                sign = square(box.center(), middle.width() * (0.9 if own else 0.55))
                paint_sign(painter, sign, mark, ink)
        if self._view.hasFocus() and self._view.currentIndex() == index:
            paint_box(painter, QRectF(option.rect), px(7), None, colours.accent, 2)
        painter.restore()


class NotesView(QTableView):
    """It is as tall as its rows, so that it never scrolls by itself."""

    def __init__(self, name: str, rules: Rules, cycle: Cycle) -> None:
        super().__init__()
        self._cycle = cycle
        self.notes = NotesModel(self, rules)
        self.setModel(self.notes)
        self.setItemDelegate(NotesDelegate(self, self.notes))
        plain_table(self, name)
        self.setObjectName("notes")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setSectionsClickable(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(CENTRE)
        # The second click of a quick pair arrives as a double click, and must mark too.
        for signal in (self.pressed, self.doubleClicked):
            signal.connect(self._mark)
        self.notes.modelReset.connect(self.rescale)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space or is_enter(event):
            self._mark(self.currentIndex())
        elif event.text():
            event.ignore()  # Typing belongs to the entry row, wherever the focus is.
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        repeat_current(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.rescale()

    def rescale(self) -> None:
        header, rows = self.horizontalHeader(), self.notes.rowCount()
        across = self.viewport().width() / max(1, self.notes.columnCount())
        self.notes.roomy = header.isHidden() or across >= line_height() * 2.2
        height = max(px(28 if rows > 6 else 31), round(line_height() * 1.25))
        # A fallback font, as for Chinese, can be taller than the game's own.
        height = max(height, self.verticalHeader().sectionSizeHint(rows - 1))
        self.verticalHeader().setDefaultSectionSize(height)
        self.setFixedHeight(height * rows + header.sizeHint().height() * (not header.isHidden()))

    def put_places(self, down: bool) -> None:
        """The places' names run down the side, or along the top."""
        self.verticalHeader().setVisible(down)
        self.horizontalHeader().setVisible(not down)
        self.rescale()

    def _mark(self, index: Index) -> None:
        if cell := self.notes.cell(index):
            self._cycle(*cell)


class NotesGrid(QWidget):
    """An alphabet is too long for a row each, so only letters that are marked in get one."""

    def __init__(self, rules: Rules, cycle: Cycle) -> None:
        super().__init__()
        self.letters = NotesView(tr("Letters. Space marks one out, then in."), rules, cycle)
        self.letters.horizontalHeader().hide()
        self.view = NotesView(tr("Notes. Space marks a symbol out, then in."), rules, cycle)
        self._how = Label(tone="muted", scale=0.92)
        self._shown = rules, Notes()
        self.setLayout(column(self._how, self.letters, self.view, spacing=3))

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A new height is the result of showing the notes, and comes in the middle of it.
        if event.size().width() != event.oldSize().width():
            self.show_notes(*self._shown)

    def show_notes(self, rules: Rules, notes: Notes) -> None:
        self._shown = rules, notes
        symbols, places = list(range(rules.symbols)), [None, *range(rules.length)]
        self.letters.setVisible(rules.words is not None)
        how = tr("Click once for out, and twice for in.")
        if rules.words:
            starts = range(0, len(symbols), _LETTERS_ACROSS)
            lines = [symbols[start : start + _LETTERS_ACROSS] for start in starts]
            self.letters.notes.refresh(rules, notes, [[(s, None) for s in line] for line in lines])
            placed = {fact.symbol for fact in notes.facts if fact.place is not None}
            symbols = [
                s for s in symbols if notes.shown(s, None) in (True, *[None] * (s in placed))
            ]
            how = paragraph(how, tr("A letter that is in gets a row for its place."))
        self._how.setText(how)
        # Where the symbols fit side by side, the grid is half as tall.
        down = not rules.words and self.width() >= (len(symbols) + 1.5) * max(px(25), line_height())
        by_symbol = [[(symbol, place) for place in places] for symbol in symbols]
        cells = [list(line) for line in zip(*by_symbol, strict=True)] if down else by_symbol
        self.view.notes.refresh(rules, notes, cells)
        self.view.put_places(down)
        self.view.setVisible(bool(symbols))
