"""An exercise is a run of questions, with the coach beside the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from bullscows_qt.progress import Progress
from bullscows_qt.qt.board.advice_card import AdviceCard
from bullscows_qt.qt.kit.go_on_button import GoOnButton
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, column, row, scrolling
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr

from ..exercise_wording import Reply, reply_to
from ..questions import Question
from ..step_wording import card
from .answer_pads import CodeAnswer
from .question_board import QuestionBoard


class ExercisePage(Page):
    """A subclass sets each question with `ask`, and hears of each answer in `record_answer`."""

    def __init__(self, shell: Shell, title: str, section: str = "") -> None:
        super().__init__(title, section, back=True)
        self._worker = shell.play.workers.pages
        self.play_sound = shell.sounds.play
        self.current: QuestionBoard | None = None
        self.reply: Reply | None = None
        self._heading = ""
        self.coach = AdviceCard(text_scale=1.12)
        self.show_me = Button(tr("Show me"), partial(self._judge, None))
        self.delete = Button(tr("Delete"), self._delete)
        self.main = GoOnButton(self._press_main)
        self._board_place = column()
        buttons = row(self.show_me, 1, self.delete, self.main, spacing=6)
        self.side = column(self.coach, 1, spacing=GAP)
        table = Card((self._board_place, 1), buttons, margin=12)
        self.body.addLayout(row((table, 16), (scrolling(self.side), 9), spacing=GAP), 1)
        self.delete.hide()
        self.main.setText(tr("Check"))
        # It holds the focus while a question is set, so that early keys press no button.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.first = self

    def record_answer(self, question: Question, right: bool) -> tuple[str, str]:
        """Return the coach's heading and the main button's text."""
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def ask(self, work: Callable[[Progress], Question], title: str, idea: str) -> None:
        self.run(self._worker, work, partial(self._show_question, title, idea))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing answers the question, wherever the focus is."""
        if self.current and not self.reply and event.key() != Qt.Key.Key_Escape:
            self.current.pad.keyPressEvent(event)
        else:
            event.ignore()

    def _show_question(self, title: str, idea: str, question: Question) -> None:
        old, self.current, self.reply = self.current, QuestionBoard(question), None
        self._board_place.addWidget(self.current)
        self.current.show()
        self.current.pad.answered.connect(self._judge)
        self.current.pad.refused.connect(lambda _: self.play_sound(Sound.REFUSAL))
        self.current.pad.setFocus()
        if old:
            old.hide()
            old.deleteLater()
        self.main.setText(tr("Check"))
        self.show_me.setEnabled(True)
        self.delete.setEnabled(True)
        self.delete.setVisible(self.current.takes_a_code)
        spoken = self.current.spoken if old else f"{idea} {self.current.spoken}"
        self.coach.show_advice(Advice(title, idea, spoken))

    def _press_main(self) -> None:
        if self.reply:
            self.go_on()
        elif self.current:
            self.current.pad.submit()

    def _delete(self) -> None:
        if self.current and isinstance(self.current.pad, CodeAnswer):
            self.current.pad.typer.delete()

    def _judge(self, answer: object) -> None:
        """With no answer, the player has asked to be shown."""
        if self.current and not self.reply:
            grade = partial(self.current.question.graded, answer)
            self.run(self._worker, grade, partial(self._tell, answer))

    def _tell(self, answer: object, graded: object) -> None:
        assert self.current
        question = self.current.question
        self.reply, right = reply_to(question, graded), question.accepts(graded)
        self._heading, button = self.record_answer(question, right)
        if answer is None:
            self._heading = tr("Here is how")
        self.main.setText(button)
        self.main.wait_for_a_look()
        self.main.setFocus()
        self.current.settle(answer, right)
        self.show_me.setEnabled(False)
        self.delete.setEnabled(False)
        self._walk_to(-1)

    def _walk_to(self, index: int) -> None:
        """-1 is the coach's first words, and the rest are the stages of the reasoning."""
        assert self.current and self.reply
        more = self.reply.more
        forward = tr("Show me why") if index < 0 else tr("Go on"), partial(self._walk_to, index + 1)
        advice = card(self.current.question.rules, self._heading, [self.reply.text])
        advice = advice._replace(lit=self.reply.lit)
        if index >= 0:
            back = tr("Previous"), partial(self._walk_to, index - 1)
            advice = more[index].advice._replace(other=back, goes_back=True)
        self.current.board.view.light(advice)
        # With pegs to light, the card would make its offer a second main button.
        offer = forward if index + 1 < len(more) else None
        self.coach.show_advice(advice._replace(offer=offer, lit=()))
