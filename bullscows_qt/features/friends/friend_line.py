"""This keeps the line to a friend far away, for a meeting and for the game on the board."""

import os
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.game import Game
from bullscows_qt.game.live.logs import FRIEND
from bullscows_qt.game.live_game import after_move, is_settled, needs_line, out_of_step
from bullscows_qt.game.moves import Abandon
from bullscows_qt.game.setup import Setup
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.clock import Timer
from bullscows_qt.play.flow import Flow
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import add_sent_list

from .earlier_games import EarlierGames
from .exchange import Exchange
from .farewell import Farewell
from .identity import identified, own_caller, with_friend
from .kept_friends import KeptFriend, KeptFriends
from .meeting import Host, Joiner, Meeting
from .messages import Phrase
from .network.address import OVERRIDE
from .network.events import Event, State
from .network.line import Line
from .reunion import Reunion
from .terms import Terms

if TYPE_CHECKING:
    from ..word_lists import new_list
else:
    new_list = OnFirstUse("..word_lists.new_list", __package__)

_TIME_TO_FOLLOW = 30
"""A friend who has knocked must come to the new game's place in this many seconds."""
_GOODBYE_WAIT = 0.4
"""A closing window waits for this many seconds, so that the friend is told."""
_REMATCH_WAIT = 60
"""A rematch is called off once the friend who was asked has been away for this many seconds."""
_STORE_LIST = "store the friend's list"


class FriendLine:
    """This owns the meeting that is under way, and the exchange of moves for the game in play.

    Nothing of the network is loaded until the player invites, joins or carries on.
    """

    def __init__(self, play: Play) -> None:
        self.changed = Broadcast[()]()
        """The state of the game's line is new."""
        self.meeting_changed = Broadcast[()]()
        self.game_begun = Broadcast[()]()
        """The meeting has ended, and its game is on the board."""
        self.paused = Broadcast[Game]()
        """This game has been put aside."""
        self.earlier_game_ended = Broadcast[Game, bool]()
        """A game that is not on the board has a result. With True, it had another before."""
        self.said = Broadcast[int, Phrase]()
        self.meeting: Meeting | None = None
        self.exchange: Exchange | None = None
        self._earlier: EarlierGames | None = None
        self._farewells: list[Farewell] = []
        self._rematch_wait = Timer(play.clock, _REMATCH_WAIT, self._call_off_rematch)
        self._play, self._controller, self._flow = play, play.controller, play.data.flow
        self._game = self._last_seen = self._flow.game
        play.controller.changed.connect(self._follow)
        play.closing.connect(self._close)
        self._follow(Change.MOVED)

    @property
    def relay(self) -> str:
        """This is empty for the library's public relay."""
        return os.environ.get(OVERRIDE) or self._play.data.computer.now.relay

    def invite(self, name: str, setup: Setup) -> Host:
        self.meet(host := Host(self.new_line(hosting=True).invite(), name, setup))
        return host

    def join(self, name: str, code: str) -> Joiner:
        line = self.new_line(hosting=False).join(code)
        self.meet(guest := Joiner(line, name, self._play.data.lists))
        return guest

    def play_again(self, name: str, setup: Setup, friend: KeptFriend) -> Reunion:
        line = self.new_line(friend.hosting).meet_again(friend.key)
        self.meet(reunion := Reunion(line, name, setup, friend, self._play.clock))
        return reunion

    def new_line(self, hosting: bool) -> Line:
        def tell(event: Event) -> None:
            with suppress(RuntimeError):  # The clock has just been deleted.
                self._play.clock.call_soon_threadsafe(lambda: self._handle(line, event))

        line = Line(self.relay, hosting, tell, own_caller(self._play))
        return line

    def meet(self, meeting: Meeting | None) -> None:
        """This takes the place of any meeting that is under way."""
        self._play.workers.files.cancel(_STORE_LIST)
        if self.meeting and not self.meeting.failure:
            self.meeting.cancel()
        self.meeting = meeting
        if meeting:
            self._flow.reservation = None  # A puzzle that is being made must not interrupt it.
        self.meeting_changed.emit()

    def accept(self) -> None:
        """The guest agrees to the terms. If a word list must be fetched, the game waits for it."""
        if isinstance(guest := self.meeting, Joiner) and not guest.failure:
            guest.accept()
            self._follow_meeting(guest)

    def connect_now(self) -> None:
        logs = self._flow.game.logs
        working = self.exchange and not self.exchange.failure
        if logs and self.has_more_to_say and not working:
            self._hang_up()
            self._game = self._flow.game
            self.exchange = Exchange(self.new_line(logs.hosting).meet_again(logs.key))
            self.changed.emit()

    @property
    def has_more_to_say(self) -> bool:
        """After parting, only an ending that the friend has not answered is worth telling."""
        game = self._flow.game
        return bool(
            game.logs and not (game.logs.outdated or (game.logs.parted and is_settled(game)))
        )

    @property
    def friend_is_there(self) -> bool:
        exchange = self.exchange
        return bool(exchange and not exchange.failure and exchange.state is State.CONNECTED)

    @property
    def seconds_to_claim(self) -> float | None:
        if self.exchange and self._is_on_board():
            return self.exchange.seconds_to_claim(self._flow.game)
        return None

    def claim(self) -> None:
        if self.exchange and self.seconds_to_claim == 0:
            with self._controller.changing() as flow:
                flow.update_live_game(self.exchange.claimed(flow.game))

    def say(self, phrase: Phrase) -> None:
        if self.exchange:
            self.exchange.say(phrase)
            self.said.emit(0, phrase)

    def _close(self, for_good: bool) -> None:
        lines = [each.line for each in (self.meeting, self.exchange) if each]
        self.meet(None)
        self._hang_up(leaving=for_good)
        for farewell in self._farewells:
            lines += [farewell.line] * farewell.is_open
            farewell.close()
        for line in lines:
            line.wait_until_closed(_GOODBYE_WAIT)

    def _handle(self, line: Line, event: Event) -> None:
        for farewell in self._farewells:
            if farewell.line is line:
                farewell.handle(event)
        if self.meeting and self.meeting.line is line:
            self._handle_in_meeting(self.meeting, event)
        elif (exchange := self.exchange) and exchange.line is line and self._is_on_board():
            before = exchange.state, exchange.failure
            with self._controller.changing() as flow:
                flow.update_live_game(exchange.handle(event, flow.game))
            if not self._controller.awaiting_save:
                self._send()
            if (exchange.state, exchange.failure) != before:
                self._controller.tell_of_friend()
                self.changed.emit()
            while exchange.phrases:
                self.said.emit(1, exchange.phrases.pop(0))

    def _handle_in_meeting(self, meeting: Meeting, event: Event) -> None:
        def fail(refusal: Refusal) -> None:
            meeting.fail(refusal)
            self.meeting_changed.emit()

        was_fetching = isinstance(meeting, Joiner) and meeting.words is None
        meeting.handle(event)
        if isinstance(meeting, Reunion) and meeting.key:
            self._meet_after(meeting)
            return
        if was_fetching and isinstance(meeting, Joiner) and meeting.proposal and meeting.words:
            terms = meeting.proposal.terms
            work = partial(_store_list, self._play.data.store, terms, meeting.words)
            self._play.workers.files.start(_STORE_LIST, work, lambda _: self.accept(), fail)
        self._follow_meeting(meeting)

    def _meet_after(self, reunion: Reunion) -> None:
        """The game needs a key of its own, for its codes and its meeting places."""

        def begin_again() -> None:
            """A break may have lost this side's knock, and left the friend at the kept key."""
            met = meeting.failure or meeting.state is State.CONNECTED
            if self.meeting is meeting and not met and reunion.friend:
                self.play_again(name, reunion.setup, reunion.friend)

        reunion.line.close()
        line, name = self.new_line(reunion.proposes).meet_again(reunion.key), reunion.name
        lists = self._play.data.lists
        meeting = Host(line, name, reunion.setup) if reunion.proposes else Joiner(line, name, lists)
        meeting.key, meeting.friend = reunion.key, reunion.friend
        self.meeting = meeting
        self._play.clock.call_later(_TIME_TO_FOLLOW, begin_again)
        self.meeting_changed.emit()

    def _seat_friend(self, meeting: Meeting, game: Game) -> Game:
        data = self._play.data
        if meeting.friend:
            person = meeting.friend.person
        else:
            assert game.logs
            name = game.match.players[FRIEND].name
            person = identified(meeting.caller.identity, name, data.people)
            data.record(KeptFriends).keep(person, game.logs)
        data.people.give_friend_a_face(person, meeting.caller.face)
        return data.games.with_people(with_friend(game, person))

    def _follow_meeting(self, meeting: Meeting) -> None:
        """Put the game on the board as soon as the meeting has one."""
        if not meeting.game:
            self.meeting_changed.emit()
            return
        self.meeting = None
        self._hang_up()
        data = self._play.data
        game = self._seat_friend(meeting, meeting.game)
        self._game, self.exchange = game, Exchange(meeting.line, meeting.state)
        for farewell in self._farewells:
            if farewell.friend == game.match.friends[0].person:
                farewell.close()  # The new line carries what it had to say.
        self._earlier = EarlierGames(data, self.exchange, game, self._keep_news)
        self._play.chooser.remember_way(game.match.setup)
        self._play.chooser.choose(partial(Flow.put_on_board, game=game))
        self.game_begun.emit()

    def _follow(self, change: Change) -> None:
        """The controller tells of a change only once it is saved, so now it may be sent."""
        if not self._is_on_board():
            self._hang_up()
        game = self._flow.game
        if game.logs and game.logs.outdated and not game.logs.parted:
            self._play.clock.call_soon_threadsafe(self._end_outdated_game)
        # Only a move of the player's asks for the relay. Finding the game on the board does not.
        before, self._last_seen = self._last_seen, game
        if not self.exchange and _has_moved(before, game):
            self.connect_now()
        self._send()
        if not self._rematch_is_unanswered():
            self._rematch_wait.stop()
        elif not self._rematch_wait.running:
            self._rematch_wait.start()

    def _rematch_is_unanswered(self) -> bool:
        """A program that restarts goes back to a series, but not to a game that has ended."""
        friend, match = self._controller.state.friend, self._flow.game.match
        asked = friend and friend.is_behind and not (match.over or any(match.wins))
        return bool(asked and self.exchange and not self.friend_is_there)

    def _call_off_rematch(self) -> None:
        if self._rematch_is_unanswered():
            with self._controller.changing() as flow:
                flow.update_live_game(after_move(flow.game, Abandon()))

    def _end_outdated_game(self) -> None:
        if (logs := self._flow.game.logs) and logs.outdated:
            with self._controller.changing() as flow:
                flow.update_live_game(out_of_step(flow.game))

    def _send(self) -> None:
        if self.exchange and self._is_on_board():
            self._game = self._flow.game
            self.exchange.send_news(self._game)
            if self._earlier and self.friend_is_there:
                self._earlier.carry_on()
            if not needs_line(self._game):
                self._hang_up()

    def _is_on_board(self) -> bool:
        logs, on_board = self._game.logs, self._flow.game.logs
        return bool(logs and on_board and logs.key == on_board.key)

    def _hang_up(self, leaving: bool = True) -> None:
        """A game that was put aside is only paused. The friend is told of one that has ended."""
        if not (exchange := self.exchange):
            return
        self.exchange = self._earlier = None
        game, left = self._game, self._flow.last_left
        if left and left.key == game.key and not self._is_on_board():
            self._say_farewell(exchange, left)
        elif leaving and not game.in_progress:
            self._say_farewell(exchange, after_move(game, Abandon()))
        else:
            if any(aside.key == game.key for aside in self._flow.put_aside):
                self.paused.emit(game)
            exchange.line.close()
        self.changed.emit()

    def _say_farewell(self, exchange: Exchange, game: Game) -> None:
        self._farewells = [each for each in self._farewells if each.is_open]
        self._farewells.append(Farewell(self._play, exchange, game, self._keep_news))

    def _keep_news(self, before: Game, game: Game) -> None:
        self._flow.update_game_aside(game)
        if (game.match.over, game.match.winners) != (before.match.over, before.match.winners):
            self.earlier_game_ended.emit(game, before.match.over)


def _has_moved(before: Game, game: Game) -> bool:
    was, now = before.logs, game.logs
    return bool(was and now and was.key == now.key and len(now.own) > len(was.own))


def _store_list(store: Store, terms: Terms, text: str, progress: Progress) -> None:
    words = new_list.check_sent_list(text, terms.list_version, terms.repeats)
    new = new_list.ready_to_store(words, progress)
    with store.exclusive() as connection:
        add_sent_list(connection, terms.list_name, new, words.repeats and not words.whole)
