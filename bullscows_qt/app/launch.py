"""This module sets up Qt and runs the window."""

import gc
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING

# PySide reads the source of each module that is imported after it, so play is loaded first.
from ..play import play  # noqa: F401

# isort: split
from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from .. import APP_ID, APP_NAME, __version__
from ..features import FEATURES
from ..first_use import OnFirstUse
from ..game.ids import open_id
from ..play.player_data import PlayerData
from ..qt.kit.confirm import when_no_dialog
from ..qt.kit.theme import STYLE_ARGUMENTS, install_look
from ..qt.language import spoken_language
from ..qt.window import MainWindow
from ..resources import resource
from ..rules import Refusal
from ..storage.paths import data_folder, store_path
from ..text.language import app_name, tr
from ..text.refusals import explain
from .activation import bring_forward
from .application import Application
from .one_window import OneWindow

if TYPE_CHECKING:
    from ..features.friends import links
    from ..features.friends.qt import far_away
    from ..qt.pages import settings_page
    from ..storage import error_log
    from . import migration_bar
else:
    links = OnFirstUse("..features.friends.links", __package__)
    far_away = OnFirstUse("..features.friends.qt.far_away", __package__)
    settings_page = OnFirstUse("..qt.pages.settings_page", __package__)
    error_log = OnFirstUse("..storage.error_log", __package__)
    migration_bar = OnFirstUse(".migration_bar", __package__)

_NOTICEABLE_SECONDS = 0.3


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


@cache
def make_application() -> Application:
    app = Application([APP_NAME, *STYLE_ARGUMENTS])
    prepare(app)
    return app


def prepare(app: QApplication) -> None:
    app.setApplicationName("bullscows")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    icon = QIcon(str(resource("icons", "bullscows.png")))
    icon.addFile(str(resource("icons", "bullscows-16.png")), QSize(16, 16))
    app.setWindowIcon(icon)
    install_look(app)


def make_window(data: PlayerData) -> MainWindow:
    folders = (import_module(f"..features.{name}.qt", __package__) for name in FEATURES)
    return MainWindow(data, [folder.add_to for folder in folders])


def launch(game: str | None) -> int:
    with (
        closing(_open_data()) as data,
        closing(OneWindow(data_folder())) as one,
    ):
        try:
            # A link was clicked, with no terminal in sight, so the window says what is wrong.
            if game is not None and links.SCHEME not in game.lower():
                open_id(game, data.lists)
        except Refusal as refusal:
            return _refuse(explain(refusal))
        if not has_display():
            return _refuse("there is no display to open a window on.")
        if one.hand_over(game or ""):
            return 0
        # Every guess is already saved, and Qt's event loop would swallow Ctrl+C.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        app = make_application()
        try:
            # A change of language or of player needs a new window.
            first_command: Callable[[MainWindow], None] = partial(_open_game, game or "")
            while (window := _run_window(app, data, one, first_command)).wants_reopening:
                if window.next_player is None:
                    first_command = _open_settings
                else:
                    data.switch_to(window.next_player)
                    first_command = partial(_open_game, "")
                # Or the old window would be restyled along with the new one.
                app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                app.setStyleSheet("")  # Under a sheet, a window takes twice as long to build.
                # Earlier windows were frozen while they ran, and would otherwise stay for good.
                gc.unfreeze()
                gc.collect()
        except Exception as error:
            _report_failure(error)
            raise
    return 0


def _open_data() -> PlayerData:
    """Only a migration reports progress, so a usual start does nothing for the bar."""
    noticed = time.monotonic() + _NOTICEABLE_SECONDS

    @cache
    def bar() -> "migration_bar.MigrationBar":
        make_application()
        made = migration_bar.MigrationBar(store_path())
        stack.callback(made.accept)
        return made

    def show(done: float) -> None:
        if time.monotonic() >= noticed and has_display():
            bar().show_share(done)

    with ExitStack() as stack:
        return PlayerData(store_path(), spoken_language, show)


def _run_window(
    app: Application, data: PlayerData, one: OneWindow, begin: Callable[[MainWindow], None]
) -> MainWindow:
    window = make_window(data)
    sys.excepthook = window.shell.errors.catch
    try:
        begin(window)
        window.show()
        one.listen(partial(come_forward, window))
        app.listen(partial(come_forward, window))
        gc.freeze()  # Collections pass over all that exists now, which keeps their pauses short.
        gc.enable()
        app.exec()
    finally:
        sys.excepthook = sys.__excepthook__
        window.shut_down()
        window.deleteLater()
    return window


def _open_game(game: str, window: MainWindow) -> None:
    if game:
        far_away.open_clicked(window.shell, game)


def _open_settings(window: MainWindow) -> None:
    """Go back to the control with which the language was changed."""
    window.shell.show(settings_page.SettingsPage(window.shell, first="language"))


def come_forward(window: MainWindow, game: str, token: str = "") -> None:
    bring_forward(window, token)
    # A question on screen is about the game on the board, so that game stays until it closes.
    when_no_dialog(window, partial(_open_game, game, window))


def _report_failure(error: Exception) -> None:
    """Show the error in a box, since there is no window, and perhaps no terminal."""
    text = tr("Something unexpected went wrong. Your game is kept.")
    box = QtWidgets.QMessageBox(QtWidgets.QMessageBox.Icon.Critical, app_name(), text)
    box.setDetailedText(error_log.log_error(error))
    box.exec()


def _refuse(reason: str) -> int:
    print(f"bullscows: {reason}", file=sys.stderr)
    return 2
