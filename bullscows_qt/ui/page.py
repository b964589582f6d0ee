"""A page that covers the game until the player goes back."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from .language import tr
from .widgets import GAP, Button, Label, column, row


class Page(QWidget):
    left = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.title = Label(title, scale=1.6, bold=True)
        self.back = Button(tr("Back to the game"), self.left.emit)
        self.head = row(self.title, self.back)
        self.head.setStretchFactor(self.title, 1)
        self.body = column(self.head, spacing=GAP)
        self.setLayout(self.body)
        self.setFocusProxy(self.back)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)
