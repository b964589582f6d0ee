"""This page asks the player's own slips that are due, one after another."""

import random
from functools import partial

from bullscows_qt import today
from bullscows_qt.features.coach.exercise_wording import code_on_one_line
from bullscows_qt.features.coach.qt.exercise_page import ExercisePage
from bullscows_qt.features.coach.questions import Question
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.kit.widgets import Card, Label
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr, tr_n

from ..record import TrainingRecord
from ..retries import disguised, question_about


class SlipsPage(ExercisePage):
    """Each is asked once a visit, and then says when it will come back."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Your own slips"))
        self._record = shell.play.data.record(TrainingRecord)
        self._waiting = self._record.slips_due(today.now().date())
        self.status = Label(tone="muted", centred=True, focusable=True)
        self.side.insertWidget(1, Card(self.status, margin=12))
        if self._waiting:
            self.go_on()

    def go_on(self) -> None:
        if not self._waiting:
            self.left.emit()
            return
        slip = disguised(self._waiting[0], random.Random())
        text = tr("In one of your games you played {guess} next. Can you find a better guess?")
        if not slip.rules.words:
            text = paragraph(text, tr("The symbols are swapped round, so the code is a new one."))
        self.status.setText(tr_n("{n} slip to go.", "{n} slips to go.", len(self._waiting)))
        idea = text.format(guess=code_on_one_line(slip.rules, slip.guess))
        self.ask(partial(question_about, slip), tr("A second chance"), idea)

    def record_answer(self, question: Question, right: bool) -> tuple[str, str]:
        day = today.now().date()
        slip = self._waiting.pop(0).answered(right, day)
        self._record.keep_slip(slip)
        self.play_sound(Sound.BULL if right else Sound.COW)
        status = tr("You have learnt this one.")
        if slip.due:
            days = (slip.due - day).days
            status = tr_n("It comes back in {n} day.", "It comes back in {n} days.", days)
        self.status.setText(status)
        heading = tr("Right!") if right else tr("Not quite.")
        return heading, tr("Next slip") if self._waiting else tr("Done")
