"""`--self-test` plays each kind through the real window, to show that an install is whole."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontDatabase, QKeyEvent
from PySide6.QtWidgets import QApplication

from ..features.puzzles.strength import Strength
from ..first_use import OnFirstUse
from ..game.match import Outcome
from ..play.player_data import PlayerData
from ..qt.kit.animals import Animal, drawing
from ..qt.kit.sound import Sound
from ..qt.language import install_language
from ..qt.window import MainWindow
from ..resources import resource
from ..rules import Kind, Score
from ..rules.strategy import Strategy
from ..storage.backup import count_contents
from ..text.languages import Language
from ..text.wording import score_text
from .launch import has_display, make_application, make_window

if TYPE_CHECKING:
    import openpyxl

    from ..features.word_lists import importing
else:  # So a missing library is reported as a failure of the test.
    openpyxl = OnFirstUse("openpyxl")
    importing = OnFirstUse("..features.word_lists.importing", __package__)

_MOST_SECONDS = 60


class _Failure(Exception):
    pass


def self_test() -> int:
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = make_application()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(PlayerData(Path(folder, "games.sqlite3"))) as data,
    ):
        window = make_window(data)
        window.show()
        try:
            _expect("Inter" in QFontDatabase.families(), "the font is missing")
            _expect(not app.windowIcon().pixmap(32).isNull(), "the icon is missing")
            _check_art_and_sound()
            _check_live_play()
            _check_rooms()
            _check_ratings()
            _check_word_files(Path(folder))
            for language, text in (
                (Language.SPANISH, "1 toro, 2 vacas"),
                (Language.ENGLISH, "1 bull, 2 cows"),
            ):
                install_language(language)
                _expect(score_text(Score(1, 2)) == text, f"the translation {language} is missing")
            for kind in Kind:
                print(f"{kind}: cracked in {_play_by_hints(window, kind)}")
            data.store.wait()
            _expect(data.store.read(count_contents).finished == len(Kind), "games were lost")
            _expect(data.store.trouble is None, "the store cannot be written")
        except _Failure as failure:
            print(f"self-test failed: {failure}", file=sys.stderr)
            return 1
        finally:
            window.shut_down()
    print(f"self-test passed on {app.platformName()}")
    return 0


def _check_art_and_sound() -> None:
    """A game that lacks its sounds is only silent, so nothing else would show it."""
    for module in ("miniaudio", "PySide6.QtNetwork"):
        try:
            import_module(module)
        except ImportError as error:
            raise _Failure(f"{module} cannot be loaded: {error}") from error
    for sound in Sound:
        _expect(resource("sounds", f"{sound}.wav").is_file(), f"the sound {sound} is missing")
    for animal in Animal:
        _expect(drawing(animal).isValid(), f"the drawing {animal} is missing")


def _check_live_play() -> None:
    """Load the libraries of live play, without opening a connection."""
    try:
        import_module("..features.friends.network.connection", __package__)
        import_module("twisted.internet.ssl")
        roots = Path(import_module("certifi").where())
    except ImportError as error:
        raise _Failure(f"live play cannot be loaded: {error}") from error
    _expect(roots.is_file(), "the certificates for wss:// are missing")


def _check_rooms() -> None:
    """Load the libraries of a room, without opening one."""
    try:
        for module in ("network.server", "qt.room_page"):
            import_module(f"..features.room.{module}", __package__)
    except ImportError as error:
        raise _Failure(f"rooms cannot be loaded: {error}") from error
    _expect(resource("room", "index.html").is_file(), "the guests' page is missing")


def _check_ratings() -> None:
    """Their library is first loaded when a puzzle ends."""
    before = Strength()
    try:
        after = before.after(before.rating, solved=True)
    except ImportError as error:
        raise _Failure(f"puzzle ratings cannot be loaded: {error}") from error
    _expect(after.rating > before.rating, "a solved puzzle did not raise the rating")


def _check_word_files(folder: Path) -> None:
    """Read one file for each library that the import needs."""
    try:
        _expect(openpyxl.DEFUSEDXML, "defusedxml is missing")
        workbook = openpyxl.Workbook()
        workbook.active.append(["cow"])
        workbook.save(folder / "words.xlsx")
        russian = ("ВОДА", "ЛУГА", "ПАСТУХ", "ПОЛЯНА", "СЕНО", "СОЛНЦЕ", "СТАДО", "ФЕРМА")
        (folder / "words.txt").write_text("\n".join(russian).lower(), "cp1251")
        (folder / "words.aff").write_text("FORBIDDENWORD X\n", "ascii")
        (folder / "words.dic").write_text("2\ncow\nkow/X\n", "ascii")
        for suffix, words in (("xlsx", {"COW"}), ("txt", set(russian)), ("dic", {"COW"})):
            found = importing.read_words(folder / f"words.{suffix}").words
            _expect(set(found) == words, f"a .{suffix} file is misread")
    except ImportError as error:
        raise _Failure(f"the word import cannot be loaded: {error}") from error


def _play_by_hints(window: MainWindow, kind: Kind) -> int:
    controller = window.play.controller
    window.shell.commands.run(kind)
    # Perfect play shows that the opening book is there. Words has none.
    strategy = Strategy.FAIR if kind is Kind.WORDS else Strategy.PERFECT
    window.play.preferences.set(strategy=strategy, muted=True)
    while not controller.state.view.over:
        moves = controller.state.view.moves
        _wait_for(lambda: not controller.awaiting_save)
        window.shell.commands.run("hint")
        _wait_for(lambda: controller.state.draft.at_end and not controller.awaiting_save)
        enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(window.board_page.board.entry, enter)
        _expect(controller.state.view.moves > moves, f"a hint was refused in {kind}")
    _expect(controller.state.view.outcome is Outcome.WON, f"the hints lost at {kind}")
    return controller.state.view.moves


def _wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _MOST_SECONDS
    while not condition():
        _expect(time.monotonic() < deadline, "no hint arrived")
        QApplication.processEvents()
        time.sleep(0.002)


def _expect(holds: bool, fault: str) -> None:
    if not holds:
        raise _Failure(fault)
