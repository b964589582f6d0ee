"""Keeps the line to a friend on another computer, for a meeting and for the game on the board."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Foul
from bullscows_qt.game.moves import Abandon
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.flow import Flow
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.play.state import Change
from bullscows_qt.progress import Progress
from bullscows_qt.qt.worker import Worker
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.store import Store

if TYPE_CHECKING:
    from .exchange import Exchange
    from .meeting import Meeting
    from .messages import Phrase
    from .network.events import Event
    from .network.line import Line
    from .terms import Terms

_RECENT = 30 * 60
"""A game played within this many seconds reconnects by itself. An older one waits to be asked."""
_GOODBYE_WAIT = 0.4
"""Seconds for which a closing window waits, so that the friend is told."""
_STORE_LIST = "store the friend's list"


class FriendLine(QObject):
    """Owns the meeting that is under way, and the exchange of moves for the game on the board.

    Nothing of the network is even imported until the player invites, joins or carries on.
    """

    changed = Signal()
    """The state of the game's line."""
    meeting_changed = Signal()
    game_begun = Signal()
    """The meeting has ended, and its game is on the board."""
    paused = Signal(object)
    """With the match that has been put aside."""
    said = Signal(int, object)
    """With the player and the phrase."""
    _arrived = Signal(object)

    def __init__(
        self,
        parent: QObject,
        flow: Flow,
        controller: Controller,
        preferences: Preferences,
        store: Store,
        worker: Worker,
    ) -> None:
        super().__init__(parent)
        self._flow = flow
        self._controller = controller
        self._preferences = preferences
        self._store = store
        self._worker = worker
        self.meeting: Meeting | None = None
        self.exchange: Exchange | None = None
        self._game = flow.game
        self._arrived.connect(self._run)
        controller.changed.connect(self._follow)
        self._follow(Change.MOVED)

    def new_line(self, hosting: bool) -> "Line":
        from .network.address import chosen_relay
        from .network.line import Line

        def tell(event: "Event") -> None:
            with suppress(RuntimeError):  # The window has just been deleted.
                self._arrived.emit(lambda: self._handle(line, event))

        line = Line(chosen_relay(self._preferences.computer.now.relay), hosting, tell)
        return line

    def meet(self, meeting: "Meeting | None") -> None:
        """In the place of any meeting that is under way."""
        self._worker.cancel(_STORE_LIST)
        if self.meeting and not self.meeting.failure:
            self.meeting.cancel()
        self.meeting = meeting
        self.meeting_changed.emit()

    def accept(self) -> None:
        """The guest agrees to the terms. If a word list must be fetched, the game waits for it."""
        from .meeting import Guest

        if isinstance(guest := self.meeting, Guest) and not guest.failure:
            guest.accept()
            self._follow_meeting(guest)

    def connect_now(self) -> None:
        from .exchange import Exchange

        logs = self._flow.game.logs
        if logs and not logs.parted and not (self.exchange and not self.exchange.failure):
            self._hang_up()
            self._game = self._flow.game
            self.exchange = Exchange(self.new_line(logs.hosting).meet_again(logs.key))
            self.changed.emit()

    def say(self, phrase: "Phrase") -> None:
        if self.exchange:
            self.exchange.say(phrase)
            self.said.emit(0, phrase)

    def accuse(self) -> None:
        """No code fits the scores that the friend has given."""
        from bullscows_qt.game.live.playing import with_foul

        if self._flow.game.logs and not self._flow.game.match.over:
            with self._controller.changing() as flow:
                flow.hear(with_foul(flow.game, Foul.FALSE_SCORE))

    def close(self, for_good: bool) -> None:
        """With the window. Unless it is `for_good`, another window carries on."""
        lines = [each.line for each in (self.meeting, self.exchange) if each]
        self.meet(None)
        self._hang_up(leaving=for_good)
        for line in lines:
            line.wait_until_closed(_GOODBYE_WAIT)

    def _run(self, call: Callable[[], None]) -> None:
        call()

    def _handle(self, line: "Line", event: "Event") -> None:
        if self.meeting and self.meeting.line is line:
            self._handle_in_meeting(self.meeting, event)
        elif (exchange := self.exchange) and exchange.line is line and self._is_on_board():
            before = exchange.state, exchange.failure
            with self._controller.changing() as flow:
                flow.hear(exchange.handle(event, flow.game))
            if not self._controller.awaiting_save:
                self._send()
            if (exchange.state, exchange.failure) != before:
                self.changed.emit()
            while exchange.phrases:
                self.said.emit(1, exchange.phrases.pop(0))

    def _handle_in_meeting(self, meeting: "Meeting", event: "Event") -> None:
        from .meeting import Guest

        def fail(refusal: Refusal) -> None:
            meeting.fail(refusal)
            self.meeting_changed.emit()

        was_fetching = isinstance(meeting, Guest) and meeting.words is None
        meeting.handle(event)
        if was_fetching and isinstance(meeting, Guest) and meeting.offer and meeting.words:
            work = partial(_store_list, self._store, meeting.offer.terms, meeting.words)
            self._worker.start(_STORE_LIST, work, lambda _: self.accept(), fail)
        self._follow_meeting(meeting)

    def _follow_meeting(self, meeting: "Meeting") -> None:
        """Puts the game on the board as soon as the meeting has one."""
        from .exchange import Exchange

        if not meeting.game:
            self.meeting_changed.emit()
            return
        self.meeting = None
        self._hang_up()
        self._game, self.exchange = meeting.game, Exchange(meeting.line, meeting.state)
        with self._controller.changing() as flow:
            flow.start_live(meeting.game)
            self._preferences.remember(kind=meeting.game.match.rules.kind)
        self.game_begun.emit()

    def _follow(self, change: Change) -> None:
        """The controller tells of a change only once it is saved, so now it may be sent."""
        if not self._is_on_board():
            self._hang_up()
        game = self._flow.game
        recent = game.logs and time.time() - game.logs.last_played < _RECENT
        if recent and game.in_progress and Change.MOVED in change and not self.exchange:
            self.connect_now()
        self._send()

    def _send(self) -> None:
        if self.exchange and self._is_on_board():
            self._game = self._flow.game
            self.exchange.send_news(self._game)
            if self._game.logs and self._game.logs.parted:
                self._hang_up()

    def _is_on_board(self) -> bool:
        return _with_same_friend(self._game, self._flow.game)

    def _hang_up(self, leaving: bool = True) -> None:
        """A game that was put aside is only paused. The friend is told of one that has ended."""
        if not (exchange := self.exchange):
            return
        from bullscows_qt.game.live.playing import after_move

        self.exchange, game, left = None, self._game, self._flow.last_left
        if left and left.key == game.key and not self._is_on_board():
            exchange.send_news(left)
        elif leaving and not game.in_progress:
            exchange.send_news(after_move(game, Abandon()))
        elif any(aside.key == game.key for aside in self._flow.put_aside):
            self.paused.emit(game.match)
        exchange.line.close()
        self.changed.emit()


def _store_list(store: Store, terms: "Terms", text: str, progress: Progress) -> None:
    from bullscows_qt.storage.word_lists import add_sent_list

    from ..word_lists.new_list import check_sent_list, ready_to_store

    check_sent_list(text, terms.list_version, terms.repeats)
    new = ready_to_store(text, progress, terms.repeats)
    with store.exclusive() as connection:
        add_sent_list(connection, terms.list_name, new, terms.repeats)


def _with_same_friend(one: Game, other: Game) -> bool:
    return bool(one.logs and other.logs and one.logs.key == other.logs.key)
