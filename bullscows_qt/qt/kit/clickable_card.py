"""A card can act as one large button."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from .widgets import Button, Card


class ClickableCard(Card):
    """A click anywhere on it presses its main button, which is what the keyboard reaches."""

    main: Button

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        inside = self.rect().contains(event.position().toPoint())
        if inside and event.button() == Qt.MouseButton.LeftButton:
            self.main.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
