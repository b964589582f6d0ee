"""Some lessons are a round of questions."""

import time

from bullscows_qt.engine.grader import Grader
from bullscows_qt.engine.reasoning.steps import Pattern, Technique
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
from .lessons import BY_ID, MOST_STARS, Activity, Lesson
from .positions import StoredQuestion, stored_questions
from .record import JourneyRecord

PRACTICE = {
    Technique.NOTHING: BY_ID["nothing"],
    Technique.NO_BULLS: BY_ID["no-bulls"],
    Technique.ALL_FOUND: BY_ID["all-found"],
    Technique.USED_UP: BY_ID["used-up"],
    Technique.WHAT_IS_LEFT: BY_ID["what-is-left"],
    Technique.LAST_PLACE: BY_ID["last-place"],
    Technique.LAST_SYMBOL: BY_ID["last-symbol"],
    Technique.NO_PLACE: BY_ID["no-place"],
    Technique.NO_MORE_COWS: BY_ID["no-cows"],
    Technique.REPEATS: BY_ID["count-repeats"],
    Technique.COUNT_UP: BY_ID["count-up"],
    Technique.COMPARE: BY_ID["change-one"],
    Technique.GROUPS: BY_ID["one-of-these"],
    Technique.SUPPOSE: BY_ID["what-if"],
    Technique.WORD_LIST: BY_ID["real-words"],
    Technique.EVERY_CODE: BY_ID["check-every-row"],
}
"""Each technique is practised by the questions of this lesson."""


class LessonRun:
    """Stars go to right answers in a row, which guessing seldom gives."""

    def __init__(self, play: Play, lesson: Lesson, aim: Technique | None = None) -> None:
        """The `aim` is the technique that the player came to practise."""
        self.in_a_row = self.best = 0
        self._play, self._lesson, self._aim = play, lesson, aim
        self._rules = lesson.rules(play.data.language)
        self._questions = stored_questions(lesson, self._rules)
        kept = play.preferences.now.next_questions.get(lesson.id)
        self._asked = kept if isinstance(kept, int) else 0

    @property
    def is_done(self) -> bool:
        return self.in_a_row == MOST_STARS

    def question(self, progress: Progress = unwatched) -> Question:
        """Set the next one. This needs the engine, so a front calls it on a worker."""
        stored = self._questions[self._asked % len(self._questions)]
        question = set_question(self._lesson, self._rules, stored, progress)
        assert question, "resources/journey.json is out of date"
        return question

    def record_answer(self, question: Question, right: bool) -> None:
        data, preferences = self._play.data, self._play.preferences
        self._asked = (self._asked + 1) % len(self._questions)
        # Otherwise reopening the step would ask the question whose answer is on show.
        following = preferences.now.next_questions | {self._lesson.id: self._asked}
        preferences.remember(next_questions=following)
        self.in_a_row = self.in_a_row + 1 if right else 0
        self.best = max(self.best, self.in_a_row)
        data.record(JourneyRecord).award(self._lesson.id, self.best)
        technique = question.step.technique if isinstance(question, MarkQuestion) else self._aim
        if technique:
            data.record(TrainingRecord).count_techniques(time.time(), {technique: right})


def set_question(
    lesson: Lesson, rules: Rules, stored: StoredQuestion, progress: Progress = unwatched
) -> Question | None:
    """Return None if the position does not suit the lesson. The shipped ones all suit theirs."""
    turns, codes = stored
    match lesson.activity:
        case Activity.SCORE:
            secret, guess = codes
            bulls_only = lesson.needs == "bulls"
            return ScoreQuestion(rules, turns, score(secret, guess), secret, guess, bulls_only)
        case Activity.MARK if lesson.asks:
            return to_mark(rules, turns, Pattern[lesson.needs], *lesson.asks.value, progress)
        case Activity.PICK_CODE:
            fitting = [c for c in codes if all(turn.fits(c) for turn in turns)]
            return PickQuestion(rules, turns, fitting[0], codes, {}) if len(fitting) == 1 else None
        case Activity.PICK_GUESS:
            grader = Grader()
            grades = {code: grader.grade(rules, turns, code, False, progress) for code in codes}
            good = [code for code in codes if is_good(grades[code])]
            return PickQuestion(rules, turns, good[0], codes, grades) if len(good) == 1 else None
        case Activity.SOLVE:
            return to_solve(rules.opened_up(), turns, progress)
    return to_guess(rules, turns, progress)
