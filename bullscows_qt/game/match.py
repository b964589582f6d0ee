"""A match is a list of seats; each seat puts a code-breaker at a board."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from ..rules import Code, Illegal, Reason, Rules, Turn, score
from .limits import usual_limit


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave up"
    ABANDONED = "abandoned"


@dataclass(frozen=True)
class Board:
    """One hidden code, which scores the guesses made at it."""

    secret: Code
    turns: tuple[Turn, ...] = ()

    @property
    def cracked(self) -> bool:
        return any(turn.score.bulls == len(turn.guess) for turn in self.turns)


@dataclass(frozen=True)
class Seat:
    board: int = 0


@dataclass(frozen=True)
class Match:
    rules: Rules
    limit: int | None
    seats: tuple[Seat, ...]
    boards: tuple[Board, ...]
    stopped: Outcome | None = None
    """Why the match ended early, if it did."""
    hinted_at: frozenset[int] = frozenset()
    """The moves for which a hint was taken."""

    @property
    def moves(self) -> int:
        return sum(len(board.turns) for board in self.boards)

    @property
    def seat(self) -> Seat:
        """Whose turn it is."""
        return self.seats[self.moves % len(self.seats)]

    @property
    def board(self) -> Board:
        """Where the next guess goes."""
        return self.boards[self.seat.board]

    @property
    def outcome(self) -> Outcome | None:
        if self.stopped:
            return self.stopped
        if self.board.cracked:
            return Outcome.WON
        return Outcome.LOST if len(self.board.turns) == self.limit else None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    def check(self, guess: Code) -> None:
        """Refuse a guess that may not be played now."""
        if self.over:
            raise Illegal(Reason.GAME_OVER)
        self.rules.check(guess)
        for number, turn in enumerate(self.board.turns, 1):
            if turn.guess == guess:
                raise Illegal(Reason.ALREADY_PLAYED, number=number)

    def play(self, guess: Code) -> "Match":
        self.check(guess)
        turn = Turn(guess, score(self.board.secret, guess))
        boards = list(self.boards)
        boards[self.seat.board] = replace(self.board, turns=(*self.board.turns, turn))
        return replace(self, boards=tuple(boards))

    def stop(self, why: Outcome) -> "Match":
        return self if self.over else replace(self, stopped=why)

    def hinted(self) -> "Match":
        return replace(self, hinted_at=self.hinted_at | {self.moves})

    def unplayed(self) -> "Match":
        """This match as it began."""
        boards = tuple(replace(board, turns=()) for board in self.boards)
        return replace(self, boards=boards, stopped=None, hinted_at=frozenset())


def solo(
    rules: Rules, secret: Code | None = None, limit: int | Literal["usual"] | None = "usual"
) -> Match:
    """One person against a code that the computer hides."""
    secret = secret or rules.random_code()
    rules.check(secret)
    if rules.write(secret) not in rules.secret_words:
        rules = rules.opened_up()
    return Match(
        rules, usual_limit(rules) if limit == "usual" else limit, (Seat(),), (Board(secret),)
    )
