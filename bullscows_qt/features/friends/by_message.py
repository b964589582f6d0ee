"""This module turns a challenge or a reply into a match, and a match into one of those."""

from dataclasses import replace

from bullscows_qt.game.game import Game
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.match import Match, Phase
from bullscows_qt.game.moves import GiveUp, Guess, HandOver, TakeHelp, apply_move
from bullscows_qt.game.players import Player
from bullscows_qt.game.setup import Origin, Setup
from bullscows_qt.game.starting import arrange, solo
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import CHALLENGE, SCORE_TO_BEAT
from bullscows_qt.play.flow import Flow
from bullscows_qt.rules import Code, Malformed, Reason, Refusal
from bullscows_qt.text.language import tr
from bullscows_qt.word_lists.lists import ListSource

from .links import Attempt, Link
from .terms import far_apart

SENDER, REPLIER = 0, 1


def challenge(game: Match, name: str) -> Link:
    """Make a link of a solo game that the sender has finished, or whose code they chose."""
    guesses = tuple(turn.guess for turn in game.board.turns) if game.over else None
    return Link(code_played(game), Attempt(name, guesses, bool(game.helps)))


def reply(match: Match, name: str, in_return: Code | None = None) -> Link:
    returned = game_id(solo(match.rules.opened_up(), in_return, match.limit)) if in_return else ""
    origin = match.setup.origin
    return Link(
        code_played(match),
        _attempt(match, SENDER)._replace(name=""),  # What they are called here stays here.
        match.boards[0].secret if origin.carried_over else None,
        _attempt(match, REPLIER)._replace(name=name),
        origin.replayed,
        returned,
    )


def match_of(link: Link, own_name: str) -> Match:
    """Return a challenge ready to play, or a reply as a finished match."""
    sender, replier, game = link.sender, link.replier, link.game
    me, friend = far_apart(own_name, (replier or sender).name or tr("Your friend"))
    played = sender.guesses is not None
    origin = Origin(
        in_return=link.in_return,
        carried_over=played and link.senders_code is not None,
        replayed=link.replayed,
    )
    players: tuple[Player, ...] = (me, friend) if replier else (friend, me)
    way = SCORE_TO_BEAT if played else CHALLENGE
    match = arrange(Setup(game.rules, game.limit, way, players, origin=origin))
    boards = [replace(board, secret=game.board.secret) for board in match.boards]
    if origin.carried_over:
        boards[0] = replace(boards[0], secret=link.senders_code)
    match = replace(match, boards=tuple(boards))
    try:
        for attempt in (sender, replier):
            if attempt and attempt.guesses is not None:
                match = _played(match, attempt)
    except Refusal as refusal:
        raise Malformed(Reason.DAMAGED_MESSAGE) from refusal
    return match


def challenge_in_return(match: Match, lists: ListSource) -> Match:
    """Return the game that a reply sends back. A code that was set and answered makes it a duel."""
    game, friend = open_id(match.setup.origin.in_return, lists), _attempt(match, REPLIER)
    if match.way is CHALLENGE and (game.rules, game.limit) == (match.rules, match.limit):
        link = Link(game, friend, match.board.secret)
    else:
        link = Link(game, Attempt(friend.name))
    return match_of(link, match.players[SENDER].name)


def _challenge_in(match: Match) -> Match:
    """Return the match as it was before the replier's first guess."""
    boards = (*match.boards[:-1], replace(match.boards[-1], turns=(), closed=False))
    helps = frozenset(taken for taken in match.helps if taken.player == SENDER)
    return replace(match, boards=boards, helps=helps)


def code_played(match: Match) -> Match:
    """Return the last board's code, as a solo game."""
    return solo(match.rules, match.boards[-1].secret, match.limit)


def _attempt(match: Match, player: int) -> Attempt:
    boards = [match.boards[seat.board] for seat in match.seats if seat.player == player]
    guesses = tuple(turn.guess for turn in boards[0].turns) if boards else None
    return Attempt(match.players[player].name, guesses, match.was_helped(player))


def _played(match: Match, attempt: Attempt) -> Match:
    if attempt.helped:
        match = apply_move(match, TakeHelp(Help.NUDGE))
    for guess in attempt.guesses or ():
        match = apply_move(match, Guess(guess))
    if match.over:
        return match
    return apply_move(match, HandOver() if match.phase is Phase.HAND_OVER else GiveUp())


def open_link(flow: Flow, lists: ListSource, link: Link, own_name: str) -> None:
    """Put a challenge or a reply on the board."""
    match, name = match_of(link, own_name), (link.replier or link.sender).name
    # What the player has just copied is easily pasted back by mistake.
    if name == own_name and (name or link.replier) and flow.is_known(match):
        raise Refusal(Reason.OWN_REPLY if link.replier else Reason.OWN_CHALLENGE)
    if link.replier:
        show_reply(flow, lists, match)
    else:
        start_challenge(flow, match)


def start_challenge(flow: Flow, match: Match) -> None:
    """A challenge that is in progress carries on. One whose code is known is a replay."""
    alike = (game for game in flow.unfinished if game.match.way is match.way)
    begun = next((game for game in alike if _challenge_in(game.match) == match), None)
    fresh = match.with_origin(shared=True, replayed=flow.is_known(match))
    flow.put_on_board(begun or Game.new(fresh))


def show_reply(flow: Flow, lists: ListSource, match: Match) -> None:
    """A reply counts once, and only if its code went out from here. A code in return is kept."""
    counts = flow.is_known(code_played(match)) and not flow.is_known(match)
    if counts and match.setup.origin.in_return:
        start_challenge(flow, challenge_in_return(match, lists))
    replayed = match.setup.origin.replayed or not counts
    flow.put_on_board(Game.new(match.with_origin(shared=True, replayed=replayed)))
