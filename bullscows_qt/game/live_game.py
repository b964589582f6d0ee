"""This side's moves, and its friends' news, change a live game through these functions."""

import time
from dataclasses import replace
from typing import NamedTuple

from .draft import Draft
from .game import Game
from .live.log_entries import Again, Guessed, Left, Resigned
from .live.logs import FRIEND, ME, Logs
from .live.referee import judge, salted
from .match import Foul
from .moves import Abandon, GiveUp, Guess, Hide, Move, apply_move
from .players import Location
from .series import next_round
from .setup import Setup
from .starting import arrange

LONG_WAIT = 5 * 60
"""A player who has been kept waiting for this many seconds may leave without losing."""


class FriendNews(NamedTuple):
    """This is what may be shown of a friend, beyond the match."""

    has_hidden: bool
    has_guessed: bool
    goes_on: bool
    """This is true if they have already begun the next game."""
    is_behind: bool
    """This is true if they are still at the ending of the last one."""
    has_left: bool
    parted: bool
    out_of_step: bool


def first_game(setup: Setup, key: str, hosting: bool) -> Game:
    return with_logs(Game.new(arrange(setup)), Logs.empty(key, hosting, len(setup.players)))


def next_game(game: Game) -> Game:
    """Return the next game of a series, or a rematch."""
    assert game.logs
    logs = replace(game.logs.adding(Again()), hidden=None)
    return with_logs(Game.new(next_round(game.match)), logs)


def with_logs(game: Game, logs: Logs) -> Game:
    match, logs = judge(game.match, logs)
    return replace(game, match=match, logs=replace(logs, last_played=time.time()))


def with_foul(game: Game, foul: Foul) -> Game:
    """The friend forfeits. A result that has been checked already stands."""
    assert game.logs
    if game.match.over:
        return after_move(game, Abandon())
    return with_logs(game, replace(game.logs, foul=foul))


def after_move(game: Game, move: Move, draft: Draft | None = None) -> Game:
    """Return the game after a move of this side's, or raise a `Refusal` as `apply_move` does."""
    assert game.logs
    match, logs, rules = game.match, game.logs, game.match.rules
    moved = apply_move(match, move, Location.HERE)
    match move:
        case Hide(secret):
            hidden = salted(rules, secret)
            logs = replace(logs.adding(hidden.sealed()), hidden=hidden)
        case Guess(code):
            helps = {taken.kind for taken in match.helps if taken[:2] == (ME, match.moves)}
            logs = logs.adding(Guessed(rules.write(code), tuple(sorted(helps))))
        case GiveUp():
            logs = logs.adding(Resigned())
        case Abandon() if Left() not in logs.own:
            resigned = [Resigned()] if leaving_loses(game) else []
            shown = [logs.hidden] if logs.hidden and not logs.side(ME).revealed else []
            logs = logs.adding(*resigned, *shown, Left())
    return with_logs(replace(game, match=moved, draft=draft or Draft.of(rules.length)), logs)


def leaving_loses(game: Game) -> bool:
    """Leaving loses once play has begun, unless a friend has kept the player waiting for long."""
    assert game.logs
    match, waited = game.match, time.time() - game.logs.last_played
    kept_waiting = match.waits_for is Location.REMOTE and waited > LONG_WAIT
    return not match.over and bool(match.moves or any(match.wins)) and not kept_waiting


def news_of(game: Game, friend: int = FRIEND) -> FriendNews | None:
    if not (logs := game.logs):
        return None
    side, log, match = logs.side(friend), logs.by_player[friend], game.match
    return FriendNews(
        has_hidden=bool(side.seals),
        has_guessed=len(side.guesses) > len(match.boards[friend].turns) and not match.over,
        goes_on=log.count(Again()) > logs.game,
        is_behind=log.count(Again()) < logs.game,
        has_left=Left() in log,
        parted=logs.parted,
        out_of_step=logs.out_of_step,
    )
