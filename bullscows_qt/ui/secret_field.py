"""Where a secret is typed unseen."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from .keys import is_enter
from .language import tr


class SecretField(QLineEdit):
    """A real password field, because only then do screen readers stop echoing the keys."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setEchoMode(QLineEdit.EchoMode.Password)
        self.setAccessibleName(tr("Your secret code"))
        self.setPlaceholderText(self.accessibleName())
        self.setMaxLength(40)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A line edit would pass Enter on, and the page would take it for a guess.
        if not is_enter(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.entered.emit()

    def clear(self) -> None:
        self.setText("")  # Unlike Qt's clear(), this leaves nothing for Undo to bring back.
