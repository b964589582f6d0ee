"""Shows the making of a puzzle, if it takes long enough to be noticed."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QWidget

from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from bullscows_qt.qt.dialogs.progress_dialog import ProgressDialog

PATIENCE = 0.8
"""In seconds of work."""


class PuzzleWait:
    """One puzzle's progress. Most are ready before there is anything to show."""

    def __init__(
        self, window: QWidget, wanted: Callable[[], bool], cancel: Callable[[], None]
    ) -> None:
        self._window = window
        self._wanted = wanted
        self._cancel = cancel
        self._began: float | None = None
        self._dialog: ProgressDialog | None = None

    def show(self, share: float) -> None:
        from bullscows_qt.qt.dialogs.progress_dialog import ProgressDialog

        self._began = self._began or time.monotonic()
        if not self._wanted():
            self._cancel()
            self.end()
        elif self._dialog:
            self._dialog.bar.show_share(share)
        elif time.monotonic() - self._began >= PATIENCE and not QApplication.activeModalWidget():
            self._dialog = ProgressDialog(self._window, tr("Making a puzzle…"), self._cancel)
            self._dialog.bar.show_share(share)
            self._dialog.open()

    def end(self) -> None:
        if self._dialog:
            self._dialog.accept()
