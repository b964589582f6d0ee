"""An unexpected error is logged, and the player is told of it."""

import sys
from functools import partial
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from ..first_use import OnFirstUse
from ..storage.damage import is_damage
from ..storage.game_rows import UnreadableGame
from ..text.language import tr
from .notices import Notices

if TYPE_CHECKING:
    from ..storage import error_log
else:
    error_log = OnFirstUse("..storage.error_log", __package__)


class ErrorReporter(QObject):
    """The game goes on after an error, and the player can copy the details for a bug report."""

    reported = Signal()
    found_damage = Signal()

    def __init__(self, parent: QObject, notices: Notices) -> None:
        super().__init__(parent)
        self._notices = notices
        self._last = ""

    def catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """This serves as `sys.excepthook`."""
        if self.report(error) and sys.stderr:
            sys.__excepthook__(kind, error, trace)

    def report(self, error: BaseException) -> bool:
        """Say whether the error is a new one."""
        details = error_log.log_error(error)
        # An error in painting would come again with each picture, this notice's included.
        is_new, self._last = details != self._last, details
        if is_new:
            QTimer.singleShot(0, self, partial(self._show, error, details))
        return is_new

    def _show(self, error: BaseException, details: str) -> None:
        if is_damage(error):
            self.found_damage.emit()
            return
        self.reported.emit()
        if isinstance(error, UnreadableGame):
            text = tr("A saved game could not be read. It has been left in your saved games.")
        else:
            text = tr("Something unexpected went wrong. Your game is kept.")
        copy = partial(QGuiApplication.clipboard().setText, details)
        self._notices.offer(text, tr("Copy the details"), copy, "costly")
