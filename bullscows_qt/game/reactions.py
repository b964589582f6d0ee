"""This module says when a rival speaks in a duel. It goes only by scores that all can see."""

from enum import Enum, auto

from ..rules import Turn
from .match import Match
from .players import Level
from .way import Cast


class Moment(Enum):
    """A rival remarks on these moments of a duel."""

    START = auto()
    PERSON_IS_CLOSE = auto()
    PERSON_NEEDS_ONE = auto()
    PERSON_MISSED = auto()
    RIVAL_IS_CLOSE = auto()
    RIVAL_NEEDS_ONE = auto()
    RIVAL_MISSED = auto()
    PERSON_WON = auto()
    DRAWN = auto()
    RIVAL_WON = auto()


def rival_in(match: Match) -> Level | None:
    """Return the computer's level, if this is a duel with it."""
    if match.way.cast is not Cast.PERSON_AND_COMPUTER:
        return None
    return next(player.level for player in match.players if player.level)


def moment_in(match: Match) -> Moment | None:
    """A remark on a score lasts until that side guesses again, and is made once in a game."""
    if match.over:
        if not match.winners:
            return Moment.DRAWN
        by_rival = match.players[match.winners[0]].is_computer
        return Moment.RIVAL_WON if by_rival else Moment.PERSON_WON
    if match.finisher:
        return Moment.RIVAL_WON
    if not match.boards[match.seat_here.board].turns:
        return Moment.START
    for seat in sorted(match.seats, key=lambda seat: seat != match.seat_at(match.moves - 1)):
        by_rival = match.players[seat.player].is_computer
        moments = [_of_score(turn, by_rival) for turn in match.boards[seat.board].turns]
        if moments and moments[-1] and moments.count(moments[-1]) == 1:
            return moments[-1]
    return None


def _of_score(turn: Turn, by_rival: bool) -> Moment | None:
    length, found = len(turn.guess), sum(turn.score)
    if turn.score.bulls == length - 1 > 1:
        return Moment.RIVAL_NEEDS_ONE if by_rival else Moment.PERSON_NEEDS_ONE
    if found == length or found + turn.score.bulls > length:
        return Moment.RIVAL_IS_CLOSE if by_rival else Moment.PERSON_IS_CLOSE
    if not found:
        return Moment.RIVAL_MISSED if by_rival else Moment.PERSON_MISSED
    return None
