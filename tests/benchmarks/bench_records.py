"""A very long record: its migration, start-up, the statistics, export, backup, erase and undo."""

import os
import random
import sqlite3
import statistics
import time
from contextlib import closing
from itertools import pairwise

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from bullscows_qt.game.game import Game
from bullscows_qt.game.moves import Guess, apply_move
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.database import connect
from bullscows_qt.storage.game_rows import save_game
from bullscows_qt.storage.paths import data_folder, store_path
from bullscows_qt.storage.people import load_people
from tests.benchmarks import tools
from tests.support.released import FAMILY, FIRST, long_store

DIFFERENT_GAMES = 10_000
SIZES = (0, 100_000, 1_000_000)

rng, numbers = random.Random(1), parse_rules("numbers")


def random_win():
    match = solo(numbers, secret := numbers.random_code(rng))
    for guess in [*{numbers.random_code(rng) for _ in range(rng.randrange(7))} - {secret}, secret]:
        match = apply_move(match, Guess(guess))
    return Game.new(match)


def store_games(count):
    """All under one set of rules, which is the worst case for its figures."""
    with closing(connect(store_path())) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.for_profile(next(iter(load_people(connection))))

        def stored():
            return connection.execute("SELECT count(*) FROM matches WHERE cost").fetchone()[0]

        if count and not stored():
            for _ in range(DIFFERENT_GAMES):
                save_game(connection, random_win())
            # Not the game in progress, whose copies would each be replayed at a start.
            finished = "WHERE outcome NOT NULL"
            connection.execute(f"UPDATE matches SET cost = 0.412, writer = NULL {finished}")
        names = [row["name"] for row in connection.execute("PRAGMA table_info(matches)")][1:]
        values = ", ".join(f"{n} + :had" if n in ("sequence", "started") else n for n in names)
        while (had := stored()) < count:
            connection.execute(
                f"INSERT INTO matches SELECT NULL, {values} FROM matches WHERE cost LIMIT :more",
                {"had": had, "more": count - had},
            )


def migrate(name, release):
    """The safety copy is part of the time."""
    path = long_store(release, data_folder() / name / "games.sqlite3", 100_000)
    began, moments = time.process_time(), [time.perf_counter()]
    connect(path, progress=lambda done: moments.append(time.perf_counter())).close()
    moments.append(time.perf_counter())
    tools.report(f"100,000 games {name}: migration", moments[-1] - moments[0], "s", 10)
    tools.report("  processor time", time.process_time() - began, "s")
    tools.report("  longest step of the bar", max(b - a for a, b in pairwise(moments)), "s")


def watched(window, name, act, target=None):
    """How long some work takes, and the longest that the window stands still during it."""
    with tools.timer_gaps() as gaps:
        QTest.qWait(20)
        seconds, _ = tools.timed(lambda: (act(), tools.settle(window, background=True)))
        QTest.qWait(20)
    tools.report(name, seconds, "s", target)
    tools.report("  longest freeze", max(gaps), "ms", 100)


def agree(window, command):
    command.trigger()
    tools.settle(window, background=True)
    box = QApplication.activeModalWidget()
    next(button for button in box.buttons() if button is not box.escapeButton()).click()


def five_guesses(window):
    for guess in ("0123", "4567", "8901", "2345", "6789"):
        QTest.keyClicks(window.board_page.board.entry, f"{guess}\r")
        tools.settle(window)


def start_with(games):
    home = f"os.environ['BULLSCOWS_HOME'] = {str(data_folder() / str(games))!r}"
    return home + tools.GAME_WINDOW


def compare_starts():
    """They take turns, and none waits for the disk to take the stores that were just written."""
    os.sync()
    scripts = [tools.EMPTY_WINDOW, *map(start_with, SIZES)]
    times = [list(map(tools.seconds_to_window, scripts)) for _ in range(15)]
    empty, *starts = map(statistics.median, zip(*times, strict=True))
    for games, start in zip(SIZES, starts, strict=True):
        tools.report(f"{games:,} games: start, against an empty window", start / empty, "x")


def measure(window, games):
    commands = window.shell.commands
    watched(window, f"{games:,} games: statistics", commands["record"].trigger)
    watched(window, f"{games:,} games: export", commands["export"].trigger, games / 20_000)
    watched(window, f"{games:,} games: back up", commands["back_up"].trigger)
    watched(window, f"{games:,} games: erase", lambda: agree(window, commands["erase"]))
    watched(window, f"{games:,} games: undo", lambda: agree(window, commands["undo_replacing"]))


migrate("of a family", FAMILY)
migrate("from version 1", FIRST)
QFileDialog.getSaveFileName = lambda *_: (str(data_folder() / "written.csv"), "")
with tools.open_window() as window:
    with closing(sqlite3.connect(store_path(), isolation_level=None)) as other:
        tools.settle(window, background=True)
        other.execute("BEGIN IMMEDIATE")
        watched(
            window, "five guesses while another program has the lock", lambda: five_guesses(window)
        )
    for games in SIZES:
        store_games(games)
        (folder := data_folder() / str(games)).mkdir()
        window.play.data.store.copy_to(folder / store_path().name)
        if games:
            measure(window, games)
compare_starts()
