"""Exports, backs up, restores and resets the player's data."""

from functools import partial
from pathlib import Path
from sqlite3 import Connection

from PySide6.QtCore import QDate, QObject, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ..rules import Refusal
from ..storage import backup
from ..storage.export import export_games
from .kit.confirm import confirm
from .parts import Parts
from .text.language import tr
from .text.wording import refusal_text


class Keeper(QObject):
    def __init__(self, parent: QObject, window: QWidget, parts: Parts) -> None:
        super().__init__(parent)
        self._window = window
        self._parts = parts
        self._notices = parts.notices

    def export(self) -> None:
        if path := self._ask_where(tr("Export games"), "csv"):
            self._parts.background.start(
                "export",
                partial(export_games, self._parts.store.path, path),
                lambda games: self._notices.tell(tr("Exported %Ln game(s).", None, games)),
                self._refuse,
                self._notices.show_progress,
            )

    def back_up(self) -> None:
        if path := self._ask_where(tr("Back up everything"), "bcbackup"):
            self._parts.background.start(
                "backup",
                partial(backup.back_up, self._parts.store.path, path),
                lambda _: self._notices.tell(tr("Backed up to {name}.").format(name=path.name)),
                self._refuse,
                self._notices.show_progress,
            )

    def restore(self) -> None:
        kinds = tr("Backups (*.bcbackup);;All files (*)")
        text, _ = QFileDialog.getOpenFileName(self._window, tr("Restore a backup"), "", kinds)
        if text:
            work = partial(backup.read_backup, Path(text))
            self._parts.background.start("restore", work, self._offer, self._refuse)

    def reset(self) -> None:
        def act() -> None:
            self._reload(self._parts.store.write(backup.reset), tr("All games were erased."))

        question = tr("Erase every game, statistic and streak? Settings and word lists stay.")
        confirm(self._window, question, tr("&Erase"), tr("Cancel"), act)

    def _offer(self, copy: Connection) -> None:
        def act() -> None:
            self._reload(
                self._parts.store.write(backup.restore, copy), tr("The backup was restored.")
            )

        question = tr("Replace all your games, settings and word lists with this backup?")
        confirm(self._window, question, tr("&Restore"), tr("Cancel"), act, otherwise=copy.close)

    def _reload(self, done: bool | None, text: str) -> None:
        if done:
            self._parts.preferences.reload()
            self._parts.controller.reload()
            self._notices.tell(text)
        else:
            self._notices.warn(tr("That could not be saved, so nothing was changed."))

    def _ask_where(self, title: str, suffix: str) -> Path | None:
        self._parts.controller.flush()
        name = f"bulls-and-cows-{QDate.currentDate().toString(Qt.DateFormat.ISODate)}.{suffix}"
        text, _ = QFileDialog.getSaveFileName(
            self._window, title, str(Path.home() / name), f"*.{suffix}"
        )
        return Path(text) if text else None

    def _refuse(self, refusal: Refusal) -> None:
        self._notices.warn(refusal_text(refusal))
