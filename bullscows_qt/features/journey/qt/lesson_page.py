"""A lesson that is a round of questions."""

import time
from collections.abc import Callable
from functools import partial

from bullscows_qt.features.coach.qt.exercise_page import ExercisePage
from bullscows_qt.features.coach.questions import MarkQuestion, Question, set_question
from bullscows_qt.features.puzzles.learning import LearningRecord
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.progress import Progress
from bullscows_qt.qt.kit.celebration import Animals, Stars
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.kit.widgets import Button, Card, Label, row
from bullscows_qt.qt.worker import Worker
from bullscows_qt.rules import Rules
from bullscows_qt.text.language import tr, tr_n

from ..journey_wording import lesson_words, step_heading
from ..lessons import MOST_STARS, Lesson
from ..positions import Setting, settings_of


class LessonPage(ExercisePage):
    """Stars go to right answers in a row, which guessing seldom gives. None is ever taken back."""

    def __init__(
        self,
        lesson: Lesson,
        rules: Rules,
        record: LearningRecord,
        preferences: Preferences,
        worker: Worker,
        play_sound: Callable[[Sound], None],
    ) -> None:
        self._title, self._idea = lesson_words(lesson)
        super().__init__(f"{step_heading(lesson)} · {self._title}", worker, play_sound)
        self._lesson, self._rules, self._record = lesson, rules, record
        self._settings = settings_of(lesson, rules)
        self._preferences = preferences
        kept = preferences.now.next_questions.get(lesson.id)
        self._asked = kept if isinstance(kept, int) else 0
        self._in_a_row = self._best = 0
        self.animals, self.stars = Animals(), Stars()
        self._how = Label(tone="muted", centred=True, focusable=True)
        self.skip = Button("", self.finished.emit, "link")
        parts = (self.animals, self.stars, self._how, row(1, self.skip, 1))
        self.side.insertWidget(1, Card(*parts, margin=12))
        self._show_progress()
        self.go_on()

    def go_on(self) -> None:
        if self._in_a_row == MOST_STARS:
            self.finished.emit()
            return
        setting = self._settings[self._asked % len(self._settings)]
        self.ask(partial(_question, self._lesson, self._rules, setting), self._title, self._idea)

    def count(self, question: Question, right: bool) -> tuple[str, str]:
        self._asked = (self._asked + 1) % len(self._settings)
        # Or reopening the step would ask the question whose answer is on show.
        following = self._preferences.now.next_questions | {self._lesson.id: self._asked}
        self._preferences.remember(next_questions=following)
        self._in_a_row = self._in_a_row + 1 if right else 0
        self._best = max(self._best, self._in_a_row)
        self._record.award(self._lesson.id, self._best)
        if isinstance(question, MarkQuestion):
            self._record.count_techniques(time.time(), {question.step.technique: right})
        self._show_progress()
        if self._in_a_row == MOST_STARS:
            self.play_sound(Sound.WIN)
            self.animals.react(True)
            return tr("Right! Three stars."), tr("Next step")
        self.play_sound(Sound.BULL if right else Sound.COW)
        return (
            (tr("Right!"), tr("Next question")) if right else (tr("Not quite."), tr("Try another"))
        )

    def _show_progress(self) -> None:
        done = self._in_a_row == MOST_STARS
        if self.stars.earned != self._best:
            self.stars.show_stars(self._best)
        text = tr_n(
            "{n} more right in a row for three stars.",
            "{n} more right in a row for three stars.",
            MOST_STARS - self._in_a_row,
        )
        if not self._in_a_row:
            text = tr("Get three right in a row for three stars.")
        self._how.setText(tr("You have learnt this one.") if done else text)
        self.animals.setVisible(done)
        self.skip.setText(tr("Next step ›") if self._best else tr("Skip this step ›"))
        self.skip.setVisible(not done)


def _question(lesson: Lesson, rules: Rules, setting: Setting, progress: Progress) -> Question:
    question = set_question(lesson, rules, setting, progress)
    assert question, "resources/journey.json is out of date"
    return question
