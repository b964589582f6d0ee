"""What a screen reader is told."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QWidget


def unnamed(window):
    controls = [
        widget
        for widget in window.findChildren(QWidget)
        if widget.isVisible()
        and (widget.focusPolicy() & Qt.TabFocus or isinstance(widget, QAbstractButton))
        and not widget.focusProxy()
    ]
    assert controls
    name = QAccessible.Text.Name
    return [w for w in controls if not QAccessible.queryAccessibleInterface(w).text(name)]
