"""Where a code is typed in a dialog."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from bullscows_qt.qt.kit.keys import typed_symbol
from bullscows_qt.rules import Rules


class CodeField(QLineEdit):
    """Reads keys as the entry row does, so that any layout types digits and pegs."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (text := typed_symbol(event, self.rules)) and text != event.text():
            self.insert(text)
        else:
            super().keyPressEvent(event)
