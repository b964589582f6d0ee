"""Beneath the boards: the prompt with the palette or the score pad, or the result."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from bullscows_qt.game.way import Cast, Extra
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.ending_wording import EndingWords, meaning_text
from bullscows_qt.play.move_reader import MoveReader
from bullscows_qt.play.notebook import Notebook
from bullscows_qt.play.prompts import prompt, repeat_warning
from bullscows_qt.play.state import PlayState, Task
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import is_plain_way

from ..kit.widgets import ActionButton, Card, Label, Stack, row
from ..menus import Commands
from .guess_pad import GuessPad

if TYPE_CHECKING:
    from ..board.score_pad import ScorePad
    from .result_pad import ResultPad


class Foot(Card):
    """The score pad and the result are made when first needed."""

    def __init__(
        self,
        controller: Controller,
        reader: MoveReader,
        notebook: Notebook,
        commands: Commands,
        go_on: Callable[[], None],
    ) -> None:
        self._reader = reader
        self._commands = commands
        self._go_on = go_on
        self.message = Label(tone="muted", centred=True)
        self.pad = GuessPad(controller, reader, notebook, commands)
        self.score_pad: ScorePad | None = None
        self._result: ResultPad | None = None
        self._stack = Stack()
        self._stack.parts.addWidget(self.pad)
        self.give_up = ActionButton(tr("Give up"), commands.give_up, "quiet")
        super().__init__(
            row((self.message, 1), self.give_up, spacing=0), self._stack, margin=0, spacing=4
        )

    @property
    def result(self) -> "ResultPad":
        if not self._result:
            from .result_pad import ResultPad

            self._result = ResultPad(self._go_on, self._commands)
            self._stack.parts.addWidget(self._result)
        return self._result

    def show_result(self, state: PlayState, words: EndingWords) -> None:
        self.message.say("")
        self.give_up.hide()
        if state.view.way.cast is Cast.BY_MESSAGE:  # A narrow window shows no other title.
            words = words._replace(detail=f"{words.title}\n{words.detail}")
        self.result.show_result(state.view, words, meaning_text(state))
        self._turn_to(self.result)

    def show_remark(self, text: str) -> None:
        """A rival's last word, for when its own card is covered."""
        if text or self._result:
            self.result.remark.setText(text)
            self.result.remark.setVisible(bool(text))

    def show_input(self, state: PlayState) -> None:
        self.give_up.setVisible(state.view.allows(Extra.GIVE_UP))
        if state.task is not Task.SCORE:
            self._turn_to(self.pad)
            return
        if not self.score_pad:
            from ..board.score_pad import ScorePad

            self.score_pad = ScorePad()
            self.score_pad.scored.connect(self._reader.score)
            self.score_pad.refused.connect(self._reader.refused)
            self.score_pad.cancelled.connect(self._reader.cancel)
            self._stack.parts.addWidget(self.score_pad)
        row = state.entry.row
        known = None if row is None else state.view.board.turns[row].score
        self.score_pad.begin(state.rules.length, known, state.can_cancel)
        self._turn_to(self.score_pad)

    def show_prompt(self, state: PlayState) -> None:
        if warning := repeat_warning(state):
            self.message.say(warning, "costly")
        else:
            self.message.say(prompt(state), "muted" if is_plain_way(state.view.way) else "")

    def _turn_to(self, wanted: QWidget) -> None:
        """The pads that are not on show must not ask for room, but the palette keeps its own."""
        for pad in filter(None, (self.score_pad, self._result)):
            policy = pad.sizePolicy().Policy
            pad.setSizePolicy(*[policy.Preferred if pad is wanted else policy.Ignored] * 2)
        self._stack.parts.setCurrentWidget(wanted)
