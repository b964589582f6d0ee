"""Each guess is graded while the game goes on, and kept for the ending and the review."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.board import Scorer
from bullscows_qt.game.way import Extra
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Code, Refusal, Rules, Turn
from bullscows_qt.rules.known_words import with_known_words
from bullscows_qt.rules.verdicts import Grade, GradedTurn

from ..broadcast import Broadcast
from ..controller import Controller
from ..state import Change
from ..worker import Worker

if TYPE_CHECKING:
    from bullscows_qt.engine import grader
else:
    grader = OnFirstUse("bullscows_qt.engine.grader")

Turns = tuple[Turn, ...]

_JOB = "grade"
_MOST_KEPT = 1000
_MOST_CODES_IN_PLAY = 1_000_000
"""A larger game is graded once it is over, so that its hints have the memory to themselves."""


class ToGrade(NamedTuple):
    """This is a guess after some turns. With no guess, the position alone is graded."""

    rules: Rules
    turns: Turns
    guess: Code | None


class Reviewer:
    """It grades one guess at a time, the most urgent first, and then rests. A grade is final."""

    def __init__(self, controller: Controller, worker: Worker) -> None:
        self.graded = Broadcast[()]()
        self._controller = controller
        self._worker = worker
        self._grader: grader.Grader | None = None
        self._answers: dict[ToGrade, Grade | Refusal] = {}
        self._in_play: list[ToGrade] = []
        self._page: object = None
        self._on_page: list[ToGrade] = []
        self._running: ToGrade | None = None
        controller.on(Change.MOVED | Change.OPENED | Change.ENDED, self._follow_game)
        self._follow_game()

    def study(self, page: object, rules: Rules, turns: Turns, tried: ToGrade | None = None) -> None:
        """Grade the turns of an open review, and a guess that is being tried in it."""
        self._page = page
        self._on_page = [*filter(None, [tried]), *_to_grade(rules, turns)]
        self._work()

    def stop_studying(self, page: object) -> None:
        """A page is stopped after the next is made, which may be a review too."""
        if page is self._page:
            self._page, self._on_page = None, []
            self._work()

    def grade(self, guess: ToGrade) -> Grade | None:
        answer = self._answers.get(guess)
        return None if isinstance(answer, Refusal) else answer

    def rows(self, rules: Rules, turns: Turns) -> list[GradedTurn]:
        """Give as many of the first rows as are known."""
        grades, rows = list(map(self.grade, _to_grade(rules, turns))), []
        for turn, grade, following in zip(turns, grades, grades[1:], strict=False):
            if not (grade and following):
                break
            rows.append(GradedTurn.of(grade, turn.score, following))
        return rows

    def refusal(self, rules: Rules, turns: Turns) -> Refusal | None:
        """Say why the rows stop short, if the scores cannot all be true."""
        answers = map(self._answers.get, _to_grade(rules, turns))
        return next((answer for answer in answers if isinstance(answer, Refusal)), None)

    def _follow_game(self) -> None:
        state = self._controller.state
        view, self._in_play = state.view, []
        if view.allows(Extra.REVIEW):
            for board in dict.fromkeys([state.board, *state.boards_on_show]):
                # Scores that a person gives may yet be corrected.
                trusted = (
                    view.boards[board].scorer is not Scorer.PERSON and not view.boards[board].masked
                )
                if view.over or (trusted and view.rules.count <= _MOST_CODES_IN_PLAY):
                    self._in_play += _to_grade(*view.clues(board))
        self._work()

    def _to_do(self) -> ToGrade | None:
        for guess in (*self._on_page, *self._in_play):
            if guess not in self._answers:
                return guess
            if isinstance(self._answers[guess], Refusal):
                break  # The later positions have the same conflict.
        return None

    def _work(self) -> None:
        task = self._to_do()
        if task == self._running:
            return
        self._running = task
        if task:
            keep = partial(self._keep, task)
            self._worker.start(_JOB, partial(self._answer, task), keep, keep, ended=self._rest)
        else:
            self._worker.cancel(_JOB)

    def _rest(self) -> None:
        self._running = None

    def _answer(self, guess: ToGrade, progress: Progress) -> Grade:
        self._grader = self._grader or grader.Grader()
        return self._grader.grade(*guess, progress=progress)

    def _keep(self, guess: ToGrade, answer: Grade | Refusal) -> None:
        self._answers[guess] = answer
        if len(self._answers) > _MOST_KEPT:
            wanted = {*self._on_page, *self._in_play}
            self._answers = {q: kept for q, kept in self._answers.items() if q in wanted}
        self._work()
        self.graded.emit()


def _to_grade(rules: Rules, turns: Turns) -> list[ToGrade]:
    """The last is the position that the turns lead to: work done while the player thinks."""
    rules = with_known_words(rules, turns)
    played = [ToGrade(rules, turns[:row], turn.guess) for row, turn in enumerate(turns)]
    return [*played, ToGrade(rules, turns, None)]
