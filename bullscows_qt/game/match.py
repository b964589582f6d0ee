"""A match is a list of seats. Each puts a code-breaker at a board, and they take turns."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from ..rules import Code, Illegal, Reason, Rules, Score, Turn, score
from ..rules.scoring import check_turn
from .board import Board, Scorer
from .players import Player
from .setup import Mode, Setup


class Outcome(StrEnum):
    WON = "won"
    """A code was cracked."""
    LOST = "lost"
    GAVE_UP = "gave up"
    ABANDONED = "abandoned"


class Step(Enum):
    """What the match is waiting for."""

    HIDE = auto()
    GUESS = auto()
    COMPUTER_GUESS = auto()
    SCORE = auto()
    COMPUTER_SCORE = auto()
    OVER = auto()


class Seat(NamedTuple):
    player: int
    board: int


@dataclass(frozen=True)
class Match:
    """One game. In a series or a party, `round` and `wins` carry on from the games before."""

    setup: Setup
    seats: tuple[Seat, ...]
    boards: tuple[Board, ...]
    round: int = 0
    wins: tuple[int, ...] = ()
    seed: int = 0
    """Fixes the computer's random choices, so that reopening does not change its mind."""
    stopped: Outcome | None = None
    """Why the match ended early, if it did."""
    hinted_at: frozenset[int] = frozenset()
    """The moves for which a hint was taken."""
    aided: bool = False
    """Whether a nudge, filled notes or the list of codes was used."""

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def limit(self) -> int | None:
        return self.setup.limit

    @property
    def mode(self) -> Mode:
        return self.setup.mode

    @property
    def assisted(self) -> bool:
        return self.aided or bool(self.hinted_at)

    @property
    def moves(self) -> int:
        return sum(len(board.turns) for board in self.boards)

    @property
    def begun(self) -> bool:
        """Whether a guess has been played, beyond any that were given."""
        return self.moves > self.setup.origin.given

    @property
    def seat(self) -> Seat:
        """Whose turn it is to guess."""
        return self.seats[self.moves % len(self.seats)]

    @property
    def player(self) -> Player:
        return self.setup.players[self.seat.player]

    @property
    def board(self) -> Board:
        """Where the next guess goes."""
        return self.boards[self.seat.board]

    @property
    def unhidden(self) -> int | None:
        """The first board that still needs a person to type its secret."""
        waiting = [i for i, board in enumerate(self.boards) if board.typed and board.secret is None]
        return min(waiting, key=lambda i: self.boards[i].host or 0, default=None)

    @property
    def outcome(self) -> Outcome | None:
        if self.stopped:
            return self.stopped
        # Every board gets the same number of turns.
        if self.moves % len(self.boards):
            return None
        if any(board.cracked for board in self.boards):
            return Outcome.WON
        return Outcome.LOST if len(self.board.turns) == self.limit else None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def step(self) -> Step:
        if self.over:
            return Step.OVER
        if self.unhidden is not None:
            return Step.HIDE
        if self.board.pending:
            return Step.SCORE if self.board.scorer is Scorer.PERSON else Step.COMPUTER_SCORE
        return Step.COMPUTER_GUESS if self.player.level else Step.GUESS

    def rules_of(self, board: int) -> Rules:
        """The rules that say which codes could be hidden there."""
        by_person = self.boards[board].typed or self.boards[board].scorer is Scorer.PERSON
        return self.rules.opened_up() if by_person else self.rules

    def guesser(self, board: int, row: int) -> int:
        """The player who made, or is to make, a guess."""
        players = [seat.player for seat in self.seats if seat.board == board]
        return players[row % len(players)]

    def hide(self, secret: Code) -> "Match":
        if (board := self.unhidden) is None:
            raise Illegal(Reason.OUT_OF_TURN)
        self.rules.check(secret)
        return self._with(board, secret=secret)

    def check(self, guess: Code) -> None:
        """Refuse a guess that may not be played now."""
        if self.step not in (Step.GUESS, Step.COMPUTER_GUESS):
            raise Illegal(Reason.GAME_OVER if self.over else Reason.OUT_OF_TURN)
        self.rules.check(guess)
        self.board.check_new(guess)

    def play(self, guess: Code) -> "Match":
        self.check(guess)
        if self.board.scorer is Scorer.SECRET and self.board.secret:
            return self._add(Turn(guess, score(self.board.secret, guess)))
        return self._with(self.seat.board, pending=guess)

    def answer(self, given: Score) -> "Match":
        """Score the guess that is waiting."""
        if not self.board.pending:
            raise Illegal(Reason.OUT_OF_TURN)
        turn = Turn(self.board.pending, given)
        check_turn(self.rules, turn)
        return self._add(turn)

    def evade(self, given: Score, survivor: Code) -> "Match":
        return self._with(self.seat.board, secret=survivor).answer(given)

    def take_back(self) -> "Match":
        """Withdraw the guess that is waiting for its score."""
        return self._with(self.seat.board, pending=None)

    def correct(self, row: int, turn: Turn | None) -> "Match":
        """Change a row that a person scored or, with None, delete it."""
        if self.board.scorer is not Scorer.PERSON:
            raise Illegal(Reason.OUT_OF_TURN)
        before, after = self.board.turns[:row], self.board.turns[row + 1 :]
        if turn:
            self.rules.check(turn.guess)
            self.board.check_new(turn.guess, row)
            check_turn(self.rules, turn)
            after = (turn,) if turn.score.bulls == self.rules.length else (turn, *after)
        return replace(
            self._with(self.seat.board, turns=before + after, pending=None), stopped=None
        )

    def wrong_scores(self, secret: Code) -> dict[int, Turn]:
        """Each row that this secret contradicts, as it should have been."""
        right = [Turn(turn.guess, score(secret, turn.guess)) for turn in self.board.turns]
        return {row: turn for row, turn in enumerate(right) if turn != self.board.turns[row]}

    def stop(self, why: Outcome) -> "Match":
        return self if self.over else replace(self, stopped=why)

    def hinted(self) -> "Match":
        return replace(self, hinted_at=self.hinted_at | {self.moves})

    def helped(self) -> "Match":
        return self if self.over else replace(self, aided=True)

    def contradicted_row(self, guess: Code) -> int | None:
        """The first row that shows that the guess cannot be the code."""
        return next(iter(self.wrong_scores(guess)), None)

    def with_origin(self, **changes: Any) -> "Match":
        return replace(
            self, setup=replace(self.setup, origin=replace(self.setup.origin, **changes))
        )

    def unplayed(self) -> "Match":
        """This match as it began."""
        given = self.setup.origin.given
        boards = tuple(replace(b, turns=b.turns[:given], pending=None) for b in self.boards)
        return replace(self, boards=boards, stopped=None, hinted_at=frozenset(), aided=False)

    def _add(self, turn: Turn) -> "Match":
        return self._with(self.seat.board, turns=(*self.board.turns, turn), pending=None)

    def _with(self, board: int, **changes: Any) -> "Match":
        boards = list(self.boards)
        boards[board] = replace(boards[board], **changes)
        return replace(self, boards=tuple(boards))
