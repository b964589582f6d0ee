"""Grades each guess while the game goes on, and keeps the grades for the ending and the review."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from bullscows_qt.game.board import Scorer
from bullscows_qt.game.way import Extra
from bullscows_qt.progress import Progress
from bullscows_qt.qt.worker import Worker
from bullscows_qt.rules import Code, Refusal, Rules, Turn

from ..controller import Controller
from ..state import Change

if TYPE_CHECKING:
    from bullscows_qt.engine.grader import Grader
    from bullscows_qt.rules.verdicts import Grade, GradedTurn

Turns = tuple[Turn, ...]

_JOB = "grade"
_MOST_KEPT = 1000
_FIRST_PICTURE_MS = 400
"""Refining waits this long, so that it does not slow the drawing of a review."""
_MOST_CODES_IN_PLAY = 1_000_000
"""A larger game is graded once it is over, so that its hints have the memory to themselves."""


class Question(NamedTuple):
    """A guess after some turns. With no guess it asks about the position alone."""

    rules: Rules
    turns: Turns
    guess: Code | None


class Reviewer(QObject):
    """Answers one question at a time, the most urgent first, and then rests.

    Each has a quick answer first. An estimate is searched again, for longer, only while a review
    is open, since that takes seconds of processor time and tens of megabytes.
    """

    graded = Signal()

    def __init__(self, parent: QObject, controller: Controller, worker: Worker) -> None:
        super().__init__(parent)
        self._controller = controller
        self._worker = worker
        self._grader: Grader | None = None
        self._answers: dict[Question, Grade | Refusal] = {}
        self._settled: set[Question] = set()
        self._in_play: list[Question] = []
        self._page: object = None
        self._on_page: list[Question] = []
        self._running: tuple[Question, bool] | None = None
        self._opening = QTimer(self, singleShot=True, interval=_FIRST_PICTURE_MS)
        self._opening.timeout.connect(self._work)
        controller.on(Change.MOVED | Change.OPENED | Change.ENDED, self._follow_game)
        self._follow_game()

    @property
    def refining(self) -> bool:
        """Whether an estimate in the open review may still change."""
        return any(question not in self._settled for question in self._on_page)

    def study(
        self, page: object, rules: Rules, turns: Turns, tried: Question | None = None
    ) -> None:
        """For an open review, and a guess that is being tried in it."""
        if page is not self._page:
            self._opening.start()
        self._page = page
        self._on_page = [*filter(None, [tried]), *_questions(rules, turns)]
        self._work()

    def stop_studying(self, page: object) -> None:
        """A page is stopped after the next is made, which may be a review too."""
        if page is self._page:
            self._page, self._on_page = None, []
            self._work()

    def grade(self, question: Question) -> "Grade | None":
        answer = self._answers.get(question)
        return None if isinstance(answer, Refusal) else answer

    def rows(self, rules: Rules, turns: Turns) -> "list[GradedTurn]":
        """As many of the first rows as are known."""
        from bullscows_qt.rules.verdicts import GradedTurn

        grades, rows = list(map(self.grade, _questions(rules, turns))), []
        for turn, grade, following in zip(turns, grades, grades[1:], strict=False):
            if not (grade and following):
                break
            rows.append(GradedTurn.of(grade, turn.score, following))
        return rows

    def refusal(self, rules: Rules, turns: Turns) -> Refusal | None:
        """Why the rows stop short, if the scores cannot all be true."""
        answers = map(self._answers.get, _questions(rules, turns))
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
                    self._in_play += _questions(*view.clues(board))
        self._work()

    def _to_do(self) -> Iterator[tuple[Question, bool]]:
        """Each open question, and whether it is to be answered quickly."""
        for questions in (self._on_page, self._in_play):
            for question in questions:
                if question not in self._answers:
                    yield question, True
                elif isinstance(self._answers[question], Refusal):
                    return  # The later positions have the same conflict.
        if self._opening.isActive():
            return
        # Late positions have few codes, and so are the likeliest to be proven soon.
        for question in sorted(self._on_page, key=lambda each: -len(each.turns)):
            if question not in self._settled:
                yield question, False

    def _work(self) -> None:
        task = next(self._to_do(), None)
        if task == self._running:
            return
        self._running = task
        if task:
            keep = partial(self._keep, *task)
            self._worker.start(_JOB, partial(self._answer, *task), keep, keep, ended=self._rest)
        else:
            self._worker.cancel(_JOB)

    def _rest(self) -> None:
        self._running = None

    def _answer(self, question: Question, quick: bool, progress: Progress) -> "Grade":
        from bullscows_qt.engine.grader import Grader

        self._grader = self._grader or Grader()
        return self._grader.grade(*question, quick, progress)

    def _keep(self, question: Question, quick: bool, answer: "Grade | Refusal") -> None:
        self._answers[question] = answer
        if not quick or isinstance(answer, Refusal) or answer.exact:
            self._settled.add(question)
        if len(self._answers) > _MOST_KEPT:
            wanted = {*self._on_page, *self._in_play}
            self._answers = {q: kept for q, kept in self._answers.items() if q in wanted}
            self._settled &= wanted
        self._work()
        self.graded.emit()


def _questions(rules: Rules, turns: Turns) -> list[Question]:
    """The last is the position that the turns lead to: work done while the player thinks."""
    played = [Question(rules, turns[:row], turn.guess) for row, turn in enumerate(turns)]
    return [*played, Question(rules, turns, None)]
