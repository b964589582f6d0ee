"""How a duel stands for the side that is to guess, from the scores alone."""

from typing import NamedTuple

from ..game.match import Match
from ..rules import Rules, Turn


class Chase(NamedTuple):
    """All that the computer is told about the other board. It holds no secret."""

    rules: Rules
    turns: tuple[Turn, ...]
    spare: int
    """The guesses that this side has before the round of the other's next one."""
    left: int | None
    """The guesses that this side has before its limit."""

    @classmethod
    def of(cls, match: Match) -> "Chase | None":
        """None unless two sides take turns at a board each."""
        if len(match.boards) != 2 or match.one_after_another:
            return None
        own, other = match.seat.board, 1 - match.seat.board

        def rounds_played(board: int) -> int:
            return len(match.boards[board].turns) - match.head_start_at(board)

        # The other side's head start is always played out before this side's first guess.
        spare, limit = rounds_played(other) - rounds_played(own), match.limit_at(own)
        return cls(*match.clues(other), spare, limit and limit - len(match.board.turns))

    @property
    def other_has_finished(self) -> bool:
        return bool(self.turns) and self.turns[-1].score.bulls == self.rules.length
