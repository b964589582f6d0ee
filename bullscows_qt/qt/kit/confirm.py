"""This module asks modal questions, and waits for dialogs to close."""

from collections.abc import Callable

# Naming QMessageBox in an import would build its many enums before the first picture.
from PySide6 import QtWidgets
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from bullscows_qt.text.language import app_name

from .theme import px


def confirm(
    parent: QWidget,
    question: str,
    yes: str,
    no: str,
    act: Callable[[], object],
    otherwise: Callable[[], object] = lambda: None,
) -> None:
    """Call `act` if the player agrees. Enter and Escape both choose the safe answer."""
    box = QtWidgets.QMessageBox(
        QtWidgets.QMessageBox.Icon.NoIcon, app_name(), question, parent=parent
    )
    box.setContentsMargins(px(10), px(12), px(10), px(8))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    agree = box.addButton(yes, box.ButtonRole.DestructiveRole)
    safe = box.addButton(no, box.ButtonRole.RejectRole)
    box.setDefaultButton(safe)
    box.setEscapeButton(safe)
    box.finished.connect(lambda: act() if box.clickedButton() is agree else otherwise())
    box.open()


def when_no_dialog(owner: QObject, act: Callable[[], object]) -> None:
    """Call `act` now or, if a dialog is open, once it has closed."""
    if QApplication.activeModalWidget():
        QTimer.singleShot(100, owner, lambda: when_no_dialog(owner, act))
    else:
        act()
