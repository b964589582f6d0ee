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


def all_that_is_exposed(interface):
    texts = [
        interface.text(part)
        for part in (QAccessible.Name, QAccessible.Description, QAccessible.Value)
    ]
    children = (interface.child(i) for i in range(interface.childCount()))
    return " ".join([*texts, *(all_that_is_exposed(child) for child in children if child)])
