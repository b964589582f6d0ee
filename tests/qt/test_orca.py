"""What Orca is sent, old or new. `end_to_end/play_with_orca.py` listens to the real one."""

import sys

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QProgressBar, QStackedWidget

from bullscows_qt.qt.kit import speech
from bullscows_qt.qt.kit.forms import Choice

pytestmark = pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="Orca is not there")


class Bus:
    """The accessibility bus, with a screen reader that listens for these events."""

    def __init__(self):
        self.events = ["Object:StateChanged:Focused"]
        self.announced, self.changes = [], []

    def call(self, question, *_):
        return question.createReply(self.events)

    def send(self, signal):
        part, _, _, value, _ = signal.arguments()
        source = QAccessible.accessibleInterface(int(signal.path().rpartition("/")[2]))
        self.changes.append((source.object(), part, value.variant()))

    @property
    def texts(self):
        return [text for *_, text in self.changes if text]


@pytest.fixture
def bus(game, monkeypatch):
    from bullscows_qt.qt.kit import orca

    game.start("numbers", "4271").settle()
    game.qtbot.waitUntil(game.window.isActiveWindow)
    bus = Bus()
    announcer = orca.Announcer(QApplication.instance(), bus)
    event = orca.QAccessibleAnnouncementEvent

    def recorded(window, text):
        bus.announced.append(text)
        return event(window, text)

    monkeypatch.setattr(orca, "QAccessibleAnnouncementEvent", recorded)
    monkeypatch.setattr(orca, "announcer", lambda: announcer)
    monkeypatch.setattr(speech, "_orca_may_listen", lambda: True)
    yield bus
    announcer.deleteLater()


def open_options(game):
    game.lobby("duel")
    dialog = game.change()
    dialog.series.setFocus()
    assert isinstance(QApplication.focusWidget(), Choice)
    return dialog


def test_an_old_orca_is_told_a_score_as_the_windows_name(game, bus, qtbot):
    title = game.window.windowTitle()
    game.guess("1234")
    qtbot.waitUntil(lambda: bool(bus.changes))
    assert bus.changes == [
        (game.window, "accessible-name", "1 2 3 4: 1 bull, 2 cows"),
        (game.window, "accessible-name", 0),
    ]
    assert QAccessible.queryAccessibleInterface(game.window).text(QAccessible.Name) == title


def test_a_new_orca_is_told_only_by_an_announcement(game, bus, qtbot):
    bus.events.append("Object:Announcement:")
    game.guess("1234")
    qtbot.waitUntil(lambda: bus.announced == ["1 2 3 4: 1 bull, 2 cows"])
    assert bus.changes == []


@pytest.mark.parametrize("old", [True, False])
def test_only_an_old_orca_needs_telling_of_a_new_choice(game, bus, qtbot, old):
    bus.events += [] if old else ["Object:Announcement:"]
    dialog = open_options(game)
    game.press("Down")
    speech.announce(dialog, "Last")
    qtbot.waitUntil(lambda: "Last" in bus.announced)
    change = QApplication.focusWidget(), "accessible-description", "Best of 3"
    assert (change in bus.changes) is old
    assert change[-1] not in bus.announced


def test_news_waits_until_a_closing_dialog_has_gone(game, bus, qtbot):
    dialog = open_options(game)
    speech.announce(dialog, "News")
    dialog.reject()
    game.window.activateWindow()  # As a window manager would.
    qtbot.waitUntil(lambda: "News" in bus.texts)
    assert (game.window, "accessible-name", "News") in bus.changes


def test_the_board_has_nothing_that_orca_would_read_out_unasked(game):
    game.start("numbers", "4271").type("12")
    assert game.page.board.entry.accessibleDescription() == ""
    game.guess("34", "4271")
    game.settle()
    assert game.window.findChildren(QProgressBar) == []
    assert game.window.findChildren(QStackedWidget) == []
