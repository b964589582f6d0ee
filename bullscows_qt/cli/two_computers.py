"""The `duel` command's game against another computer."""

import queue
import random
import time
from argparse import Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from ..features.friends.network.address import chosen_relay
from ..features.friends.network.events import Event, State
from ..game.game import Game
from ..game.limits import usual_limit
from ..game.match import Foul, Phase
from ..game.moves import Abandon, Guess, Hide
from ..game.players import Level, Location
from ..game.series import goes_on, tally
from ..game.setup import Setup
from ..game.ways import LIVE_DUEL
from ..reasons import Conflict
from ..rules import Illegal, Reason
from ..word_lists.lists import SHIPPED, WordList
from .commands import Answer
from .stored_lists import read_rules
from .streams import write_answer, write_note

if TYPE_CHECKING:
    from ..features.friends.exchange import Exchange
    from ..features.friends.meeting import Meeting

_NAME = "Computer"
_LONGEST_ABSENCE, _LONGEST_GOODBYE = 300, 10
"""In seconds: for the friend to come back, and to confirm that they have the ending."""


def play_duel(arguments: Namespace) -> Answer:
    """Invites or joins a friend, and plays until the duel has ended."""
    from ..features.friends.exchange import Exchange
    from ..features.friends.meeting import Guest, Host
    from ..features.friends.network.line import Line

    rules = read_rules(arguments.rules or "numbers")
    events: queue.SimpleQueue[Event] = queue.SimpleQueue()
    lists = _ListInMemory(rules.words)
    line = Line(chosen_relay(), arguments.invite, events.put)
    try:
        meeting: Meeting
        if arguments.invite:
            meeting = Host(line.invite(), _NAME, lists, Setup(rules, usual_limit(rules), LIVE_DUEL))
        else:
            meeting = Guest(line.join(arguments.join), _NAME, lists)
        game = _meet(meeting, events, lists)
        return _result(_play(game, Exchange(line, meeting.state), events, Level(arguments.level)))
    finally:
        line.close()
        line.wait_until_closed(1)


class _ListInMemory:
    """The shipped lists, and the one that is being played. Nothing is stored."""

    def __init__(self, words: WordList | None) -> None:
        self.words = words

    def named(self, name: str) -> WordList | None:
        return SHIPPED.named(name)

    def with_version(self, version: str) -> WordList | None:
        own = self.words and self.words.version == version
        return self.words if own else SHIPPED.with_version(version)


def _meet(meeting: "Meeting", events: "queue.SimpleQueue[Event]", lists: _ListInMemory) -> Game:
    from ..features.friends.meeting import Guest
    from ..features.word_lists.new_list import check_sent_list

    while not meeting.game:
        before = meeting.code, meeting.welcome
        meeting.handle(
            _next_event(events, meeting.key != "" and meeting.state is not State.CONNECTED)
        )
        if meeting.code != before[0]:
            write_answer(meeting.code + "\n")
        if meeting.welcome != before[1]:
            write_note(f"The relay says: {meeting.welcome}\n")
        if isinstance(meeting, Guest) and meeting.offer and not meeting.failure:
            if meeting.words:
                terms = meeting.offer.terms
                lists.words = check_sent_list(meeting.words, terms.list_version, terms.repeats)
            meeting.accept()
        if meeting.failure:
            raise meeting.failure
    return meeting.game


def _play(
    game: Game, exchange: "Exchange", events: "queue.SimpleQueue[Event]", level: Level
) -> Game:
    """To the end of the series."""
    from ..game.live.playing import after_move, next_game

    ended_at = None
    while True:
        while not game.match.over and game.match.waits_for is Location.HERE:
            game = _move(game, level)
        assert game.logs
        exchange.send_news(game)
        exchange.phrases.clear()
        if game.match.over and goes_on(game.match) and not game.logs.parted:
            game = next_game(game)
        elif game.match.over:
            ended_at = ended_at or time.monotonic()
            left = ended_at + _LONGEST_GOODBYE - time.monotonic()
            if game.logs and game.logs.owes_the_friend and not exchange.failure:
                with suppress(queue.Empty):
                    game = exchange.handle(events.get(timeout=max(0, left)), game)
                    continue
            exchange.send_news(after_move(game, Abandon()))
            return game
        elif exchange.failure:
            raise exchange.failure
        else:
            game = exchange.handle(_next_event(events, exchange.state is not State.CONNECTED), game)


def _next_event(events: "queue.SimpleQueue[Event]", friend_is_away: bool) -> Event:
    # In short waits, because on Windows a long one would not notice Ctrl+C.
    deadline = time.monotonic() + _LONGEST_ABSENCE
    while not friend_is_away or time.monotonic() < deadline:
        try:
            return events.get(timeout=1)
        except queue.Empty:
            continue
    raise Illegal(Reason.FRIEND_HAS_GONE)


def _move(game: Game, level: Level) -> Game:
    from ..game.live.playing import after_move, with_foul
    from ..play.chase import Chase
    from ..play.computer import computer_guess

    match = game.match
    if match.phase is Phase.HIDE:
        return after_move(game, Hide(match.rules.random_code()))
    view, seed = match.view_for(0), random.Random(game.key).getrandbits(32)
    chase = None if view.boards[1].masked else Chase.of(view)
    try:
        return after_move(game, Guess(computer_guess(*view.clues(0), level, seed, chase=chase)))
    except Conflict:
        return with_foul(game, Foul.FALSE_SCORE)


def _result(game: Game) -> Answer:
    match = game.match
    if not match.winners and match.stopped and not match.conceded:
        raise Illegal(Reason.FRIEND_HAS_GONE)
    own, friends = (0 in match.winners, 1 in match.winners) if match.foul else tally(match)
    outcome = "won" if own > friends else "lost" if own < friends else "drawn"
    board = match.boards[0]
    verified = board.secret is not None and not match.foul
    checked = "every score was checked" if verified else "the scores could not be checked"
    checked = f"the other side forfeits ({match.foul})" if match.foul else checked
    return Answer(
        f"{outcome.capitalize()} after guess {len(board.turns)}; {checked}",
        {"outcome": outcome, "guesses": len(board.turns), "verified": verified, "foul": match.foul},
    )
