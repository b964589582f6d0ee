"""The other computer: on a real line, or on a wire that a test can cut and tamper with."""

import os
import queue
import time
from collections import deque
from dataclasses import replace

from bullscows_qt.features.friends.exchange import Exchange
from bullscows_qt.features.friends.meeting import Host, Joiner
from bullscows_qt.features.friends.messages import Sync, write_message
from bullscows_qt.features.friends.network.events import Caller, Received, State
from bullscows_qt.features.friends.network.line import Line
from bullscows_qt.features.friends.terms import Terms, far_apart
from bullscows_qt.game.live.log_entries import Guessed, Revealed, Scored
from bullscows_qt.game.live_game import after_move, first_game, next_game
from bullscows_qt.game.moves import Guess, Hide
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.ways import LIVE_DUEL
from bullscows_qt.rules import parse_code, parse_rules
from bullscows_qt.storage.match_format import read_match, write_setup
from bullscows_qt.word_lists.lists import SHIPPED

KEY = "ab" * 32
SALT = "0" * 32
NOTHING = Sync(0, "0d4cbb29", 0, ())
"""This comes from a side that has none of the other's log."""


def terms(notation="numbers", way=LIVE_DUEL, limit=10, lists=SHIPPED, **options):
    return Setup(parse_rules(notation, lists), limit, way, **options)


def reloaded(game):
    row = {"rules": str(game.match.rules), "mode": game.match.way.name}
    row |= {"setup": write_setup(game.match, game.logs), "daily": None, "on_time": 0}
    return read_match(row | {"utc_offset": 0}, SHIPPED)[0]


class Player:
    """One side's game and exchange."""

    game = exchange = None

    @property
    def match(self):
        return self.game.match

    def play(self, move):
        self._keep(after_move(self.game, move))

    def hide(self, text):
        self.play(Hide(parse_code(self.match.rules, text)))

    def guess(self, text):
        self.play(Guess(parse_code(self.match.rules, text)))

    def go_on(self):
        self._keep(next_game(self.game))

    def receive(self, event):
        self._keep(self.exchange.handle(event, self.game))

    def _keep(self, game):
        self.game = game
        self.exchange.send_news(game)


class Wire:
    """A line whose messages wait in `out` until a test delivers them."""

    def __init__(self):
        self.out = deque()

    def send(self, data):
        self.out.append(data)

    def await_friend(self, awaited):
        self.awaited = awaited

    def invite(self, *_):
        return self

    join = meet_again = close = wait_until_closed = invite


class Wired(Player, Wire):
    time = 0

    def __init__(self, setup, hosting):
        if hosting:
            setup = replace(setup, players=far_apart("Ann", "Bo"))
        else:
            setup = Terms.of(setup).guests_setup("Bo", "Ann", SHIPPED)
        self.game = first_game(setup, KEY, hosting)
        super().__init__()
        self.connect()

    def connect(self):
        self.out.clear()
        self.exchange = Exchange(self, now=lambda: self.time)
        self.receive(State.CONNECTED)


def deliver(one, other):
    """Until both have nothing more to say."""
    while one.out or other.out:
        for sender, receiver in ((one, other), (other, one)):
            if sender.out:
                receiver.receive(Received(sender.out.popleft()))


class Cheat:
    """This writes Bo's log by hand."""

    def __init__(self, secret="5678", anns="1234", **options):
        self.ann, self.log, self.secret = Wired(terms(**options), True), [], secret
        if self.ann.match.way is LIVE_DUEL:
            self.ann.hide(anns)
            self.write(Revealed(secret, SALT).sealed())

    def send(self, data):
        self.ann.receive(Received(data))

    def write(self, *entries, first=None):
        start = len(self.log) if first is None else first
        self.log += entries * (first is None)
        self.send(write_message(Sync(NOTHING.have, NOTHING.digest, start, entries)))

    def round(self, anns, bos, *given):
        self.ann.guess(anns)
        self.write(Guessed(bos, ()), Scored(*given))

    @property
    def verdict(self):
        return self.ann.match.foul, self.ann.match.winners


class Friend(Player):
    """Bo, on a real line to the relay. Events are handled while `until` waits."""

    def __init__(self, idle=lambda: None):
        self._idle = idle
        self.events = queue.SimpleQueue()
        self.line = self.meeting = None

    def invite(self, setup, name="Bo"):
        self.meeting = Host(self._line(True).invite(), name, setup)
        self.until(lambda: self.meeting.code)
        return self.meeting.code

    def join(self, text, name="Bo"):
        self.meeting = Joiner(self._line(False).join(text), name, SHIPPED)

    def accept(self):
        self.until(lambda: self.meeting.proposal)
        self.meeting.accept()
        self._begin()

    def come_back(self):
        self.exchange = Exchange(self._line(self.game.logs.hosting).meet_again(self.game.logs.key))

    def close(self):
        if self.line:
            self.line.close()

    def until(self, holds, seconds=60):
        deadline = time.monotonic() + seconds
        while not holds():
            assert time.monotonic() < deadline, "waited in vain"
            self.step()

    def step(self):
        self._idle()
        try:
            event = self.events.get(timeout=0.005)
        except queue.Empty:
            return
        if self.exchange:
            self.receive(event)
        else:
            self.meeting.handle(event)
            self._begin()

    @property
    def connected(self):
        return bool(self.exchange) and self.exchange.state is State.CONNECTED

    def _begin(self):
        if self.meeting.game:
            self.exchange = Exchange(self.line, self.meeting.state)
            self._keep(self.meeting.game)

    def _line(self, hosting):
        self.events, self.exchange = queue.SimpleQueue(), None
        self.line = Line(os.environ["BULLSCOWS_RELAY"], hosting, self.events.put, Caller("Bo"))
        return self.line
