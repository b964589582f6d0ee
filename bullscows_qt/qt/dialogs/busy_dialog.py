"""Keeps the player from playing while their data is being replaced."""

from PySide6.QtWidgets import QWidget

from bullscows_qt.text.language import app_name

from ..kit.forms import Dialog
from ..kit.widgets import ThinBar


class BusyDialog(Dialog):
    """Only `finish` closes it, because the work cannot stop half way."""

    def __init__(self, parent: QWidget, text: str) -> None:
        super().__init__(parent, app_name())
        self.bar = ThinBar(text)
        self.message.setText(text)
        self.body.addWidget(self.message)
        self.body.addWidget(self.bar)

    def reject(self) -> None:
        """Escape and the title bar's button do nothing."""

    def finish(self) -> None:
        self.accept()
