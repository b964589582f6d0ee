"""The player is told what being away from a live game can cost, and what came of it."""

from collections.abc import Callable

from bullscows_qt.game.game import Game
from bullscows_qt.game.live_game import news_of
from bullscows_qt.play.state import Change
from bullscows_qt.qt.kit.confirm import confirm
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr

from ..friend_line import FriendLine
from ..friend_wording import earlier_result, friend_name, risk_of_pausing


class Absence:
    """A notice about a win that is at stake, or was overturned, stays until it is dismissed."""

    def __init__(self, shell: Shell) -> None:
        self._window, self._notices, self._play = shell.window, shell.notices, shell.play
        self._line = shell.play.part(FriendLine)
        self._agreed = False
        self._line.paused.connect(self._tell_of_pause)
        self._line.earlier_game_ended.connect(self._tell_of_result)
        shell.play.controller.on(Change.OPENED, self._end_pause)
        shell.may_quit.append(lambda: self._may_go(shell.window.close))
        shell.may_switch.append(self._may_go)

    def _may_go(self, go: Callable[[], object]) -> bool:
        def agree() -> None:
            self._agreed = True
            go()

        state = self._play.state
        risk = self._line.exchange and risk_of_pausing(state.view, state.friend)
        if self._agreed or not risk:
            return True
        question = paragraph(tr("Finish this game later?"), risk)
        confirm(self._window, question, tr("&Finish later"), tr("&Stay"), agree)
        return False

    def _tell_of_pause(self, game: Game) -> None:
        at_stake = risk_of_pausing(game.match, news_of(game))
        (self._notices.warn if at_stake else self._notices.tell)(_pause_text(game))

    def _end_pause(self) -> None:
        game = self._play.data.flow.game
        if game.logs and self._notices.text.text() == _pause_text(game):
            self._notices.hide()

    def _tell_of_result(self, game: Game, overturned: bool) -> None:
        (self._notices.warn if overturned else self._notices.tell)(earlier_result(game, overturned))


def _pause_text(game: Game) -> str:
    text = tr("Your game with {name} waits under Games in progress, on the Play page.")
    risk = risk_of_pausing(game.match, news_of(game))
    return paragraph(text.format(name=friend_name(game.match)), risk)
