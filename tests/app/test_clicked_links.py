"""A link that is clicked opens in the window, or the window says what is wrong with it."""

import subprocess
import sys

from bullscows_qt.app.launch import come_forward
from bullscows_qt.features.friends.links import Attempt, Link, write_link
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import parse_rules

SECRETS = [(1, 2, 3, 4), (5, 6, 7, 8), (9, 0, 1, 2)]
LINKS = [write_link(Link(solo(parse_rules("numbers"), each), Attempt("Bo"))) for each in SECRETS]
# It starts with a cut link. Then macOS sends one link before there is a window, and one after.
START = """
import sys
from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QFileOpenEvent
from importlib import import_module

launch = import_module("bullscows_qt.app.launch")
cut, early, late = sys.argv[1:]
app, make_window = launch.make_application(), launch.make_window
app.sendEvent(app, QFileOpenEvent(QUrl(early)))

def watched(data):
    window = make_window(data)
    def look():
        app.exit()
        print(window.shell.notices.text.text())
        app.sendEvent(app, QFileOpenEvent(QUrl(late)))
        games = window.shell.play.chooser.in_progress
        print(sorted(game.match.boards[-1].secret for game in games))
    QTimer.singleShot(0, look)
    return window

launch.make_window = watched
sys.exit(launch.launch(cut))
"""


def test_a_start_with_a_cut_link_says_so_and_links_from_macos_open():
    command = [sys.executable, "-c", START, LINKS[2][:20], *LINKS[:2]]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    notice, secrets = done.stdout.splitlines()
    assert "changed or cut short" in notice
    assert secrets == str(SECRETS[:2])


def test_a_cut_link_is_explained_in_a_running_window(game):
    before = game.match
    come_forward(game.window, LINKS[0][:-5])
    assert "changed or cut short" in game.text()
    come_forward(game.window, LINKS[0].partition("/")[0])
    assert "it was cut short" in game.text()
    assert game.match == before
    game.click("Play it alone")
    assert game.match.board.secret == SECRETS[0]


def test_of_three_links_at_once_none_is_lost(game):
    for link in LINKS:
        come_forward(game.window, link)
    game.settle()
    game.reopen()
    assert sorted(each.match.boards[-1].secret for each in game.chooser.in_progress) == SECRETS
