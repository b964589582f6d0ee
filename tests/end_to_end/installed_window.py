"""Open the window in each language, and visit what reads shipped data.

`check_installs.py` runs this with an install's own Python, so it imports nothing from the checkout.
"""

import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

import bullscows_qt
from bullscows_qt.app.launch import make_application, make_window
from bullscows_qt.features.journey.lessons import LESSONS
from bullscows_qt.features.journey.occasion import Journey
from bullscows_qt.features.journey.qt.lesson_page import LessonPage
from bullscows_qt.game.starting import solo
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.qt.language import spoken_language
from bullscows_qt.qt.pages.about_page import AboutPage
from bullscows_qt.qt.window import MainWindow
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.paths import store_path
from bullscows_qt.text.languages import LANGUAGES

TIMEOUT = 60


def expect(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"FAILED {fault}")


def wait_for(what: str, look: Callable[[], bool]) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not look():
        expect(time.monotonic() < deadline, f"gave up waiting for {what}")
        QApplication.processEvents()
        time.sleep(0.005)


def shows(window: MainWindow, text: str) -> bool:
    return any(label.isVisible() and text in label.text() for label in window.findChildren(QLabel))


def see_a_meaning(window: MainWindow) -> None:
    rules = parse_rules("words@en")
    window.play.chooser.start(solo(rules, rules.read("COIN")))
    wait_for("the game", lambda: window.play.controller.state.rules == rules)
    QTest.keyClicks(window.board_page.board.entry, "coin")
    QTest.keyClick(window.board_page.board.entry, Qt.Key.Key_Return)
    wait_for("the meaning of COIN", partial(shows, window, "money"))


def begin_the_journey(window: MainWindow) -> None:
    window.play.part(Journey).open(LESSONS[0])
    page = window.page
    assert isinstance(page, LessonPage)
    wait_for("the journey's first question", lambda: page.current is not None)


def read_the_notices(window: MainWindow) -> None:
    window.shell.commands["about"].trigger()
    page = window.page
    assert isinstance(page, AboutPage)
    texts = []
    for index in range(page.notice.count()):
        page.notice.setCurrentIndex(index)
        texts.append(page.text.toPlainText())
    for name in ("MIT License", "PCRE2", "WordNet", "SIL OPEN FONT LICENSE", "SCOWL"):
        expect(any(name in text for text in texts), f"About does not show {name}")


def main() -> None:
    expect(Path(bullscows_qt.__file__).is_relative_to(sys.prefix), "the checkout was imported")
    app, titles = make_application(), set()
    # PySide would only print an error that is raised in a slot.
    errors: list[BaseException] = []

    def note(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        errors.append(error)
        sys.__excepthook__(kind, error, trace)

    sys.excepthook = note
    with closing(PlayerData(store_path(), spoken_language)) as data:
        for language in LANGUAGES:
            data.settings.set(language=language, muted=True)
            window = make_window(data)
            try:
                window.show()
                for section in window.shell.rail.buttons:
                    window.shell.commands[section].trigger()
                begin_the_journey(window)
                titles.add(window.shell.commands["about"].text())
                expect(language.font in ("", *QFontDatabase.families()), f"no font for {language}")
                if language is LANGUAGES[0]:
                    see_a_meaning(window)
                    read_the_notices(window)
            finally:
                window.shut_down()
                window.deleteLater()
                app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    expect(not errors, f"the window raised {errors!r}")
    expect(len(titles) == len(LANGUAGES), f"a language is not translated: {titles}")


if __name__ == "__main__":
    main()
