"""Draws every picture in docs/pictures: python -m tests.doc_pictures.

Each scene is played in a window and a data folder of its own, and is saved under its function's
name. Name scenes to draw only those.
"""

import os
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bullscows_qt.app.launch import make_application
from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.messages import Phrase, Proposal, write_message
from bullscows_qt.features.friends.network.events import Caller, Met, Received, State
from bullscows_qt.features.friends.network.invitations import EXAMPLE
from bullscows_qt.features.friends.terms import Terms
from bullscows_qt.features.journey.lessons import LESSONS
from bullscows_qt.features.journey.occasion import Journey
from bullscows_qt.game.ways import DUEL_WITH_FRIEND, PARTY
from bullscows_qt.qt.appearance import USUAL_SIZE
from bullscows_qt.storage.settings import Appearance
from tests.contact_sheets import Waiter, report
from tests.support.driver import Driver
from tests.support.friends import KEY, Wire, Wired, terms
from tests.support.journey_pupil import play_perfectly
from tests.support.list_dialogs import paste_words
from tests.support.matches import OTHER, SECRET, ready
from tests.support.projector import Projector

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def board(game):
    game.set(show_rules=True)
    game.start("numbers", "3172").guess("1234", "5680", "1372")
    game.type("31")


def ending(game):
    game.set(appearance=Appearance.DARK)
    game.start("colours", "GBBR").guess("RRYY", "GGBP", "GBRB", "GBBR")


def ways(game):
    game.data.people.save(game.data.people.current._replace(name="Ann"))
    game.set_up("party", party="Ann, Bo, Cy, Dee").lobby("party")
    game.click("Dee", "Words")


def coach(game):
    game.start("numbers", "2965").guess("1234", "5678")
    game.click("Coach")
    game.settle()
    game.click("Coach")


def review(game):
    game.start("words", "TAPE").guess("STEP", "STOP", "TYPE", "TAPE")
    game.settle()
    game.click("Review")
    game.settle()


def journey(game):
    for lesson in LESSONS[:13]:
        game.play.part(Journey).record.award(lesson.id, 2 if lesson.number % 5 == 0 else 3)
    game.go_to("journey")


def daily(game):
    for day in range(9, 13):
        with patch(
            "bullscows_qt.today.now",
            return_value=datetime(2026, 3, day, 16, tzinfo=UTC),
        ):
            game.go_to("daily")
            for _ in range(4 if day < 12 else 2):
                game.press("Return")
                game.win() if game.match.way.one_try else play_perfectly(game)
            game.go_to("daily")
            game.settle()


def record(game):
    for secret in ("3172", "9054", "2468", "7301", "5819", "6425", "8093", "1957"):
        game.start("numbers", secret).guess("1234", "5678")
        play_perfectly(game)
    game.go_to("record")


def league(game):
    game.add_player("Bo", "Frog")
    won, drawn, lost = (SECRET, "1234"), (SECRET, OTHER), ("1234", OTHER)
    game.chooser.start(ready(PARTY, SECRET))
    for moves in (lost, won, lost, won, lost, drawn, won, won):
        game.chooser.start(ready(DUEL_WITH_FRIEND, *moves))
    game.rivalry("Bo")


def puzzles(game):
    game.go_to("puzzles")


def players(game):
    game.add_player("Bo", "Frog")
    game.set_up("versus", sides=["Ann", "Sam"]).guess("1234", "5678", "5678", "9012")
    game.add_player("Grandad", "Bear")


def contrast(game):
    game.set(appearance=Appearance.CONTRAST, animals=False, text_size=125)
    game.start("colours", "GBBR").guess("RRYY", "GGBP", "GBRB")


def live(game):
    """With a wire in the place of the relay."""
    wire, setup, line = Wire(), terms("colours"), game.play.part(FriendLine)
    line.new_line = lambda hosting: wire
    game.run(game.commands["friends"])
    game.fill(game.window.page.panel.name, "Bo")
    game.paste(EXAMPLE)
    offer = Received(write_message(Proposal("Ann", Terms.of(setup))))
    for event in (Met(KEY, Caller("Bo", "dog")), State.CONNECTED, offer):
        line._handle(wire, event)
    game.click("Accept")
    ann = Wired(setup, hosting=True)

    def deliver():
        while wire.out or ann.out:
            if wire.out:
                ann.receive(Received(wire.out.popleft()))
            if ann.out:
                line._handle(wire, Received(ann.out.popleft()))
            game.look()

    wire.out.popleft()  # The acceptance, which `Wired` begins without.
    ann.hide("RRYG")
    game.guess("GBBR")
    for bos, anns in (("BPWW", "GGRP"), ("RYYW", "GRBW")):
        deliver()
        game.guess(bos)
        ann.guess(anns)
    deliver()
    ann.guess("GBRB")
    ann.exchange.say(Phrase.GOOD_LUCK)
    deliver()


def words(game):
    game.start("words", "FARM").guess("COIN", "SALT", "TEAM")
    game.set(show_rules=True)


def room(game):
    game.set(appearance=Appearance.DARK)
    screen = Projector(game).open().seat("Ann", "Bo", "Cy", "Dee", "Eve", "Flo")
    screen.start(secret="3172", rounds=5, seconds=180)
    screen.race("1234 5678 1372 3172", "1234 1357 2173 3127 3172", "5678 1290 3712", "4568 3109")
    screen.race("", "", "", "", "9012 2193")


def importing(game):
    game.dialog(game.commands["word_lists"])
    spellings = "because friend ox little people school friend beautiful enough answer island"
    editor = paste_words(game, "\n".join(spellings.split()))
    editor.resize(780, 560)
    game.fill(editor.name, "Week 3")


SCENES = (
    *(board, ending, ways, coach, review, journey, daily),
    *(record, league, puzzles, players, contrast, live, words, importing, room),
)


def draw(scene):
    with tempfile.TemporaryDirectory() as home:
        os.environ["BULLSCOWS_HOME"] = home
        game = Driver(Waiter)
        game.set(appearance=Appearance.LIGHT, motion=False, show_rules=False)
        game.window.resize(USUAL_SIZE)
        scene(game)
        game.settle()
        QTest.qWait(10)
        picture = (QApplication.activeModalWidget() or game.window).grab()
        while dialog := QApplication.activeModalWidget():
            dialog.done(0)
        game.close()
    return picture


def main(names):
    qInstallMessageHandler(report)
    make_application()
    for scene in [scene for scene in SCENES if scene.__name__ in names] or SCENES:
        path = FOLDER / f"{scene.__name__}.png"
        draw(scene).save(str(path))
        print(path)


if __name__ == "__main__":
    main(sys.argv[1:])
