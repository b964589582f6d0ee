"""This page asks a lesson's round of questions."""

from collections.abc import Callable
from functools import partial

from bullscows_qt.engine.reasoning.steps import Technique
from bullscows_qt.features.coach.qt.exercise_page import ExercisePage
from bullscows_qt.features.coach.questions import Question
from bullscows_qt.qt.kit.animals import Animal
from bullscows_qt.qt.kit.celebration import Animals, Stars
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.kit.widgets import Button, Card, Label, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr, tr_n

from ..journey_wording import lesson_words, step_heading
from ..lesson_run import PRACTICE, LessonRun
from ..lessons import MOST_STARS, Lesson
from ..occasion import Journey


class LessonPage(ExercisePage):
    """Beside the coach, it shows the stars that this visit has earned."""

    def __init__(self, shell: Shell, lesson: Lesson, aim: Technique | None = None) -> None:
        """With an `aim` it is practice, and leads back to where the player came from."""
        self._title, self._idea = lesson_words(lesson)
        heading, section = (tr("Practice"), "") if aim else (step_heading(lesson), "journey")
        super().__init__(shell, f"{heading} · {self._title}", section)
        self._run, self._is_practice = LessonRun(shell.play, lesson, aim), aim is not None
        go_on = partial(shell.play.part(Journey).go_on_from, lesson)
        self._finish = self.back.click if aim else go_on
        self._before_cows = lesson.needs == "bulls"
        if self._before_cows:
            self.coach.speaker = Animal.BULL
        self.animals, self.stars = Animals(), Stars()
        self._how = Label(tone="muted", centred=True, focusable=True)
        self.skip = Button("", self._finish, "link")
        parts = (self.animals, self.stars, self._how, row(1, self.skip, 1))
        self.side.insertWidget(1, Card(*parts, margin=12))
        self._show_progress()
        self.go_on()

    def go_on(self) -> None:
        if self._run.is_done:
            self._finish()
        else:
            self.ask(self._run.question, self._title, self._idea)

    def record_answer(self, question: Question, right: bool) -> tuple[str, str]:
        self._run.record_answer(question, right)
        self._show_progress()
        if self._run.is_done:
            self.play_sound(Sound.WIN)
            self.animals.react(True, Animal.HAPPY_BULL if self._before_cows else None)
            return tr("Right! Three stars."), tr("Done") if self._is_practice else tr("Next step")
        self.play_sound(Sound.BULL if right else Sound.COW)
        if right:
            return tr("Right!"), tr("Next question")
        return tr("Not quite."), tr("Try another")

    def _show_progress(self) -> None:
        done = self._run.is_done
        if self.stars.earned != self._run.best:
            self.stars.show_stars(self._run.best)
        text = tr_n(
            "{n} more right in a row for three stars.",
            "{n} more right in a row for three stars.",
            MOST_STARS - self._run.in_a_row,
        )
        if not self._run.in_a_row:
            text = tr("Get three right in a row for three stars.")
        self._how.setText(tr("You have learnt this one.") if done else text)
        self.animals.setVisible(done)
        self.skip.setText(tr("Skip the rest ›") if self._run.best else tr("Skip this step ›"))
        self.skip.setVisible(not (done or self._is_practice))


def practise(shell: Shell, technique: str, go_back: Callable[[], None]) -> None:
    aim = Technique(technique)
    page = LessonPage(shell, PRACTICE[aim], aim)
    page.go_back = go_back
    shell.show(page)
