"""Plays in the real window, is killed at a random moment, and is checked: again and again.

Each player is forked from this process, so that none pays for the imports.
"""

import os
import random
import signal
import sqlite3
import sys
import time
from contextlib import closing

from PySide6.QtTest import QTest

import bullscows_qt.engine  # noqa: F401
from bullscows_qt.app.launch import MainWindow, Store, make_application, store_path
from bullscows_qt.storage.records import write_turns


def play(pipe):
    app = make_application()
    window = MainWindow(Store(store_path()))
    window.show()
    controller = window.parts.controller

    def report():
        os.write(pipe, f"{controller.saved.started!r} {write_turns(controller.match)}\n".encode())

    # The signal that puts a score on the screen.
    controller.scored.connect(report)
    while True:
        if controller.match.over:
            controller.go_on()
        guess = controller.rules.write(controller.rules.random_code())
        QTest.keyClicks(window.play.board.entry, f"\x1b{guess}\r")
        app.processEvents()


def check(lines):
    with closing(sqlite3.connect(store_path())) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        for line in lines:
            started, _, turns = line.partition(" ")
            query = "SELECT turns FROM matches WHERE started = ?"
            [(stored,)] = connection.execute(query, (float(started),))
            assert stored.startswith(turns), (stored, turns)


def main(kills):
    rng, scored = random.Random(1), 0
    store_path().parent.mkdir(parents=True, exist_ok=True)
    for _ in range(kills):
        reading, writing = os.pipe()
        if not (player := os.fork()):
            try:
                play(writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            # Most kills land in play; the rest, somewhere in start-up.
            lines = [pipe.readline()] if rng.random() < 0.75 else []
            time.sleep(rng.uniform(0, 0.04))
            os.kill(player, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(player, 0)[1]), "the player failed by itself"
            lines = [line.strip() for line in [*lines, *pipe]]
        check(lines)
        scored += len(lines)
    print(scored)


if __name__ == "__main__":
    main(int(sys.argv[1]))
