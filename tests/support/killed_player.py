"""Plays in the real window, is killed at a random moment, and is checked: again and again.

One player in five is killed instead while it migrates a release's store. Each is forked
from this process, so that none pays for the imports. The counts are printed as JSON.
"""

import json
import os
import random
import shutil
import signal
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing, contextmanager
from functools import cache

from PySide6.QtTest import QTest

import bullscows_qt.engine  # noqa: F401
from bullscows_qt.app.launch import make_application, make_window
from bullscows_qt.features.journey.lessons import LESSONS
from bullscows_qt.features.journey.occasion import Journey
from bullscows_qt.game.people import Avatar, Person
from bullscows_qt.game.players import Level, Location
from bullscows_qt.game.starting import solo
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.play.state import Change
from bullscows_qt.qt.language import spoken_language
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.database import connect
from bullscows_qt.storage.match_format import write_turns
from bullscows_qt.storage.migrating import version
from bullscows_qt.storage.paths import safety_folder, store_path
from bullscows_qt.storage.people import save_person
from tests.support.headless import Headless
from tests.support.household import all_rows
from tests.support.released import FAMILY, FIRST, long_store


def play(rng, say):
    app = make_application()
    data = PlayerData(store_path(), spoken_language)
    data.switch_to(rng.choice(data.people.players).id)
    data.settings.set(muted=True)
    window = make_window(data)
    window.show()
    starts = (
        lambda: window.play.chooser.start(
            solo(parse_rules(rng.choice(["numbers", "colours", "words"])))
        ),
        lambda: window.play.chooser.duel(Level.BEGINNER),
        lambda: window.play.part(Journey).open(
            rng.choice([each for each in LESSONS if each.is_game])
        ),
    )

    def report():
        game = data.flow.game
        say(json.dumps([game.started, data.profile, write_turns(game.match)]))

    # The signal that puts a score on the screen.
    window.play.controller.on(Change.SCORED, report)
    while True:
        app.processEvents()
        match = data.flow.game.match
        if window.play.controller.awaiting_save or (match.waits_for is Location.COMPUTER):
            window.play.computer.hurry()
            time.sleep(0.001)
        elif match.over or rng.random() < 0.1:
            rng.choice(starts)()
        elif rng.random() < 0.1:
            window.shell.commands.run(rng.choice(list(window.shell.rail.buttons)))
        elif window.page:
            QTest.keyClicks(window, "\x1b")
        else:
            window.play.reader.type_text(match.rules.write(match.rules.random_code()))
            window.play.reader.submit()


def migrate(path, say):
    say("opening")
    with closing(connect(path)):
        say("migrated")
        signal.pause()


@contextmanager
def until_killed(work, *arguments):
    """Gives the lines that a forked process says. It is killed at the end of the block."""
    reading, writing = os.pipe()
    if not (player := os.fork()):
        try:
            work(*arguments, lambda line: os.write(writing, f"{line}\n".encode()))
        finally:
            sys.excepthook(*sys.exc_info())
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        lines = []
        yield pipe, lines
        os.kill(player, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(player, 0)[1]), "the player failed by itself"
        lines += pipe


def kill_in_play(rng, counts):
    with until_killed(play, random.Random(rng.random())) as (pipe, lines):
        # Most kills land in play; the rest, somewhere in start-up.
        lines += [pipe.readline() for _ in range(rng.choice([0, 1, 1, 2, 3]))]
        time.sleep(rng.uniform(0, 0.04))
    with closing(sqlite3.connect(store_path())) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        for started, profile, turns in map(json.loads, lines):
            query = "SELECT turns, mode FROM matches WHERE started = ? AND profile = ?"
            [(stored, way)] = connection.execute(query, (started, profile))
            assert stored.startswith(turns), (stored, turns)
            counts.update(["scores", f"scores in {way}", f"scores of profile {profile}"])


def old_store(release):
    folder = store_path().parent / "old"
    shutil.rmtree(folder, ignore_errors=True)
    return long_store(release, folder / "games.sqlite3", 300)


def opened(path):
    with closing(Headless(path)) as game:
        assert (game.store.trouble, game.store.take_repairs()) == (None, [])
        assert not game.saved.unreadable
        return all_rows(game)


@cache
def undisturbed(release):
    """Give how long its migration takes, and what comes of it."""
    with until_killed(migrate, path := old_store(release)) as (pipe, _):
        pipe.readline()
        began = time.monotonic()
        pipe.readline()
        seconds = time.monotonic() - began
    return seconds, opened(path)


def kill_in_migration(rng, counts):
    release, was = rng.choice([(FIRST, 1), (FAMILY, 2)])
    seconds, expected = undisturbed(release)
    with until_killed(migrate, path := old_store(release)) as (pipe, lines):
        pipe.readline()
        time.sleep(rng.uniform(0, seconds))
    counts["kills before the migration had ended"] += not lines
    assert opened(path) == expected
    copies = list(safety_folder(path).glob("*.sqlite3"))
    assert copies
    for copy in copies:
        with closing(sqlite3.connect(copy)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            assert version(connection) == was


def main(kills):
    rng, counts = random.Random(1), Counter()
    with closing(connect(store_path())) as connection:
        for person in (Person(1, "Ann", Avatar.CAT), Person(2, "Bo", Avatar.DOG)):
            save_person(connection, person)
    for number in range(kills):
        (kill_in_play if number % 5 else kill_in_migration)(rng, counts)
    print(json.dumps(counts, sort_keys=True))


if __name__ == "__main__":
    main(int(sys.argv[1]))
