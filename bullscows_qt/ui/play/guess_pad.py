"""The palette and the buttons that make a row."""

from PySide6.QtWidgets import QWidget

from ...game.setup import Mode
from ..control.hand import Task
from ..kit.widgets import ActionButton, Button, column, row
from ..parts import Parts
from ..text.language import tr
from .palette import Palette
from .secret_field import SecretField


class GuessPad(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        controller, hand, actions = parts.controller, parts.hand, parts.commands
        self._notebook = parts.notebook
        self._pencil = actions.pencil
        self._controller = controller
        self._hand = hand
        self._secret: SecretField | None = None
        self.keys = Palette()
        self.hint = ActionButton(tr("Hint"), actions.hint)
        self.nudge = ActionButton(tr("Nudge"), actions.nudge)
        self.pencil = ActionButton(tr("Pencil"), actions.pencil)
        self.pencil.setCheckable(True)
        actions.pencil.toggled.connect(self.pencil.setChecked)
        self._preferences = parts.preferences
        self.delete = Button(tr("Delete"), self._delete)
        self.cancel = Button(tr("Cancel"), hand.cancel)
        self.delete_row = Button(tr("Delete row"), hand.delete_row)
        self.enter = Button("", self._enter, "primary")
        self.enter.setMinimumWidth(84)
        self.buttons = [
            self.hint,
            self.nudge,
            self.pencil,
            self.delete,
            self.delete_row,
            self.cancel,
            self.enter,
        ]
        self._buttons = row(*self.buttons[:-1], 1, self.enter)
        self.setLayout(column(self.keys, self._buttons, spacing=6))
        self.keys.picked.connect(self._pick)
        self.keys.marked.connect(self._mark)

    @property
    def secret(self) -> SecretField:
        """Made when first needed, as most games never do."""
        if not self._secret:
            self._secret = SecretField()
            self._secret.entered.connect(self._enter)
            self._buttons.insertWidget(0, self._secret, 3)
        return self._secret

    def show_task(self, stuck: bool) -> None:
        hand, match = self._hand, self._controller.match
        task, correcting = hand.task, hand.row is not None
        masked = task is Task.HIDE_MASKED
        self.keys.setEnabled(hand.can_type or masked)
        self.keys.set_discreet(masked)
        self.delete.setEnabled(hand.can_type or masked)
        guessing = task in (Task.GUESS, Task.WAIT) and hand.can_type and not correcting
        puzzle = match.mode is Mode.PUZZLE
        self.hint.setVisible(match.setup.hints and guessing and not puzzle)
        # A newcomer's row of buttons stays short.
        coached = guessing and (self._preferences.now.show_notes or puzzle)
        self.nudge.setVisible(match.setup.hints and coached)
        self.pencil.setVisible(coached and match.rules.words is not None)
        self.enter.setVisible(not (stuck and task is Task.WAIT))
        self.delete_row.setVisible(correcting)
        self.cancel.setVisible(hand.can_cancel)
        if masked or self._secret:
            self.secret.clear()
            self.secret.setVisible(masked)
        texts = {
            Task.HIDE: tr("Hide it"),
            Task.HIDE_MASKED: tr("Hide it"),
            Task.REVEAL: tr("Check"),
            Task.WAIT: tr("Hurry"),
        }
        self.enter.setText(tr("Next") if correcting else texts.get(task, tr("Guess")))

    def _pick(self, symbol: int) -> None:
        if self._hand.task is Task.HIDE_MASKED:
            self.secret.insert(self._controller.rules.alphabet[symbol])
        elif self._pencil.isChecked():
            self._mark(symbol)
        else:
            self._hand.put(symbol)

    def _mark(self, symbol: int) -> None:
        if self._pencil.isEnabled():
            self._notebook.cycle(symbol)

    def _delete(self) -> None:
        if self._hand.task is Task.HIDE_MASKED:
            self.secret.backspace()
        else:
            self._hand.edit(self._controller.draft.backspace())

    def _enter(self) -> None:
        if self._hand.task is Task.HIDE_MASKED:
            self._hand.hide(self.secret.text())
        else:
            self._hand.submit()
