"""Shows how far some work has got, and lets the player stop it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bullscows_qt.text.language import app_name, tr

from ..kit.forms import Dialog
from ..kit.widgets import Button, ThinBar, row


class ProgressDialog(Dialog):
    """Closing it in any way but `accept` cancels the work."""

    def __init__(self, parent: QWidget, text: str, cancel: Callable[[], None]) -> None:
        super().__init__(parent, app_name())
        self.bar = ThinBar(text)
        self.message.setText(text)
        self.setAccessibleDescription(text)
        self.body.addWidget(self.message)
        self.body.addWidget(self.bar)
        self.body.addLayout(row(1, Button(tr("Cancel"), self.reject)))
        self.rejected.connect(cancel)
