"""Before the window opens, a bar shows how far a long migration of the store has come."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from ..qt.dialogs.progress_dialog import ProgressDialog
from ..qt.kit.theme import apply_theme
from ..qt.language import install_language
from ..storage.database import open_existing
from ..storage.settings import Appearance
from ..storage.stored_json import read_json
from ..text.language import tr
from ..text.languages import Language


class MigrationBar(ProgressDialog):
    """The migration runs on this thread, and there is no event loop yet."""

    def __init__(self, store: Path) -> None:
        install_language(_last_language(store))
        apply_theme(Appearance.SYSTEM)
        super().__init__(None, tr("Getting your saved games ready for this release…"))

    def show_share(self, done: float) -> None:
        self.bar.show_share(done)
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def _last_language(store: Path) -> Language:
    """Another connection still sees the old store, in which only version 2 has players."""
    with suppress(sqlite3.Error), closing(open_existing(store, "ro")) as connection:
        query = "SELECT * FROM settings WHERE name IN ('language', 'last_profile')"
        rows = [dict(row) for row in connection.execute(query)]
        last = next((row["value"] for row in rows if row["name"] == "last_profile"), "1")
        for row in rows:
            if row["name"] == "language" and str(row.get("profile", 1)) == last:
                return read_json(row["value"], Language, Language.SYSTEM)
    return Language.SYSTEM
