"""The `duel` command lets the computer play one side of a live game, through `Play`."""

import asyncio
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ..features.friends.friend_line import FriendLine
from ..features.friends.meeting import Joiner
from ..features.friends.network.events import State
from ..game.limits import usual_limit
from ..game.match import Match
from ..game.players import Level
from ..game.series import goes_on, tally
from ..game.setup import Setup
from ..game.ways import LIVE_DUEL
from ..play.clock import Timer
from ..play.flow import Flow
from ..play.play import Play
from ..play.player_data import PlayerData
from ..play.state import Change
from ..play.worker import Worker, Workers
from ..rules import Illegal, Reason
from .commands import Report
from .stored_lists import read_rules
from .streams import write_answer, write_note

_NAME = "Computer"
_LONGEST_ABSENCE, _LONGEST_GOODBYE = 300, 10
"""The friend has so many seconds to come back, and to confirm that they have the ending."""


def play_duel(arguments: Namespace) -> Report:
    """Invite or join a friend, and play to the end of the series. Nothing is kept."""
    with TemporaryDirectory() as folder, closing(PlayerData(Path(folder, "duel.sqlite3"))) as data:
        return _result(asyncio.run(_play(data, arguments)))


async def _play(data: PlayerData, arguments: Namespace) -> Match:
    rules, loop = read_rules(arguments.rules or "numbers"), asyncio.get_running_loop()
    with closing(Play(data, loop, Workers(lambda *_: Worker(loop)))) as play:
        duel = _Duel(play, Level(arguments.level))
        loop.set_exception_handler(lambda _, trouble: duel.fail(trouble["exception"]))
        if arguments.invite:
            play.part(FriendLine).invite(_NAME, Setup(rules, usual_limit(rules), LIVE_DUEL))
        else:
            play.part(FriendLine).join(_NAME, arguments.join)
        return await duel.ended


class _Duel:
    """This gives the answers that a person at the window would, until the series has `ended`."""

    def __init__(self, play: Play, level: Level) -> None:
        self.ended = asyncio.Future[Match]()
        self._play, self._line = play, play.part(FriendLine)
        self._told: set[str] = set()
        gone = Illegal(Reason.FRIEND_HAS_GONE)
        self._absence = Timer(play.clock, _LONGEST_ABSENCE, partial(self.fail, gone))
        self._goodbye = Timer(play.clock, _LONGEST_GOODBYE, self._finish)
        self._line.game_begun.connect(partial(play.computer.stand_in, level))
        self._line.meeting_changed.connect(self._follow_meeting)
        # Going on to the next round from inside a change would nest one change in another.
        soon = partial(play.clock.call_soon_threadsafe, self._follow_game)
        self._line.changed.connect(soon)
        play.controller.on(Change.MOVED | Change.FRIEND, soon)

    def fail(self, error: BaseException) -> None:
        if not self.ended.done():
            self.ended.set_exception(error)

    def _finish(self) -> None:
        if not self.ended.done():
            self.ended.set_result(self._play.data.flow.game.match)

    def _follow_meeting(self) -> None:
        if not (meeting := self._line.meeting):
            return
        if meeting.code and meeting.code not in self._told:
            write_answer(meeting.code + "\n")
        if meeting.welcome and meeting.welcome not in self._told:
            write_note(f"The relay says: {meeting.welcome}\n")
        self._told |= {meeting.code, meeting.welcome}
        self._wait_if(bool(meeting.key) and meeting.state is not State.CONNECTED)
        if meeting.failure:
            self.fail(meeting.failure)
        elif isinstance(meeting, Joiner) and meeting.proposal and meeting.fetched is None:
            self._line.accept()

    def _follow_game(self) -> None:
        game, exchange = self._play.data.flow.game, self._line.exchange
        if not game.logs or self.ended.done() or self._play.controller.awaiting_save:
            return
        failure = exchange.failure if exchange else None
        self._wait_if(not exchange or exchange.state is not State.CONNECTED)
        if not game.match.over:
            if failure:
                self.fail(failure)
        elif goes_on(game.match) and not game.logs.parted:
            self._play.chooser.choose(Flow.go_on)
        elif failure or not game.logs.owes_the_friend:
            self._finish()
        elif not self._goodbye.running:
            self._goodbye.start()

    def _wait_if(self, friend_is_away: bool) -> None:
        if not friend_is_away:
            self._absence.stop()
        elif not self._absence.running:
            self._absence.start()


def _result(match: Match) -> Report:
    if not match.winners and match.stopped and not match.conceded:
        raise Illegal(Reason.FRIEND_HAS_GONE)
    own, friends = (0 in match.winners, 1 in match.winners) if match.foul else tally(match)
    outcome = "won" if own > friends else "lost" if own < friends else "drawn"
    board = match.boards[0]
    verified = board.secret is not None and not match.foul
    checked = "every score was checked" if verified else "the scores could not be checked"
    loser = "this side" if 0 in match.conceded else "the other side"
    checked = f"{loser} forfeits ({match.foul})" if match.foul else checked
    return Report(
        f"{outcome.capitalize()} after guess {len(board.turns)}; {checked}",
        {"outcome": outcome, "guesses": len(board.turns), "verified": verified, "foul": match.foul},
    )
