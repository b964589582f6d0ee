"""A board holds one hidden code with the guesses made at it, and players guess from seats."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ..rules import Code, Illegal, Reason, Turn


class Scorer(Enum):
    """This says where a board's scores come from."""

    SECRET = auto()
    """A stored secret scores each guess at once."""
    PERSON = auto()
    EVASIVE = auto()
    REMOTE = auto()
    """The score waits for a friend on another computer."""


class Seat(NamedTuple):
    """A seat puts a player at a board. Both are indexes."""

    player: int
    board: int


@dataclass(frozen=True)
class Board:
    """This is one hidden code, with the guesses made at it."""

    scorer: Scorer = Scorer.SECRET
    secret: Code | None = None
    """An evasive host has any one of the codes that still fit here. A view may leave it out."""
    host: int | None = None
    """This player hides the code. It is None if no player does."""
    typed: bool = False
    """This is true if a person, and not the computer, chooses the stored secret."""
    awaits_secret: bool = False
    turns: tuple[Turn, ...] = ()
    pending: Code | None = None
    """This guess is waiting for its score."""
    closed: bool = False
    """This is true once the board's player has handed over to the next."""
    masked: bool = False
    """This is true in a view whose scores are real, but whose guesses are stand-ins."""

    @property
    def cracked(self) -> bool:
        return bool(self.turns) and self.turns[-1].score.bulls == len(self.turns[-1].guess)

    @property
    def answer(self) -> Code | None:
        """This is the code, if it is known. One kept in a person's head is known once cracked."""
        return self.turns[-1].guess if self.cracked else self.secret

    @property
    def ruled_out(self) -> set[int]:
        """These are the symbols of every guess that scored nothing."""
        return {symbol for turn in self.turns if turn.score == (0, 0) for symbol in turn.guess}

    def check_new(self, guess: Code, but_row: int | None = None) -> None:
        for row, turn in enumerate(self.turns):
            if turn.guess == guess and row != but_row:
                raise Illegal(Reason.ALREADY_PLAYED, number=row + 1)

    def wrong_scores(self, secret: Code) -> dict[int, Turn]:
        """Return each row that this secret contradicts, as it should have been."""
        right = [Turn(turn.guess, turn.score_from(secret)) for turn in self.turns]
        return {row: turn for row, turn in enumerate(right) if turn != self.turns[row]}
