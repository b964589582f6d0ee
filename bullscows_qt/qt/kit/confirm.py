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
    instead: tuple[str, Callable[[], object]] | None = None,
) -> None:
    """Call `act` if the player agrees. Enter and Escape both choose the safe answer.

    `instead` is a third answer, with what it does.
    """
    box = QtWidgets.QMessageBox(
        QtWidgets.QMessageBox.Icon.NoIcon, app_name(), question, parent=parent
    )
    box.setContentsMargins(px(10), px(12), px(10), px(8))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    acts: dict[QObject, Callable[[], object]] = {
        box.addButton(yes, box.ButtonRole.DestructiveRole): act
    }
    if instead:
        acts[box.addButton(instead[0], box.ButtonRole.ActionRole)] = instead[1]
    safe = box.addButton(no, box.ButtonRole.RejectRole)
    box.setDefaultButton(safe)
    box.setEscapeButton(safe)
    box.finished.connect(lambda: acts.get(box.clickedButton(), otherwise)())
    box.open()


def when_no_dialog(owner: QObject, act: Callable[[], object]) -> None:
    """Call `act` now or, if a dialog is open, once it has closed."""
    if QApplication.activeModalWidget():
        QTimer.singleShot(100, owner, lambda: when_no_dialog(owner, act))
    else:
        act()
