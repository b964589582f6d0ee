"""This table shows every entry that was found, and lets the player correct each."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from bullscows_qt.qt.kit.models import ROOT, Index
from bullscows_qt.qt.kit.painting import paint_box, paint_sign, square
from bullscows_qt.qt.kit.speech import announce, repeat_current
from bullscows_qt.qt.kit.text_field import TextField
from bullscows_qt.qt.kit.theme import line_height, px, theme
from bullscows_qt.qt.kit.widgets import plain_table
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr

from ..corrections import CorrectedEntry, CorrectedWords
from ..import_wording import fate_text, is_doubtful

TICK, WORD, FATE = range(3)
_LONGEST_TYPED = 100
_Role = Qt.ItemDataRole


class _WordModel(QAbstractTableModel):
    """A row is worked out only when it is shown."""

    corrected = Signal(int)

    def __init__(self, parent: QObject, words: CorrectedWords) -> None:
        super().__init__(parent)
        self._words = words
        self._places: Sequence[int] = ()
        self.guesses = ""

    def show(self, places: Sequence[int]) -> None:
        self.beginResetModel()
        self._places = places
        self.endResetModel()

    def line(self, row: int) -> CorrectedEntry:
        return self._words[self._places[row]]

    def want(self, row: int, wanted: bool) -> None:
        self._words.want(self._places[row], wanted)
        self.corrected.emit(row)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._places)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 3

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = super().flags(index)
        return usual | Qt.ItemFlag.ItemIsEditable if index.column() == WORD else usual

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        line, column = self.line(index.row()), index.column()
        if role in (_Role.DisplayRole, _Role.EditRole):
            return (None, line.word or line.text, fate_text(line, self.guesses))[column]
        if role == _Role.CheckStateRole and column == TICK:
            return Qt.CheckState.Checked if line.kept else Qt.CheckState.Unchecked
        if role == _Role.ForegroundRole and (column == FATE or not line.kept):
            warns = not line.kept or is_doubtful(line, self.guesses)
            return QColor(theme().costly if column == FATE and warns else theme().muted)
        if role == _Role.AccessibleTextRole:
            return labelled(line.word or line.text, fate_text(line, self.guesses))
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        """A word that is rubbed out is left out, and so can be taken back."""
        if not value.strip():
            self.want(index.row(), False)
        elif value != self.data(index):
            self._words.respell(self._places[index.row()], value.strip())
            self.corrected.emit(index.row())
        return True


class _Tick(QStyledItemDelegate):
    """Qt's own empty box cannot be seen on a dark ground."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.features &= ~QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        box, colours = square(QRectF(option.rect).center(), line_height()), theme()
        painter.save()
        if index.data(_Role.CheckStateRole) == Qt.CheckState.Checked:
            paint_box(painter, box, px(5), colours.accent)
            paint_sign(painter, box, True, colours.card)
        else:
            paint_box(painter, box, px(5), None, colours.muted)
        painter.restore()


class _Speller(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = TextField(parent, maxLength=_LONGEST_TYPED)
        field.setAccessibleName(tr("Spelling"))
        return field


class WordTable(QTableView):
    corrected = Signal()

    def __init__(self, words: CorrectedWords) -> None:
        super().__init__()
        self.lines = _WordModel(self, words)
        self.setModel(self.lines)
        self.setItemDelegate(_Speller(self))
        self.setItemDelegateForColumn(TICK, _Tick(self))
        plain_table(self, tr("Words found"))
        self.setAccessibleDescription(tr("Space keeps a word or leaves it out. Enter respells it."))
        self.setObjectName("words")
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setMinimumHeight(line_height() * 4)
        self.verticalHeader().setDefaultSectionSize(line_height() + px(12))
        header = self.horizontalHeader()
        header.hide()
        header.resizeSection(TICK, line_height() + px(14))
        header.resizeSection(WORD, line_height() * 10)
        header.setSectionResizeMode(FATE, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._click)
        self.lines.corrected.connect(self._tell_of)

    def check_against(self, guesses: str) -> None:
        """Mark the words that are not in the dictionary, if the guesses come from one."""
        self.lines.guesses = guesses
        self.viewport().update()

    def finish_spelling(self) -> None:
        """A click on a button leaves the focus where it is, so Qt would not take the word."""
        if field := self.indexWidget(self.currentIndex().siblingAtColumn(WORD)):
            self.commitData(field)
            self.closeEditor(field, QStyledItemDelegate.EndEditHint.NoHint)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Scrolling to a row would put another word under a click.
        if not self.currentIndex().isValid() and event.reason() != Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self.lines.index(self.rowAt(0), WORD))
        super().focusInEvent(event)
        repeat_current(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key = self.currentIndex().row(), event.key()
        if self.state() == self.State.EditingState:
            event.accept()  # The field's Enter must not go on to press Save.
        elif row < 0:
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Space:
            self._toggle(row)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.lines.want(row, False)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2):
            self._respell(row)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt would read every row, which takes seconds in a long list."""

    def _click(self, index: QModelIndex) -> None:
        (self._respell if index.column() == WORD else self._toggle)(index.row())

    def _toggle(self, row: int) -> None:
        line = self.lines.line(row)
        if line.word:
            self.lines.want(row, not line.kept)
        else:
            self._respell(row)

    def _respell(self, row: int) -> None:
        self.setCurrentIndex(self.lines.index(row, WORD))
        self.edit(self.currentIndex())

    def _tell_of(self, row: int) -> None:
        self.viewport().update()  # Another row may have become a duplicate, or ceased to be one.
        self.corrected.emit()
        announce(self, self.lines.index(row, WORD).data(_Role.AccessibleTextRole))
