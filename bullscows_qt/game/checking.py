"""A player can ask to be warned of a guess that cannot be the code, or to have it refused."""

from ..rules import Code, Illegal, Reason, Turn
from .match import Match
from .way import Extra


class CannotBeTheCode(Illegal):
    """If the guess were the code, the `turn` in this `row` would have scored otherwise."""

    def __init__(self, guess: Code, row: int, turn: Turn) -> None:
        super().__init__(Reason.NOT_IN_THIS_GAME)
        self.guess, self.row, self.turn = guess, row, turn
        self.may_insist = False
        """Playing the same guess again will be accepted."""


def check_fits(match: Match, guess: Code) -> None:
    """Refuse a guess that an earlier score rules out, if this way of playing allows the check."""
    if match.allows(Extra.CHECKING):
        for row in match.board.wrong_scores(guess):
            raise CannotBeTheCode(guess, row, match.board.turns[row])
