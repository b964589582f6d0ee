"""A game that the player has left keeps its line until the friend has heard, and has answered."""

from collections.abc import Callable

from bullscows_qt.game.game import Game
from bullscows_qt.game.live_game import needs_line
from bullscows_qt.play.play import Play

from .exchange import Exchange
from .network.events import Event

_LONGEST = 30 * 60
"""A friend who is away is waited for during this many seconds."""


class Farewell:
    """The answer goes to `heard`, since a resignation that crossed this one changes the result."""

    def __init__(
        self, play: Play, exchange: Exchange, game: Game, heard: Callable[[Game, Game], None]
    ) -> None:
        self.line, self.friend = exchange.line, game.match.friends[0].person
        self._heard, self._exchange, self._game = heard, exchange, game
        self.is_open = True
        play.clock.call_later(_LONGEST, self.close)
        self._send()

    def handle(self, event: Event) -> None:
        if self.is_open:
            before, self._game = self._game, self._exchange.handle(event, self._game)
            if self._game.logs != before.logs:
                self._heard(before, self._game)
            self._send()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.line.close()

    def _send(self) -> None:
        self._exchange.send_news(self._game)
        if self._exchange.failure or not needs_line(self._game):
            self.close()
