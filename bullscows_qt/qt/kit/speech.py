"""This module speaks to screen readers."""

import sys
from typing import TYPE_CHECKING

# Naming QAccessible in an import would build its many enums before the first picture.
from PySide6 import QtGui
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QWidget

from bullscows_qt.first_use import OnFirstUse

if TYPE_CHECKING:
    from . import orca
else:
    orca = OnFirstUse(".orca", __package__)


def repeat_current(view: QAbstractItemView) -> None:
    """Qt reports a view's focus after its current row, and a screen reader keeps the last."""

    def report() -> None:
        index = view.currentIndex()
        if view.hasFocus() and index.isValid():
            event = QtGui.QAccessibleEvent(view, QtGui.QAccessible.Event.Focus)
            # A table's children begin with a row of headings, and each row with its own.
            across = view.model().columnCount() + 1 if view.inherits("QTableView") else 0
            event.setChild(
                (index.row() + 1) * across + index.column() + 1 if across else index.row()
            )
            QtGui.QAccessible.updateAccessibility(event)

    if QtGui.QAccessible.isActive():
        QTimer.singleShot(0, view, report)


def is_read_aloud() -> bool:
    return QtGui.QAccessible.isActive()


def came_by_tab(event: QtGui.QFocusEvent) -> bool:
    """When the game itself moves the focus, it has its own words."""
    reasons = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
    return event.gotFocus() and event.reason() in reasons


def announce(widget: QWidget, text: str) -> None:
    if _orca_may_listen():
        orca.announcer().say(text)
    else:
        event = QtGui.QAccessibleAnnouncementEvent(widget.window(), text)
        QtGui.QAccessible.updateAccessibility(event)


def tell_old_orca(text: str) -> None:
    """Speak a change that Qt reports, and that other screen readers speak by themselves."""
    if _orca_may_listen():
        orca.announcer().say(text, only_if_old=True)


def _orca_may_listen() -> bool:
    return sys.platform not in ("win32", "darwin") and QtGui.QAccessible.isActive()
