"""Two friends who begin a game first tell each other how their earlier games ended.

The relay keeps nothing for an absent side, so this is how an ending reaches one who was away.
"""

import hmac
from collections.abc import Callable
from contextlib import suppress

from bullscows_qt.game.game import Game
from bullscows_qt.game.live.logs import Logs
from bullscows_qt.game.live_game import is_settled, with_entries
from bullscows_qt.game.ways import LIVE
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.schema import MY_GAME

from .exchange import Exchange, new_entries, stamp_of
from .messages import MOST_ENTRIES, Earlier

_LATEST = 10
"""Of the games with this friend that are no longer in progress, this many are looked at."""


class EarlierGames:
    """Call `carry_on` whenever the two are connected and the new game, `on_board`, is saved."""

    def __init__(
        self,
        data: PlayerData,
        exchange: Exchange,
        on_board: Game,
        heard: Callable[[Game, Game], None],
    ) -> None:
        """`heard` is given each earlier game as it was, and as it is with the friend's news."""
        assert on_board.logs
        self._data, self._exchange, self._heard = data, exchange, heard
        self._new, self._friend = _name(on_board.logs), on_board.match.friends[0].person
        self._has_asked = False
        self._to_answer: set[str] = set()

    def carry_on(self) -> None:
        """Nothing is read or sent while the disk lags behind."""
        heard = self._exchange.earlier
        if (self._has_asked and not (heard or self._to_answer)) or self._data.games.unsaved:
            return
        games = self._games()
        for name, game in games.items():
            asks = not (self._has_asked or is_settled(game))
            if asks or name in self._to_answer:
                self._tell(game, asks)
        self._has_asked = True
        self._to_answer = {message.game for message in heard if message.asks}
        for message in heard:
            if message.game in games:
                games[message.game] = self._hear(games[message.game], message)
        heard.clear()

    def _tell(self, game: Game, asks: bool) -> None:
        assert game.logs
        logs, length = game.logs, len(game.logs.own)
        first = max(0, length - MOST_ENTRIES)
        message = Earlier(_name(logs), first, logs.own[first:], stamp_of(logs, length), asks)
        self._exchange.send(message)

    def _hear(self, before: Game, message: Earlier) -> Game:
        assert before.logs
        game = before
        with suppress(Refusal):  # A friend who has restored a backup may tell another story.
            news = new_entries(before.logs, message.first, message.entries)
            if news and not is_settled(before):
                game = with_entries(before, news, message.stamp)
                self._heard(before, game)
        return game

    def _games(self) -> dict[str, Game]:
        """Of the games that share their logs, such as a series, only the last can be unsettled."""
        query = f"""
            SELECT * FROM matches WHERE {MY_GAME} AND mode IN (?, ?) AND NOT resumable
            AND id IN (SELECT match FROM seats WHERE person = ?) ORDER BY id DESC LIMIT {_LATEST}
        """
        data, given = self._data, (*(way.name for way in LIVE), self._friend)
        stored, _ = data.games.load(data.store.read(lambda db: db.execute(query, given).fetchall()))
        games = {
            _name(game.logs): game
            for game in (*reversed(stored), *data.flow.put_aside)
            if game.logs and not game.logs.outdated and game.match.friends[0].person == self._friend
        }
        games.pop(self._new, None)
        return games


def _name(logs: Logs) -> str:
    return hmac.digest(bytes.fromhex(logs.key), b"earlier game", "sha256")[:8].hex()
