"""The one modal question: whether to lose something."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from ... import APP_NAME


def confirm(
    parent: QWidget,
    question: str,
    yes: str,
    no: str,
    act: Callable[[], object],
    otherwise: Callable[[], object] = lambda: None,
) -> None:
    """Call `act` if the player agrees. Enter and Escape both choose the safe answer."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, APP_NAME, question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    agree = box.addButton(yes, QMessageBox.ButtonRole.DestructiveRole)
    safe = box.addButton(no, QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(safe)
    box.setEscapeButton(safe)
    box.finished.connect(lambda: act() if box.clickedButton() is agree else otherwise())
    box.open()
