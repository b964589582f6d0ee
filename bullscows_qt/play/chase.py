"""The computer judges how a duel stands from the scores alone."""

from typing import NamedTuple

from ..game.match import Match
from ..rules import Rules, Turn


class Chase(NamedTuple):
    """The computer is told only this about the other board. It holds no secret."""

    rules: Rules
    turns: tuple[Turn, ...]
    spare: int
    """This side has so many guesses before the round of the other's next one."""
    left: int | None
    """This side has so many guesses before its limit."""

    @classmethod
    def of(cls, match: Match) -> "Chase | None":
        """Return None unless the side to guess has just one other board to beat."""
        own = match.seat.board
        others = [board for board in range(len(match.boards)) if board != own]
        if len(others) != 1 or match.one_after_another:
            return None
        (other,) = others

        def rounds_played(board: int) -> int:
            return len(match.boards[board].turns) - match.head_start_at(board)

        # The other side's head start is always played out before this side's first guess.
        spare, limit = rounds_played(other) - rounds_played(own), match.limit_at(own)
        return cls(*match.clues(other), spare, limit and limit - len(match.board.turns))

    @property
    def other_has_finished(self) -> bool:
        return bool(self.turns) and self.turns[-1].score.bulls == self.rules.length
