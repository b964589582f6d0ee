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
from bullscows_qt.app.launch import MainWindow, PlayerData, make_application, store_path
from bullscows_qt.storage.match_format import write_turns
from bullscows_qt.ui.play_state import Change


def play(pipe):
    app = make_application()
    data = PlayerData(store_path())
    window = MainWindow(data)
    window.show()

    def report():
        game = data.flow.game
        os.write(pipe, f"{game.started!r} {write_turns(game.match)}\n".encode())

    # The signal that puts a score on the screen.
    window.controller.on(Change.SCORED, report)
    while True:
        app.processEvents()
        match = data.flow.game.match
        if window.controller.awaiting_save:
            time.sleep(0.001)
        elif match.over:
            window.chooser.go_on()
        else:
            guess = match.rules.write(match.rules.random_code())
            QTest.keyClicks(window.play.board.entry, f"\x1b{guess}\r")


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
