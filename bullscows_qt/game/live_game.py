"""This side's moves, and its friends' news, change a live game through these functions."""

from dataclasses import replace
from typing import NamedTuple

from .draft import Draft
from .game import Game
from .live.log_entries import Again, Claimed, Finished, Guessed, Left, Resigned
from .live.logs import FRIEND, ME, Log, Logs
from .live.referee import judge, salted
from .match import Foul, Outcome
from .moves import Abandon, GiveUp, Guess, Hide, Move, apply_move
from .players import Location
from .series import next_round
from .setup import Setup
from .starting import arrange

LONG_WAIT = 5 * 60
"""A player who has been kept waiting for this many seconds may claim the win."""


class FriendNews(NamedTuple):
    """This is what may be shown of a friend, beyond the match."""

    has_hidden: bool
    has_guessed: bool
    goes_on: bool
    """This is true if they have already begun the next game."""
    is_behind: bool
    """This is true if they are still at the ending of the last one."""
    has_left: bool
    was_left: bool
    """This is true if the player has left the game."""
    parted: bool
    outdated: bool
    must_confirm: bool
    """This is true if the game has ended here, and their computer has yet to answer."""
    is_provisional: bool
    """This is true if it has ended with a result, which their answer may still change."""
    may_claim: bool
    """This is true if they could claim the win, were the player to keep them waiting."""
    claimed_too: bool
    """This is true if both they and the player have claimed the win."""


def first_game(setup: Setup, key: str, hosting: bool) -> Game:
    return with_logs(Game.new(arrange(setup)), Logs.empty(key, hosting, len(setup.players)))


def next_game(game: Game) -> Game:
    """Return the next game of a series, or a rematch."""
    assert game.logs
    logs = replace(game.logs.adding(Again()), hidden=None)
    return with_logs(Game.new(next_round(game.match)), logs)


def with_logs(game: Game, logs: Logs) -> Game:
    match, logs = judge(game.match, logs)
    return replace(game, match=match, logs=logs)


def with_entries(game: Game, news: Log, stamp: str) -> Game:
    """Return the game with more of the friend's log, and the stamp that came with it."""
    assert game.logs
    logs = game.logs.with_copy(FRIEND, game.logs.friends + news)
    return with_logs(game, replace(logs, stamp=stamp))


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
            logs = _leaving(logs, Resigned()) if leaving_loses(game) else logs.adding(Left())
    return with_logs(replace(game, match=moved, draft=draft or Draft.of(rules.length)), logs)


def after_claim(game: Game, alone: bool = False) -> Game:
    """Return the game won by a player who has been kept waiting, which ends any series."""
    assert game.logs
    return with_logs(game, _leaving(game.logs, Claimed(len(game.logs.friends), alone)))


def out_of_step(game: Game) -> Game:
    """Return the game ended for good, because this side cannot carry on from its copy."""
    assert game.logs
    return with_logs(game, replace(game.logs, out_of_step=True))


def _leaving(logs: Logs, how: Resigned | Claimed) -> Logs:
    confirmation = [] if logs.side(ME).confirmed else [logs.hidden or Finished()]
    return logs.adding(how, *confirmation, Left())


def leaving_loses(game: Game) -> bool:
    """Leaving loses from the player's first guess or score until the game is played out.

    It costs nothing while a friend who has not guessed holds the game up, as no claim is possible.
    """
    assert game.logs
    match, own, friend = game.match, game.logs.side(ME), game.logs.side(FRIEND)
    begun = bool(own.guesses or own.scores or any(match.wins)) and friend.joined
    stood_up = match.waits_for is Location.REMOTE and not friend.guesses
    return begun and not (stood_up or match.over or own.closings or game.logs.outdated)


def is_kept_waiting(game: Game) -> bool:
    """This is true while a friend who has begun to play holds the game up."""
    assert game.logs
    return game.match.waits_for is Location.REMOTE and bool(game.logs.side(FRIEND).guesses)


def is_settled(game: Game) -> bool:
    """This is true once the game has a result that nothing from the friend can change."""
    assert game.logs
    match, friend = game.match, game.logs.side(FRIEND)
    answered = friend.left or (friend.revealed if game.logs.hidden else friend.confirmed)
    return match.over and bool(answered or _is_cut_off(game) or friend.ended_by(Resigned))


def is_provisional(game: Game) -> bool:
    """This is true of a live game's result until the friend's computer has answered it."""
    return _must_confirm(game) and game.match.outcome not in (None, Outcome.ABANDONED)


def _must_confirm(game: Game) -> bool:
    return bool(game.logs and game.logs.side(ME).closings) and not is_settled(game)


def awaits_friend(game: Game) -> bool:
    """This is true while a move is due from the friend, or their answer to an ending."""
    assert game.logs
    if game.match.over:
        return not is_settled(game) or game.logs.delivered < len(game.logs.own)
    return game.match.waits_for is Location.REMOTE


def needs_line(game: Game) -> bool:
    """The line is needed until each side is known to have heard that the other has left."""
    assert game.logs
    logs = game.logs
    all_said = Left() in logs.own and Left() in logs.friends and logs.delivered == len(logs.own)
    return not (all_said or _is_cut_off(game))


def _is_cut_off(game: Game) -> bool:
    assert game.logs
    cheated = game.match.foul not in (None, Foul.KEPT_WAITING)
    return cheated or game.logs.out_of_step or game.logs.outdated


def news_of(game: Game, friend: int = FRIEND) -> FriendNews | None:
    if not (logs := game.logs):
        return None
    side, log, match = logs.side(friend), logs.by_player[friend], game.match
    return FriendNews(
        has_hidden=bool(side.seals),
        has_guessed=len(side.guesses) > len(match.boards[friend].turns) and not match.over,
        goes_on=log.count(Again()) > logs.game,
        is_behind=log.count(Again()) < logs.game,
        has_left=Left() in log and not (game.left or logs.side(ME).claim),
        was_left=game.left,
        parted=logs.parted,
        outdated=logs.outdated,
        must_confirm=_must_confirm(game),
        is_provisional=is_provisional(game),
        may_claim=bool(logs.side(ME).guesses) and not (match.over or logs.outdated),
        claimed_too=bool(side.claim and logs.side(ME).claim),
    )
