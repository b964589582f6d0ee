"""An exchange keeps two computers' logs alike, over a line that may break at any moment."""

import hmac
import json
import time
import zlib
from collections.abc import Callable
from dataclasses import replace

import msgspec

from bullscows_qt.game.game import Game
from bullscows_qt.game.live.log_entries import Claimed, Left, LogEntry
from bullscows_qt.game.live.logs import ME, Log, Logs
from bullscows_qt.game.live_game import (
    LONG_WAIT,
    after_claim,
    awaits_friend,
    is_kept_waiting,
    needs_line,
    out_of_step,
    with_entries,
    with_foul,
)
from bullscows_qt.game.match import Foul
from bullscows_qt.rules import Illegal, Reason, Refusal

from .messages import (
    MOST_ENTRIES,
    Accept,
    Decline,
    Earlier,
    Message,
    Phrase,
    Say,
    Sync,
    read_message,
    write_message,
)
from .network.events import Event, Failed, Received, State
from .network.line import Line

_FURTHEST_AHEAD = 20
"""Nearly every entry answers one from the other side, so an honest log is never much longer."""
_SOONEST_CLAIM = 0.9 * LONG_WAIT
"""This leaves room for two clocks that run differently."""


class Exchange:
    """Pass each event to `handle`, save the game that it returns, and only then call `send_news`.

    That order is what makes a kill harmless: nothing is sent that the disk does not have, unless
    the player has been told that saving is stalled or failing.
    """

    def __init__(
        self, line: Line, state: State = State.CONNECTING, now: Callable[[], float] = time.time
    ) -> None:
        self.line = line
        self.state = state
        self.failure: Refusal | None = None
        self.phrases: list[Phrase] = []
        """The friend's phrases wait here until the caller takes them."""
        self.earlier: list[Earlier] = []
        """So does their news of earlier games."""
        self._sent: int | None = None
        """This many own entries have gone out. It is None until the friend says what they have."""
        self._acknowledged: int | None = None
        self._now = now
        self._wait_began = now() if state is State.CONNECTED else None
        """It is None while this side is not at the relay."""
        self._has_met = state is State.CONNECTED
        """This is true if this side has met the friend, and has stayed at the relay since."""
        self._lengths = 0, 0
        self._sent_at: dict[int, float] = {}
        self._seen_by_friend = 0

    def seconds_to_claim(self, game: Game) -> float | None:
        """Return how long it is until the win may be claimed, or None if no such time runs."""
        if self._wait_began is None or self.failure or not is_kept_waiting(game):
            return None
        return max(0, self._wait_began + LONG_WAIT - self._now())

    def claimed(self, game: Game) -> Game:
        return after_claim(game, alone=not self._has_met)

    def handle(self, event: Event, game: Game) -> Game:
        try:
            match event:
                case State():
                    self._take_state(event)
                case Failed(refusal):
                    raise refusal
                case Received(data) if not self.failure:
                    return self._take_message(read_message(data), game)
        except Refusal as refusal:
            self.failure = refusal
            if refusal.reason is Reason.BAD_MESSAGE:
                return with_foul(game, Foul.BAD_MOVE)
        return game

    def send_news(self, game: Game) -> None:
        assert game.logs
        logs = game.logs
        before, self._lengths = self._lengths, (len(logs.own), len(logs.friends))
        if self._wait_began is not None and before != self._lengths:
            self._wait_began = self._now()
        self.line.await_friend(awaits_friend(game))
        if self.state is not State.CONNECTED:
            return
        if logs.out_of_step:
            if self._acknowledged is not None:
                self.send(Decline())
                self._sent = self._acknowledged = None
            return
        if self._acknowledged is None and not logs.hosting and not logs.friends:
            self.send(Accept(game.match.players[ME].name))
        # During play the next move says what has arrived. After an ending there is no next move.
        while self._acknowledged is None or self._unsent(logs) or self._owes_receipt(game):
            entries, self._acknowledged = self._unsent(logs), len(logs.friends)
            first, has = self._sent or 0, (len(logs.friends), _checksum(logs.friends))
            self.send(Sync(*has, first, entries, stamp_of(logs, first + len(entries)), logs.stamp))
            if self._sent is not None:
                for index in range(self._sent, self._sent + len(entries)):
                    self._sent_at.setdefault(index, self._now())
                self._sent += len(entries)

    def say(self, phrase: Phrase) -> None:
        self.send(Say(phrase))

    def send(self, message: Message) -> None:
        self.line.send(write_message(message))

    def _take_state(self, state: State) -> None:
        """A friend who has just been found has the whole time, but cannot renew it by breaks."""
        self.state, self._sent, self._acknowledged = state, None, None
        if state is State.NO_RELAY:
            self._wait_began, self._has_met = None, False
        elif state is State.CONNECTED and not self._has_met:
            self._wait_began, self._has_met = self._now(), True
        elif state is State.WAITING and self._wait_began is None:
            self._wait_began = self._now()

    def _unsent(self, logs: Logs) -> Log:
        return () if self._sent is None else logs.own[self._sent :][:MOST_ENTRIES]

    def _owes_receipt(self, game: Game) -> bool:
        assert game.logs
        ended = game.match.over or (game.logs.game > 0 and not game.match.moves)
        return ended and self._acknowledged != len(game.logs.friends)

    def _take_message(self, message: Message, game: Game) -> Game:
        assert game.logs
        match message:
            case Sync():
                return self._take_entries(message, game)
            case Say(phrase):
                self.phrases.append(phrase)
            case Earlier():
                self.earlier.append(message)
            case Decline() if not game.logs.friends:  # The host left as the guest accepted.
                return with_entries(game, (Left(),), stamp="")
            case Decline():
                return with_foul(game, Foul.WENT_BACK)
        return game  # The rest is a meeting that the other side has not seen the end of.

    def _take_entries(self, sync: Sync, game: Game) -> Game:
        assert game.logs
        logs = game.logs
        if logs.out_of_step:
            return game
        if sync.have > len(logs.own) or sync.digest != _checksum(logs.own[: sync.have]):
            if sync.receipt != _stamp(logs, sync.have, sync.digest):
                raise Illegal(Reason.BAD_MESSAGE)
            return out_of_step(game)
        if self._sent is None:
            self._sent = sync.have
        if needs_line(game) and (news := new_entries(logs, sync.first, sync.entries)):
            if any(self._is_false_claim(entry, sync) for entry in news):
                raise Illegal(Reason.BAD_MESSAGE)
            self._seen_by_friend = sync.have
            game = with_entries(game, news, sync.stamp)
        if game.logs and game.match.over and sync.have > game.logs.delivered:
            game = replace(game, logs=replace(game.logs, delivered=sync.have))
        return game

    def _is_false_claim(self, entry: LogEntry, sync: Sync) -> bool:
        """The friend's wait cannot have begun before the last entry that they had was sent."""
        if not isinstance(entry, Claimed):
            return False
        sent = self._sent_at.get(entry.seen - 1)
        too_soon = sent is not None and 0 <= self._now() - sent < _SOONEST_CLAIM
        return too_soon or not self._seen_by_friend <= entry.seen <= sync.have


def new_entries(logs: Logs, first: int, entries: Log) -> Log:
    """Entries that come twice, or before those that they follow, change nothing."""
    if first > len(logs.friends) or Left() in logs.friends:
        return ()
    known = logs.friends[first:][: len(entries)]
    news, longest = entries[len(known) :], len(logs.own) + _FURTHEST_AHEAD + 2 * logs.game
    if entries[: len(known)] != known or len(logs.friends) + len(news) > longest:
        raise Illegal(Reason.BAD_MESSAGE)
    return news


def stamp_of(logs: Logs, length: int) -> str:
    return _stamp(logs, length, _checksum(logs.own[:length]))


def _stamp(logs: Logs, length: int, checksum: str) -> str:
    """Only this side can make it, so a friend cannot pretend that this side has lost entries."""
    text = f"{length} {checksum}".encode()
    return hmac.digest(bytes.fromhex(logs.own_key), text, "sha256")[:8].hex()


def _checksum(entries: Log) -> str:
    """This guards against accidents only. A cheat is caught by the sealed code."""
    return f"{zlib.crc32(json.dumps(msgspec.to_builtins(entries)).encode()):08x}"
