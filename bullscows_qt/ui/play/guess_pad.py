"""The palette and the buttons that make a row."""

from PySide6.QtWidgets import QWidget

from ...game.way import Help
from ..board.palette import Palette
from ..commands.menus import Commands
from ..control.controller import Controller
from ..control.move_reader import MoveReader
from ..control.notebook import Notebook
from ..kit.widgets import ActionButton, Button, column, row
from ..play_state import Task
from ..text.language import tr
from .secret_field import SecretField


class GuessPad(QWidget):
    def __init__(
        self, controller: Controller, reader: MoveReader, notebook: Notebook, actions: Commands
    ) -> None:
        super().__init__()
        self._controller = controller
        self._reader = reader
        self._notebook = notebook
        self._secret: SecretField | None = None
        self.keys = Palette()
        self.hint = ActionButton(tr("Hint"), actions.hint)
        self.nudge = ActionButton(tr("Nudge"), actions.nudge)
        self.pencil = ActionButton(tr("Pencil"), actions.pencil)
        self.pencil.setCheckable(True)
        actions.pencil.toggled.connect(self.pencil.setChecked)
        self.delete = Button(tr("Delete"), self._delete)
        self.cancel = Button(tr("Cancel"), reader.cancel)
        self.delete_row = Button(tr("Delete row"), reader.delete_row)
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
        self.keys.marked.connect(notebook.cycle)

    @property
    def secret(self) -> SecretField:
        """Made when first needed, as most games never do."""
        if not self._secret:
            self._secret = SecretField()
            self._secret.entered.connect(self._enter)
            self._buttons.insertWidget(0, self._secret, 3)
        return self._secret

    def show_task(self, show_notes: bool) -> None:
        state = self._controller.state
        view, task, correcting = state.view, state.task, state.entry.row is not None
        masked = task is Task.HIDE_MASKED
        self.keys.setEnabled(state.can_type or masked)
        self.keys.set_discreet(masked)
        self.delete.setEnabled(state.can_type or masked)
        guessing = task in (Task.GUESS, Task.WAIT) and state.can_type and not correcting
        self.hint.setVisible(guessing and view.allows(Help.HINT))
        # A newcomer's row of buttons stays short.
        coached = guessing and (show_notes or bool(view.setup.origin.difficulty))
        self.nudge.setVisible(coached and view.allows(Help.NUDGE))
        self.pencil.setVisible(coached and view.rules.words is not None)
        self.enter.setVisible(not (state.entry.doubtful and task is Task.WAIT))
        self.delete_row.setVisible(correcting)
        self.cancel.setVisible(state.can_cancel)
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
        if self._controller.state.task is Task.HIDE_MASKED:
            self.secret.insert(self._controller.state.rules.alphabet[symbol])
        elif self._controller.state.entry.pencil:
            self._notebook.cycle(symbol)
        else:
            self._reader.put(symbol)

    def _delete(self) -> None:
        if self._controller.state.task is Task.HIDE_MASKED:
            self.secret.backspace()
        else:
            self._reader.edit(self._controller.state.draft.backspace())

    def _enter(self) -> None:
        if self._controller.state.task is Task.HIDE_MASKED:
            self._reader.hide(self.secret.text())
        else:
            self._reader.submit()
