"""Tells the player when something has gone wrong, and keeps the game."""

import sys
from functools import partial
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from ..storage.damage import is_damage, is_sound
from ..storage.store import Trouble
from .kit.speech import announce
from .kit.widgets import Label
from .parts import Parts
from .text.language import tr


class Watchman(QObject):
    def __init__(self, parent: QObject, parts: Parts) -> None:
        super().__init__(parent)
        self._parts = parts
        self._last_error = ""
        self.trouble = Label(tone="costly", bold=True)
        """Stays for as long as games are not being saved."""
        parts.controller.stored.connect(self.show_trouble)
        parts.background.start("check", partial(is_sound, parts.store.path), self._checked)

    def show_trouble(self) -> None:
        store = self._parts.store
        text = {
            None: "",
            Trouble.NOT_SAVING: tr(
                "Your games are not being saved: the disk may be full, or {path} read-only."
            ),
            Trouble.NEWER: tr(
                "Your saved games are from a newer release and were left untouched. "
                "You can play, but nothing is being saved."
            ),
        }[store.trouble].format(path=store.path.parent)
        if text and text != self.trouble.text():
            announce(self.trouble, text)
        self.trouble.setText(text)
        self.trouble.setVisible(bool(text))
        if store.set_aside:
            text = tr(
                "The file of saved games was damaged. It was set aside as {path}, and what could "
                "be read from it was kept."
            )
            self._parts.notices.warn(text.format(path=store.set_aside))
            store.set_aside = None

    def catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`."""
        from ..storage.error_log import log_error

        details = log_error(error)
        # An error in painting would come again with each picture, this notice's included.
        if details != self._last_error:
            self._last_error = details
            if sys.stderr:
                sys.__excepthook__(kind, error, trace)
            QTimer.singleShot(0, self, partial(self._report, details, is_damage(error)))

    def _report(self, details: str, damage: bool) -> None:
        if damage:
            self._checked(False)
            return
        self._parts.controller.flush()
        copy = tr("Copy the details"), lambda: QGuiApplication.clipboard().setText(details)
        self._parts.notices.warn(tr("Something unexpected went wrong. Your game is kept."), copy)

    def _checked(self, sound: bool) -> None:
        if not sound:
            self._parts.store.recover()
            self._parts.controller.save()
