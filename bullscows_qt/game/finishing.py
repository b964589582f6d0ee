"""Whoever loses a duel here may finish their code. The duel itself stays just as it ended."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ..rules import Turn
from .board import Scorer, Seat
from .match import Match, Outcome
from .moves import Move, apply_move
from .players import Location
from .series import tally


class Wish(Enum):
    """This says what the loser has chosen to do about their code."""

    NOT_YET = auto()
    PLAY_ON = auto()
    SEE_IT = auto()


def unfinished_seat(match: Match) -> Seat | None:
    """Return the seat of a person here who was beaten to it, and has a code of their own left."""
    if match.outcome is not Outcome.WON or match.conceded or len(match.boards) != 2:
        return None
    for seat in match.seats:
        board = match.boards[seat.board]
        is_here = match.players[seat.player].location is Location.HERE
        if is_here and board.host is not None and board.secret and not board.cracked:
            return seat
    return None


class Finishing(NamedTuple):
    """It is kept beside the duel, so no record, star or friend can learn of its guesses."""

    seat: Seat
    wish: Wish = Wish.NOT_YET
    turns: tuple[Turn, ...] = ()
    """These were played after the duel had ended."""

    def view_of(self, duel: Match) -> Match:
        """The code stays hidden until it is cracked or asked for."""
        if self.wish is Wish.SEE_IT:
            return duel
        shown = self.played_on(duel) if self.wish is Wish.PLAY_ON else duel
        return shown.with_board(self.seat.board, secret=None)

    def played_on(self, duel: Match) -> Match:
        """Return the duel as one that goes on, for this seat alone and with no limit."""
        turns = duel.boards[self.seat.board].turns + self.turns
        match = duel.with_board(self.seat.board, turns=turns, scorer=Scorer.SECRET, pending=None)
        return replace(match, finisher=self.seat, stopped=None, wins=tally(duel))

    def after(self, duel: Match, move: Move) -> "Finishing":
        """Raise a `Refusal` for a move that cannot be made."""
        board = apply_move(self.played_on(duel), move).board
        turns = board.turns[len(duel.boards[self.seat.board].turns) :]
        return Finishing(self.seat, Wish.SEE_IT if board.cracked else Wish.PLAY_ON, turns)
