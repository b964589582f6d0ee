"""In a review, another guess can be typed or clicked together on this pad."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.qt.board.code_typer import CodeTyper
from bullscows_qt.qt.board.entry_row import EntryRow
from bullscows_qt.qt.board.palette import Palette
from bullscows_qt.qt.board.row_layout import RowLayout
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.theme import line_height, px
from bullscows_qt.qt.kit.widgets import Button, Label, column, row
from bullscows_qt.rules import Refusal, Rules
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import entry_refusal_text


class TrialPad(QWidget):
    """Only a legal guess is passed on. Anything else is refused in words."""

    entered = Signal(object)
    closed = Signal()

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.message = Label(tone="costly", centred=True)
        self.entry, self.keys = EntryRow(self), Palette()
        self.typer = CodeTyper(self, rules, self.entry, self.keys)
        buttons = row(
            Button(tr("Done"), self.closed.emit),
            1,
            Button(tr("Delete"), self.typer.delete),
            Button(tr("Grade it"), self._submit, "primary"),
            spacing=6,
        )
        self.setLayout(column(self.message, self.entry, self.keys, buttons, spacing=4))
        self.typer.edited.connect(self.message.hide)
        self.typer.refused.connect(self._refuse)
        self.entry.submitted.connect(self._submit)
        self.message.hide()
        self.rescale()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif not self.entry.take_key(event):
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        height = max(px(46), round(line_height() * 1.4))
        self.keys.set_peg_size(px(40))
        self.entry.setFixedHeight(height)
        length, words = self._rules.length, self._rules.words
        pitch = max(16, min(height, self.width() / length))
        left = (self.width() - pitch * length) / 2
        backwards = bool(words and words.right_to_left)
        self.entry.set_row_layout(RowLayout(length, height, pitch, left, 0, backwards))

    def _submit(self) -> None:
        guess = self.typer.draft.symbols
        try:
            self._rules.check(guess)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self.typer.clear()
            self.entered.emit(guess)

    def _refuse(self, refusal: Refusal) -> None:
        self.message.setText(entry_refusal_text(self._rules, refusal))
        self.message.show()
        announce(self, self.message.text())
        self.entry.shake()
