"""Resident memory over 300 reviewed games, with every page, two profiles and live duels."""

import os
import random
import sys
import time
from contextlib import closing

from PySide6.QtCore import QCoreApplication, QEvent

from bullscows_qt.app.launch import make_application
from bullscows_qt.engine import hint
from bullscows_qt.game.players import Location
from tests.benchmarks import tools
from tests.support.driver import Driver
from tests.support.friends import Friend, terms
from tests.support.relay import Relay

GAMES, BETWEEN_TOURS = 300, 25
rng = random.Random(1)


class Waiter:
    """The one part of pytest-qt that the driver uses."""

    @staticmethod
    def waitUntil(holds, timeout=60_000):
        deadline = time.monotonic() + timeout / 1000
        while not holds():
            assert time.monotonic() < deadline, "waited in vain"
            QCoreApplication.processEvents()
            time.sleep(0.001)


def play(game, kind):
    """With half of the guesses at random, which leaves large positions to review."""
    game.click(kind)
    if game.match.over:
        game.press("Ctrl+N")
    while not game.match.over:
        rules, turns = game.match.clues(0)
        if rng.random() < 0.5:
            game.miss()
        else:
            game.guess(rules.write(hint(rules, turns).guess))


def review(game):
    game.run(game.commands["review"])
    game.settle()
    model = game.window.page.guesses.review
    assert len(model.rows) == len(model.turns) > 0
    game.window.repaint()
    game.press("Escape")


def duel_live(game):
    with closing(Friend(QCoreApplication.processEvents)) as friend:
        code = friend.invite(terms())
        game.go_to("play")
        game.click("A friend far away")
        game.fill(game.window.page.panel.name, "Ann")
        game.paste(code)
        friend.until(lambda: "invites you to play" in game.text())
        game.click("Accept")
        friend.until(lambda: friend.game)
        game.guess("1234")
        friend.hide("5678")
        friend.until(lambda: all(m.waits_for is Location.HERE for m in (game.match, friend.match)))
        game.look()
        game.guess("5678")
        friend.guess("4321")
        friend.until(lambda: "You win!" in game.text())
        game.look()
    review(game)
    game.go_to("play")
    game.click("Just me", "Start")


def tour(game):
    for section in ("play", "daily", "puzzles", "journey", "record", "settings", "board"):
        game.go_to(section)
        game.settle()
        game.window.repaint()


sys.setswitchinterval(0.0005)
app = make_application()
with Relay() as relay, closing(Driver(Waiter)) as game:
    os.environ["BULLSCOWS_RELAY"] = relay.address
    game.add_player("Cy")
    game.press("Escape")
    for played in range(1, GAMES + 1):
        play(game, ("Numbers", "Colours", "Words")[played % 3])
        review(game)
        if played % BETWEEN_TOURS == 0:
            tour(game)
            duel_live(game)
            game.switch_to("Cy" if played // BETWEEN_TOURS % 2 else "Ann")
            tools.report(f"  after {played}", tools.peak_megabytes(), "MB")
        QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)
tools.report(f"peak resident over {GAMES} reviewed games", tools.peak_megabytes(), "MB", 250)
