"""One hidden code with the guesses made at it, and the seats from which players guess."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ..rules import Code, Illegal, Reason, Turn, score


class Scorer(Enum):
    """Where a board's scores come from."""

    SECRET = auto()
    """A stored secret, which scores each guess at once."""
    PERSON = auto()
    EVASIVE = auto()
    REMOTE = auto()
    """The score waits for the friend on another computer."""


class Seat(NamedTuple):
    """Puts a player at a board. Both are indexes."""

    player: int
    board: int


@dataclass(frozen=True)
class Board:
    """One hidden code, and the guesses made at it."""

    scorer: Scorer = Scorer.SECRET
    secret: Code | None = None
    """For an evasive host, any one of the codes that still fit. A view may leave it out."""
    host: int | None = None
    """The player who hides the code, if it is one of them."""
    typed: bool = False
    """Whether a person, and not the computer, chooses the stored secret."""
    awaits_secret: bool = False
    turns: tuple[Turn, ...] = ()
    pending: Code | None = None
    """A guess that is waiting for its score."""
    closed: bool = False
    """Where players go one after another: whether this board's player has handed over."""
    masked: bool = False
    """In a view: the scores are real, but the guesses are stand-ins that must not be shown."""

    @property
    def cracked(self) -> bool:
        return bool(self.turns) and self.turns[-1].score.bulls == len(self.turns[-1].guess)

    @property
    def answer(self) -> Code | None:
        """The code, if it is known. One that a person kept in their head is known once cracked."""
        return self.turns[-1].guess if self.cracked else self.secret

    @property
    def ruled_out(self) -> set[int]:
        """The symbols of every guess that scored nothing."""
        return {symbol for turn in self.turns if turn.score == (0, 0) for symbol in turn.guess}

    def check_new(self, guess: Code, but_row: int | None = None) -> None:
        for row, turn in enumerate(self.turns):
            if turn.guess == guess and row != but_row:
                raise Illegal(Reason.ALREADY_PLAYED, number=row + 1)

    def wrong_scores(self, secret: Code) -> dict[int, Turn]:
        """Each row that this secret contradicts, as it should have been."""
        right = [Turn(turn.guess, score(secret, turn.guess)) for turn in self.turns]
        return {row: turn for row, turn in enumerate(right) if turn != self.turns[row]}
