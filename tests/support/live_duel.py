"""A duel between two windows in processes of their own, with kills of either and of the relay."""

import os
import queue
import subprocess
import sys
import threading
import time
from contextlib import closing

from bullscows_qt.storage.database import open_existing
from bullscows_qt.storage.game_rows import read_game
from bullscows_qt.word_lists.lists import SHIPPED
from tests.support.relay import Relay


class LiveDuel:
    def __init__(self, folder):
        self.homes = [folder / "host", folder / "guest"]
        self.relay = Relay()
        self._news = queue.SimpleQueue()
        self._processes = [None, None]
        self.heard = []

    def begin(self, *options):
        self.start(0, "invite", *options)
        self.start(1, self.next("code")[-1], *options)

    def start(self, side, *words):
        environment = os.environ | {
            "BULLSCOWS_HOME": str(self.homes[side]),
            "BULLSCOWS_RELAY": self.relay.address,
            "QT_QPA_PLATFORM": "offscreen",
            "QT_LOGGING_RULES": "*.warning=false",
        }
        command = [sys.executable, "-m", "tests.support.live_player", *words]
        process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
        self._processes[side] = process

        def listen():
            with process.stdout:
                # A kill can cut the last line short.
                for line in (line for line in process.stdout if line.endswith("\n")):
                    when, *news = line.split()
                    self._news.put((side, float(when), *news))

        threading.Thread(target=listen, daemon=True).start()

    def next(self, what, seconds=120):
        """The side, the time and the rest of the next such news. None once the duel has ended."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            try:
                self.heard.append(self._news.get(timeout=0.5))
            except queue.Empty:
                if self.has_ended():
                    return None
            else:
                if self.heard[-1][2] == what:
                    return self.heard[-1]
        raise TimeoutError(self.heard)

    def kill_and_restart(self, victim):
        """0 and 1 are the sides, and 2 is the relay."""
        if victim == 2:
            self.relay.kill()
            self.relay.start()
        else:
            self._kill(victim)
            self.start(victim)

    def games(self, side):
        if not (path := self.homes[side] / "games.sqlite3").exists():
            return []
        with closing(open_existing(path)) as connection:
            rows = connection.execute("SELECT * FROM matches WHERE mode = 'live duel'").fetchall()
        return [read_game(row, SHIPPED).match for row in rows]

    def has_ended(self):
        heard_both = {news[0] for news in self.heard if news[2] == "shown"} == {0, 1}
        return heard_both and all(self.games(side)[-1].over for side in (0, 1))

    def check_records(self):
        (one,), (other,) = self.games(0), self.games(1)
        assert (one.stopped, other.stopped) == (None, None)
        for board, twin in zip(one.boards, other.boards[::-1], strict=True):
            assert (board.secret, board.turns) == (twin.secret, twin.turns)
        assert one.winners == tuple(1 - winner for winner in other.winners)

    def close(self):
        for side in (0, 1):
            self._kill(side)
        self.relay.kill()

    def _kill(self, side):
        if process := self._processes[side]:
            process.kill()
            process.wait()
