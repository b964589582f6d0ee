"""Once the game on the board has ended and all its guesses are graded, it is judged."""

from collections.abc import Callable
from typing import NamedTuple

from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.rules.verdicts import GradedTurn

from ..broadcast import Broadcast
from ..controller import Controller
from ..state import Change
from .assessment import Assessment, assess, is_assessed
from .reviewer import Reviewer


class Judgement(NamedTuple):
    """This is what the person's own board came to."""

    match: Match
    board: int
    rows: list[GradedTurn]
    assessment: Assessment
    stars: int


def shows_judgement(match: Match) -> bool:
    """A game that was given up shows none, since one good guess is not perfect skill."""
    played = bool(match.boards[match.seat_here.board].turns)
    return match.over and is_assessed(match) and played and match.outcome is not Outcome.GAVE_UP


class Judge:
    """`now` is None until there is a judgement. It never changes after that."""

    def __init__(
        self, controller: Controller, reviewer: Reviewer, stars: Callable[[Match, Assessment], int]
    ) -> None:
        self.changed = Broadcast[()]()
        self.judged = Broadcast[Judgement]()
        """This comes once for each game that ends, and not when an ending is reopened."""
        self.now: Judgement | None = None
        self._controller = controller
        self._reviewer = reviewer
        self._stars = stars
        self._just_ended = False
        controller.changed.connect(self._follow_game)
        reviewer.graded.connect(self._judge)

    def _follow_game(self, change: Change) -> None:
        if Change.MOVED in change:
            # A duel's loser may play on before the grades are in.
            waiting = self._just_ended and Change.OPENED not in change
            self._just_ended = waiting or Change.ENDED in change
            self._judge()

    def _judge(self) -> None:
        if self._controller.awaiting_save:
            return  # The state runs ahead of what has been told.
        before, self.now = self.now, self._judgement()
        if self.now and self._just_ended:
            self._just_ended = False
            self.judged.emit(self.now)
        if self.now != before:
            self.changed.emit()

    def _judgement(self) -> Judgement | None:
        match, board = self._controller.state.view, self._controller.state.board
        if not match.over or not is_assessed(match):
            return None
        rules, turns = match.clues(board)
        if len(rows := self._reviewer.rows(rules, turns)) < len(turns):
            return None
        assessment = assess(match, board, rows)
        return Judgement(match, board, rows, assessment, self._stars(match, assessment))
