"""`--self-test`: plays each kind through the real window, to show that an install is whole."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontDatabase, QKeyEvent
from PySide6.QtWidgets import QApplication

from ..game.match import Outcome
from ..rules import Kind, Score
from ..rules.strategy import Strategy
from ..storage.settings import Language
from ..storage.store import Store
from ..ui.text.language import install_language
from ..ui.text.wording import score_text
from ..ui.window import MainWindow
from .launch import has_display, make_application

_PATIENCE = 60


class _Failure(Exception):
    pass


def self_test() -> int:
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = make_application()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Store(Path(folder, "games.sqlite3"))) as store,
    ):
        window = MainWindow(store)
        window.show()
        try:
            _expect("Inter" in QFontDatabase.families(), "the font is missing")
            _expect(not app.windowIcon().pixmap(32).isNull(), "the icon is missing")
            for language, text in (
                (Language.SPANISH, "1 toro, 2 vacas"),
                (Language.ENGLISH, "1 bull, 2 cows"),
            ):
                install_language(language)
                _expect(score_text(Score(1, 2)) == text, f"the translation {language} is missing")
            for kind in Kind:
                print(f"{kind}: cracked in {_play_by_hints(window, kind)}")
            query = "SELECT count(*) FROM matches WHERE outcome = 'won'"
            _expect(store.connection.execute(query).fetchone()[0] == len(Kind), "games were lost")
            _expect(store.trouble is None, "the store cannot be written")
        except _Failure as failure:
            print(f"self-test failed: {failure}", file=sys.stderr)
            return 1
        finally:
            window.close()
    print(f"self-test passed on {app.platformName()}")
    return 0


def _play_by_hints(window: MainWindow, kind: Kind) -> int:
    controller = window.parts.controller
    window.parts.commands.kinds[kind].trigger()
    # Perfect play shows that the opening book is there. Words has none.
    strategy = Strategy.FAIR if kind is Kind.WORDS else Strategy.PERFECT
    window.parts.commands.strategies[strategy].trigger()
    while not controller.match.over:
        moves = controller.match.moves
        window.parts.commands.hint.trigger()
        _wait_for(lambda: controller.draft.at_end)
        enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(window.play.board.entry, enter)
        _expect(controller.match.moves > moves, f"a hint was refused in {kind}")
    _expect(controller.match.outcome is Outcome.WON, f"the hints lost at {kind}")
    return controller.match.moves


def _wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        _expect(time.monotonic() < deadline, "no hint arrived")
        QApplication.processEvents()
        time.sleep(0.002)


def _expect(holds: bool, fault: str) -> None:
    if not holds:
        raise _Failure(fault)
