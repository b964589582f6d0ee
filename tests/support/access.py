"""What a screen reader is told, and what a player who uses the keyboard sees."""

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QColor, QImage
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from bullscows_qt.qt.kit.theme import theme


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


def hiding_the_focus(window, tried):
    """Controls that look alike, in greys, with the focus and without. A sort is tried once."""
    before, found = QApplication.focusWidget(), []
    for widget in window.findChildren(QWidget):
        if not (widget.focusPolicy() & Qt.TabFocus and widget.isVisible() and widget.isEnabled()):
            continue
        looks = map(widget.property, ("objectName", "look", "tone", "checked", "verdict"))
        sort = type(widget), type(widget.parent()), *looks
        if sort in tried or widget.window() is not window:
            continue
        tried.add(sort)
        widget.setFocus(Qt.TabFocusReason)
        holder = QApplication.focusWidget()
        focused = _greys(holder)
        holder.clearFocus()
        if (abs(focused - _greys(holder)) > 40).sum() < 20:
            found.append(f"hidden focus: {sort}")
    if before:
        before.setFocus()
    return found


def _greys(widget):
    picture = QImage(widget.size(), QImage.Format_RGB32)
    picture.fill(QColor(theme().card))
    widget.parentWidget().render(picture, QPoint(), widget.geometry(), QWidget.DrawChildren)
    picture.convertTo(QImage.Format_Grayscale8)
    lines = np.frombuffer(picture.constBits(), np.uint8).reshape(picture.height(), -1)
    return lines[:, : picture.width()].astype(int)
