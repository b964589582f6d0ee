"""Beneath the boards stands the prompt with the palette or the score pad, or the result."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.checking import can_switch_checks
from bullscows_qt.game.notes import Notes
from bullscows_qt.game.way import Extra
from bullscows_qt.play.ending_wording import finishing_text, meaning_text
from bullscows_qt.play.prompts import typing_warning
from bullscows_qt.play.state import PlayState, Task
from bullscows_qt.text.check_wording import misfits_text
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import is_plain_way

from ..kit.sound import Sound
from ..kit.switch import Switch
from ..kit.widgets import ActionButton, Button, Card, Label, Stack, row
from ..shell import Shell
from .guess_pad import GuessPad

if TYPE_CHECKING:
    from ..board import score_pad
    from . import notes_strip, result_pad
else:
    score_pad = OnFirstUse("..board.score_pad", __package__)
    notes_strip = OnFirstUse(".notes_strip", __package__)
    result_pad = OnFirstUse(".result_pad", __package__)


class Foot(Card):
    """The score pad, the result and the strip of notes are made when first needed."""

    def __init__(
        self, shell: Shell, go_on: Callable[[], None], refuse: Callable[[str], None]
    ) -> None:
        self._shell, self._reader = shell, shell.play.reader
        self._go_on, self._refuse = go_on, refuse
        self.message = Label(tone="muted", centred=True)
        self.pad = GuessPad(shell)
        self.score_pad: score_pad.ScorePad | None = None
        self._result: result_pad.ResultPad | None = None
        self._stack = Stack()
        self._stack.parts.addWidget(self.pad)
        self.give_up = ActionButton(tr("Give up"), shell.commands["give_up"], "quiet")
        self.show_code = Button(tr("Show the code"), shell.play.controller.show_code, "quiet")
        self.strip: notes_strip.NotesStrip | None = None
        self.checks = Switch(tr("Check", "the switch that has the rows answer a guess"))
        self.checks.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.checks.setToolTip(tr("Rows answer the guess that you type"))
        self.checks.setAccessibleDescription(self.checks.toolTip())
        self.checks.clicked.connect(lambda on: shell.play.preferences.set(check_rows=on))
        line = row(self.checks, (self.message, 1), self.give_up, self.show_code, spacing=0)
        super().__init__(line, self._stack, margin=0, spacing=4)

    @property
    def result(self) -> "result_pad.ResultPad":
        if not self._result:
            self._result = result_pad.ResultPad(self._go_on, self._shell)
            self._stack.parts.addWidget(self._result)
        return self._result

    def show_result(self, state: PlayState) -> None:
        words = self._shell.play.occasion_of(state.view).ending(state)
        self.message.say("")
        self.give_up.hide()
        self.show_code.hide()
        self.checks.hide()
        self.result.show_result(words, paragraph(finishing_text(state), meaning_text(state)))
        self.result.offer_finishing(state.may_finish)
        self._turn_to(self.result)

    def show_title(self, wanted: bool) -> None:
        """The result's title stands here only when there is no room for the ending's card."""
        if self._result:
            self._result.title.setVisible(wanted)

    def show_remark(self, text: str) -> None:
        """Show a rival's last word, when its own card is covered."""
        if text or self._result:
            self.result.remark.setText(text)
            self.result.remark.setVisible(bool(text))

    def show_input(self, state: PlayState) -> None:
        self.give_up.setVisible(state.view.allows(Extra.GIVE_UP))
        self.show_code.setVisible(state.view.finisher is not None)
        self.checks.setVisible(can_switch_checks(state.view))
        if state.task is not Task.SCORE:
            self._turn_to(self.pad)
            return
        if not self.score_pad:
            self.score_pad = score_pad.ScorePad()
            self.score_pad.scored.connect(self._reader.score)
            self.score_pad.refused.connect(self._refuse)
            self.score_pad.refused.connect(lambda: self._shell.sounds.play(Sound.REFUSAL))
            self.score_pad.cancelled.connect(self._reader.cancel)
            self._stack.parts.addWidget(self.score_pad)
        row = state.entry.row
        known = None if row is None else state.view.board.turns[row].score
        self.score_pad.begin(state.rules.length, known, state.can_cancel)
        self._turn_to(self.score_pad)

    def show_notes(self, state: PlayState, notes: Notes, coach_pretends: bool) -> None:
        if not self.strip and (notes.groups or notes.pretend is not None or coach_pretends):
            self.strip = notes_strip.NotesStrip(self._shell.commands)
            self.box.insertWidget(0, self.strip)
        if self.strip:
            self.strip.show_notes(state.rules, notes, coach_pretends)

    def show_prompt(self, state: PlayState) -> None:
        switched_on = self._shell.play.preferences.now.check_rows
        self.checks.setChecked(switched_on)
        misfits = misfits_text(state.row_checks(switched_on))
        tone = "muted" if is_plain_way(state.view.way) else ""
        if warning := typing_warning(state):
            self.message.say(warning, "costly")
        elif misfits and not (state.entry.pencil or state.entry.suggested):
            self.message.say(misfits, tone)
        else:
            prompt = self._shell.play.occasion_of(state.view).prompt(state)
            self.message.say(prompt, tone)

    def _turn_to(self, wanted: QWidget) -> None:
        """The pads that are not on show must not ask for room, but the palette keeps its own."""
        for pad in filter(None, (self.score_pad, self._result)):
            policy = pad.sizePolicy().Policy
            pad.setSizePolicy(*[policy.Preferred if pad is wanted else policy.Ignored] * 2)
        self._stack.parts.setCurrentWidget(wanted)
