"""Some lessons are a round of questions."""

import time

from bullscows_qt.engine.grader import Grader
from bullscows_qt.engine.reasoning.steps import Pattern
from bullscows_qt.play.play import Play
from bullscows_qt.progress import Progress, unwatched
from bullscows_qt.rules import Rules, score

from ..coach.questions import (
    MarkQuestion,
    PickQuestion,
    Question,
    ScoreQuestion,
    is_good,
    to_guess,
    to_mark,
    to_solve,
)
from ..puzzles.record import TrainingRecord
from .lessons import MOST_STARS, Activity, Lesson
from .positions import Setting, settings_of
from .record import JourneyRecord


class LessonRun:
    """Stars go to right answers in a row, which guessing seldom gives."""

    def __init__(self, play: Play, lesson: Lesson) -> None:
        self.in_a_row = self.best = 0
        self._play, self._lesson = play, lesson
        self._rules = lesson.rules(play.data.language)
        self._settings = settings_of(lesson, self._rules)
        kept = play.preferences.now.next_questions.get(lesson.id)
        self._asked = kept if isinstance(kept, int) else 0

    @property
    def is_done(self) -> bool:
        return self.in_a_row == MOST_STARS

    def question(self, progress: Progress = unwatched) -> Question:
        """Set the next one. This needs the engine, so a front calls it on a worker."""
        setting = self._settings[self._asked % len(self._settings)]
        question = set_question(self._lesson, self._rules, setting, progress)
        assert question, "resources/journey.json is out of date"
        return question

    def count(self, question: Question, right: bool) -> None:
        data, preferences = self._play.data, self._play.preferences
        self._asked = (self._asked + 1) % len(self._settings)
        # Otherwise reopening the step would ask the question whose answer is on show.
        following = preferences.now.next_questions | {self._lesson.id: self._asked}
        preferences.remember(next_questions=following)
        self.in_a_row = self.in_a_row + 1 if right else 0
        self.best = max(self.best, self.in_a_row)
        data.record(JourneyRecord).award(self._lesson.id, self.best)
        if isinstance(question, MarkQuestion):
            tried = {question.step.technique: right}
            data.record(TrainingRecord).count_techniques(time.time(), tried)


def set_question(
    lesson: Lesson, rules: Rules, setting: Setting, progress: Progress = unwatched
) -> Question | None:
    """Return None if the position does not suit the lesson. The shipped ones all suit theirs."""
    turns, codes = setting
    match lesson.activity:
        case Activity.SCORE:
            secret, guess = codes
            bulls_only = lesson.needs == "bulls"
            return ScoreQuestion(rules, turns, score(secret, guess), secret, guess, bulls_only)
        case Activity.MARK if lesson.asks:
            return to_mark(rules, turns, Pattern[lesson.needs], *lesson.asks.value, progress)
        case Activity.PICK_CODE:
            fitting = [c for c in codes if all(score(c, g) == given for g, given in turns)]
            return PickQuestion(rules, turns, fitting[0], codes, {}) if len(fitting) == 1 else None
        case Activity.PICK_GUESS:
            grader = Grader()
            grades = {code: grader.grade(rules, turns, code, False, progress) for code in codes}
            good = [code for code in codes if is_good(grades[code])]
            return PickQuestion(rules, turns, good[0], codes, grades) if len(good) == 1 else None
        case Activity.SOLVE:
            return to_solve(rules.opened_up(), turns, progress)
    return to_guess(rules, turns, progress)
