"""One hidden code, and the guesses made at it."""

from dataclasses import dataclass
from enum import Enum, auto

from ..rules import Code, Illegal, Reason, Turn


class Scorer(Enum):
    SECRET = auto()
    """A stored secret, which scores each guess at once."""
    PERSON = auto()
    EVASIVE = auto()


@dataclass(frozen=True)
class Board:
    scorer: Scorer = Scorer.SECRET
    secret: Code | None = None
    """For an evasive host, any one of the codes that still fit."""
    host: int | None = None
    """The player who hides the code, if it is one of them."""
    typed: bool = False
    """Whether a person, and not the computer, chooses the stored secret."""
    turns: tuple[Turn, ...] = ()
    pending: Code | None = None
    """A guess that is waiting for its score."""

    @property
    def cracked(self) -> bool:
        return bool(self.turns) and self.turns[-1].score.bulls == len(self.turns[-1].guess)

    def check_new(self, guess: Code, but_row: int | None = None) -> None:
        for row, turn in enumerate(self.turns):
            if turn.guess == guess and row != but_row:
                raise Illegal(Reason.ALREADY_PLAYED, number=row + 1)
