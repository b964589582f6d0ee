"""A dialog shows how far some work has got."""

from collections.abc import Callable

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from bullscows_qt.text.language import app_name, tr

from ..kit.widgets import ThinBar


class ProgressDialog(QProgressDialog):
    """It opens at once, and `accept` closes it. Without `cancel`, nothing else does."""

    def __init__(
        self, parent: QWidget | None, text: str, cancel: Callable[[], None] | None = None
    ) -> None:
        super().__init__(text, tr("Cancel"), 0, 0, parent)
        self._can_cancel = cancel is not None
        self.setWindowTitle(app_name())
        self.setAccessibleDescription(text)
        # The dialog's own `setValue` would run the event loop inside the caller.
        self.bar = ThinBar(text)
        self.setBar(self.bar)
        self.finished.connect(self.deleteLater)
        if cancel:
            self.canceled.connect(self.reject)
            self.rejected.connect(cancel)
        else:
            self.setCancelButton(None)
        self.open()

    def reject(self) -> None:
        if self._can_cancel:
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self.reject()
