"""One line of text is typed in this field."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit


class TextField(QLineEdit):
    """Orca says nothing of a field whose caret moves just before it hears of the focus."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Tab selects the text, and that moves the caret even where there is none.
        unmoved = QFocusEvent(event.type(), Qt.FocusReason.OtherFocusReason)
        super().focusInEvent(event if self.text() else unmoved)
