"""Sets up Qt and runs the window."""

import gc
import os
import signal
import sys
from contextlib import closing

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from .. import APP_ID, APP_NAME, __version__
from ..game.ids import open_id
from ..refusals import explain
from ..resources import resource
from ..rules import Refusal
from ..storage.database import store_path
from ..storage.store import Store
from ..ui.language import install_language
from ..ui.theme import install_look
from ..ui.window import MainWindow


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


def make_application() -> QApplication:
    app = QApplication([APP_NAME])
    prepare(app)
    return app


def prepare(app: QApplication) -> None:
    app.setApplicationName("bullscows")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    app.setWindowIcon(QIcon(str(resource("icons", "bullscows.png"))))
    install_language(app)
    install_look(app)


def launch(game: str | None) -> int:
    # Every guess is already saved, and Qt's event loop would swallow Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with closing(Store(store_path())) as store:
        try:
            match = None if game is None else open_id(game, store.lists)
        except Refusal as refusal:
            return _refuse(explain(refusal))
        if not has_display():
            return _refuse("there is no display to open a window on. bullscows-cli needs none.")
        app = make_application()
        window = MainWindow(store)
        if match:
            window.parts.controller.open_shared(match)
        window.show()
        gc.freeze()
        gc.enable()
        status = app.exec()
        window.close()
    return status


def _refuse(reason: str) -> int:
    print(f"bullscows: {reason}", file=sys.stderr)
    return 2
