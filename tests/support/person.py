"""A person plays through `Play` with no Qt, on a real store and on the test's own clock."""

import heapq
import itertools
import queue
import time
from contextlib import contextmanager

from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.play.play import Play
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.play.worker import Worker, Workers
from bullscows_qt.rules import score
from tests.support.headless import WithStore

_PATIENCE = 60
"""These seconds only keep a broken game from hanging the tests."""


class ManualClock:
    """Its time stands still until `advance` moves it. Callbacks run on the test's thread."""

    def __init__(self):
        self._now = 0.0
        self._timers, self._order = [], itertools.count()
        self._ready = queue.SimpleQueue()

    def time(self):
        return self._now

    def call_later(self, delay, callback):
        heapq.heappush(self._timers, (self._now + delay, next(self._order), callback))

    def call_soon_threadsafe(self, callback):
        self._ready.put(callback)

    def run_ready(self):
        while not self._ready.empty():
            self._ready.get()()

    def advance(self, seconds):
        """Ring each timer that falls due, in order and at its own time."""
        end = self._now + seconds
        self.run_ready()
        while self._timers and self._timers[0][0] <= end:
            self._now, _, callback = heapq.heappop(self._timers)
            callback()
            self.run_ready()
        self._now = end

    def until(self, holds):
        """Run what the store's and the network's threads send, until a condition holds."""
        deadline = time.monotonic() + _PATIENCE
        self.run_ready()
        while not holds():
            try:
                callback = self._ready.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise AssertionError("it never happened") from None
            callback()
            self.run_ready()


class Person(WithStore):
    """It is a front that keeps what it is told. People who play together share one clock."""

    def __init__(self, path, clock=None):
        self.path, self.clock = path, clock or ManualClock()
        self._disk_is_held = False
        self.open()

    def open(self):
        self.data = PlayerData(self.path)
        self.store = self.data.store
        self.attach()

    def attach(self):
        """Put a new `Play` on the data, as a window does for each player."""
        self.play = Play(self.data, self.clock, Workers(lambda *_: Worker(self.clock)))
        self.shown = self.play.state
        """This is the state as it was last told, which is all that a screen would have."""
        self.refusals = []
        self.play.controller.changed.connect(self._show)
        self.play.reader.refused.connect(lambda refusal: self.refusals.append(refusal.reason))

    def close(self):
        self.play.close()
        self.data.close()
        assert not self.store.take_bugs()

    def restart(self):
        self.close()
        self.open()
        self.settle()

    @property
    def view(self):
        return self.shown.view

    @property
    def match(self):
        """This has the secrets, which a test may peep at."""
        return self.data.flow.game.match

    @property
    def prompt(self):
        return self.play.occasion.prompt(self.shown)

    @property
    def ending(self):
        words = self.play.occasion.ending(self.shown)
        return f"{words.title}\n{words.detail}"

    def start(self, match):
        self.play.chooser.start(match)
        self.settle()

    def enter(self, *codes):
        """Type each guess or secret, and press Enter."""
        for code in codes:
            self.play.reader.type_text(
                code if isinstance(code, str) else self.view.rules.write(code)
            )
            self.play.reader.submit()
            self.settle()

    def miss(self):
        rules, board = self.match.rules, self.match.board
        while (guess := rules.random_code()) in [board.secret, *(t.guess for t in board.turns)]:
            pass
        self.enter(guess)

    def score_truly(self, secret):
        """Score the computer's guess against a secret that is kept in the head."""
        self.play.reader.score(score(secret, self.view.rules.write(self.view.board.pending)))
        self.settle()

    def give_up(self):
        self.play.chooser.give_up(self.data.flow.game)
        self.settle()

    def go_on(self):
        self.play.occasion.go_on()
        self.settle()

    def settle(self):
        """Finish every job and, unless the disk is held, every write. No time passes."""
        self.clock.run_ready()
        if not self._disk_is_held:
            self.clock.until(lambda: not self.play.controller.awaiting_save)
            super().settle()

    @contextmanager
    def slow_disk(self):
        """No write reaches the disk until the block ends."""
        self.settle()
        with self.store.exclusive():
            self._disk_is_held = True
            try:
                yield
            finally:
                self._disk_is_held = False
        self.settle()

    def _show(self, _change):
        self.shown = self.play.state


def meet(host, guest, setup, names=("Ann", "Bo")):
    """Ann invites Bo through the relay, and he accepts. This gives the two `FriendLine`s."""
    lines = host.play.part(FriendLine), guest.play.part(FriendLine)
    invitation = lines[0].invite(names[0], setup)
    host.clock.until(lambda: invitation.code)
    joining = lines[1].join(names[1], invitation.code)
    host.clock.until(lambda: joining.proposal)
    lines[1].accept()
    host.clock.until(
        lambda: not any(line.meeting for line in lines) and host.shown.friend and guest.shown.friend
    )
    return lines
