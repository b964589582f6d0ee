"""An exchange keeps two computers' logs alike, over a line that may break at any moment."""

import json
import zlib
from dataclasses import replace

import msgspec

from bullscows_qt.game.game import Game
from bullscows_qt.game.live.log_entries import Left, LogEntry
from bullscows_qt.game.live.logs import FRIEND, ME, Logs
from bullscows_qt.game.live_game import with_foul, with_logs
from bullscows_qt.game.match import Foul
from bullscows_qt.rules import Illegal, Reason, Refusal

from .messages import (
    MOST_ENTRIES,
    Accept,
    Decline,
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


class Exchange:
    """Pass each event to `handle`, save the game that it returns, and only then call `send_news`.

    That order is what makes a kill harmless: nothing is sent that the disk does not have, unless
    the player has been told that saving is stalled or failing.
    """

    def __init__(self, line: Line, state: State = State.CONNECTING) -> None:
        self.line = line
        self.state = state
        self.failure: Refusal | None = None
        self.phrases: list[Phrase] = []
        """The friend's phrases wait here until the caller takes them."""
        self._sent: int | None = None
        """This many own entries have gone out. It is None until the friend says what they have."""
        self._acknowledged: int | None = None

    def handle(self, event: Event, game: Game) -> Game:
        try:
            match event:
                case State():
                    self.state, self._sent, self._acknowledged = event, None, None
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
        if self.state is not State.CONNECTED:
            return
        if logs.out_of_step:
            if self._acknowledged is not None:
                self._send(Decline())
                self._sent = self._acknowledged = None
            return
        if self._acknowledged is None and not logs.hosting and not logs.friends:
            self._send(Accept(game.match.players[ME].name))
        # During play the next move says what has arrived. After an ending there is no next move.
        while self._acknowledged is None or self._unsent(logs) or self._owes_receipt(game):
            entries, self._acknowledged = self._unsent(logs), len(logs.friends)
            self._send(Sync(self._acknowledged, _checksum(logs.friends), self._sent or 0, entries))
            if self._sent is not None:
                self._sent += len(entries)

    def say(self, phrase: Phrase) -> None:
        self._send(Say(phrase))

    def _unsent(self, logs: Logs) -> tuple[LogEntry, ...]:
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
            case Decline() if not game.logs.friends:  # The host left as the guest accepted.
                return with_logs(game, game.logs.with_copy(FRIEND, (Left(),)))
            case Decline():
                return _out_of_step(game)
        return game  # The rest is a meeting that the other side has not seen the end of.

    def _take_entries(self, sync: Sync, game: Game) -> Game:
        assert game.logs
        logs = game.logs
        if logs.out_of_step:
            return game
        if sync.have > len(logs.own) or sync.digest != _checksum(logs.own[: sync.have]):
            return _out_of_step(game)
        if self._sent is None:
            self._sent = sync.have
        # Entries that come twice, or before those that they follow, change nothing.
        if sync.first <= len(logs.friends) and not logs.parted:
            known = logs.friends[sync.first :][: len(sync.entries)]
            friends = logs.friends + sync.entries[len(known) :]
            longest = len(logs.own) + _FURTHEST_AHEAD + 2 * logs.game
            if sync.entries[: len(known)] != known or len(friends) > longest:
                raise Illegal(Reason.BAD_MESSAGE)
            if friends != logs.friends:
                game = with_logs(game, logs.with_copy(FRIEND, friends))
        if game.logs and game.match.over and sync.have > game.logs.delivered:
            game = replace(game, logs=replace(game.logs, delivered=sync.have))
        return game

    def _send(self, message: Message) -> None:
        self.line.send(write_message(message))


def _out_of_step(game: Game) -> Game:
    assert game.logs
    return with_logs(game, replace(game.logs, out_of_step=True))


def _checksum(entries: tuple[LogEntry, ...]) -> str:
    """This guards against accidents only. A cheat is caught by the sealed code."""
    return f"{zlib.crc32(json.dumps(msgspec.to_builtins(entries)).encode()):08x}"
