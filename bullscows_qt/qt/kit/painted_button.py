"""Pegs, faces and the rail's buttons draw themselves, and are pressed alike."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from .keys import is_enter


class PaintedButton(QAbstractButton):
    """Enter presses it, and it is painted again as the pointer comes and goes."""

    def __init__(self, focus: Qt.FocusPolicy, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(focus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)


class SymbolButton(PaintedButton):
    """It is one of many. Its parent takes the arrow keys, and the board takes symbols."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.FocusPolicy.NoFocus, parent)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()
