"""The making of a puzzle is shown, if it takes long enough to be noticed."""

import time
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.text.language import tr

from ..occasion import Puzzles

if TYPE_CHECKING:
    from bullscows_qt.qt.dialogs import progress_dialog
else:
    progress_dialog = OnFirstUse("bullscows_qt.qt.dialogs.progress_dialog")

PATIENCE = 0.8
"""The dialog appears after this many seconds of work."""


class PuzzleWait:
    """Most puzzles are ready before there is anything to show."""

    def __init__(self, window: QWidget, puzzles: Puzzles) -> None:
        self._window, self._puzzles = window, puzzles
        self._began: float | None = None
        self._dialog: progress_dialog.ProgressDialog | None = None
        puzzles.progressed.connect(self._show)

    def _show(self, share: float | None) -> None:
        if share is None:
            dialog, self._dialog, self._began = self._dialog, None, None
            if dialog:
                dialog.accept()
            return
        self._began = self._began or time.monotonic()
        if time.monotonic() - self._began >= PATIENCE and not QApplication.activeModalWidget():
            text, cancel = tr("Making a puzzle…"), self._puzzles.cancel
            self._dialog = progress_dialog.ProgressDialog(self._window, text, cancel)
        if self._dialog:
            self._dialog.bar.show_share(share)
