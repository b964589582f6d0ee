"""The preview shows what was found, and has the choices that change how it is read."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QSizePolicy, QWidget

from bullscows_qt.qt.kit.tabs import Tabs
from bullscows_qt.qt.kit.theme import line_height, px
from bullscows_qt.qt.kit.widgets import Label, column, row
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import number, tr

from ..corrections import CorrectedWords
from ..import_wording import column_title
from ..importing import EVERY_WORD, Imported, Skip
from .word_table import WordTable


class _ColumnStrip(QListWidget):
    """A table's columns stand side by side here, and a click or an arrow key chooses one."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._values: list[str] = []
        self.setObjectName("columns")
        self.setAccessibleName(tr("Words to use"))
        self.setFlow(self.Flow.LeftToRight)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setFixedHeight(line_height() + px(30))
        self.currentRowChanged.connect(lambda at: self.chosen.emit(self._values[at]))

    def offer(self, read: Imported) -> None:
        self._values = [EVERY_WORD, *(str(each.number) for each in read.columns)]
        chosen = str(read.column or EVERY_WORD)
        self.blockSignals(True)
        self.clear()
        self.addItems([tr("Every word"), *map(column_title, read.columns)])
        self.setCurrentRow(self._values.index(chosen) if chosen in self._values else 0)
        self.blockSignals(False)


class Preview(QWidget):
    def __init__(self, words: CorrectedWords) -> None:
        super().__init__()
        self._words = words
        self.only_left_out = Tabs((("", False), ("", True)), False)
        self.columns = _ColumnStrip()
        self.table = WordTable(words)
        advice = Label(
            tr("Click a tick to leave a word out, or a word to change it."), tone="muted"
        )
        tabs = row(self.only_left_out, 1)
        self.setLayout(column(tabs, self.columns, (self.table, 1), advice, spacing=6))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.columns.hide()
        self.only_left_out.chosen.connect(self._filter)
        self.table.corrected.connect(self._count)
        self.show_words()

    def offer_columns(self, read: Imported, has_rows: bool) -> None:
        """Once they are on show they stay, so that a choice can be taken back."""
        self.columns.offer(read)
        if (has_rows and len(read.columns) > 1) or Skip.OTHER_COLUMN in read.skipped:
            self.columns.show()

    def show_words(self) -> None:
        """A row that is taken back stays until this is called, so that no row moves by itself."""
        words = self._words
        self.table.lines.show(words.left_out() if self.only_left_out.value else range(len(words)))
        self._count()

    def _filter(self) -> None:
        self.table.finish_spelling()
        self.show_words()

    def _count(self) -> None:
        found, buttons = len(self._words), self.only_left_out.buttons
        buttons[False].setText(labelled(tr("Found", "words in a file"), number(found)))
        buttons[True].setText(labelled(tr("Left out"), number(found - self._words.kept)))
