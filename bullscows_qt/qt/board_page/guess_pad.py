"""The player makes a row with the palette and these buttons."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.draft import Draft
from bullscows_qt.play.state import Task
from bullscows_qt.text.language import tr

from ..board.palette import Palette
from ..kit.theme import px
from ..kit.widgets import ActionButton, Button, holder, row
from ..shell import Shell
from ..spots import Spot

if TYPE_CHECKING:
    from . import secret_field
else:
    secret_field = OnFirstUse(".secret_field", __package__)


class GuessPad(QWidget):
    """Help is on the left and Guess on the right. A button that cannot be used keeps its place."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._controller = shell.play.controller
        self._reader = reader = shell.play.reader
        self._notebook, self._pencil = shell.play.notebook, shell.play.pencil
        self._secret: secret_field.SecretField | None = None
        self._in_one_line: bool | None = None
        self.keys = Palette()
        self._help = shell.spots.fill(Spot.HELP_BUTTONS, row(spacing=6))
        about = tr("Keys and clicks make notes. Up and Down change the tool.")
        self.pencil = ActionButton(tr("Pencil"), shell.commands["pencil"], about=about)
        self.cancel = Button(tr("Cancel"), reader.cancel)
        self.delete_row = Button(tr("Delete row"), reader.delete_row)
        self.delete = Button(tr("Delete"), self._delete)
        self.enter = Button("", self._enter, "primary")
        self._left_row = row(self._help, self.pencil, self.cancel, self.delete_row, 0, spacing=6)
        self._left = holder(self._left_row)
        self._right = holder(row(0, self.delete, self.enter, spacing=6))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.rescale()
        self.keys.picked.connect(self._pick)
        self.keys.marked.connect(self._notebook.cycle)
        self.keys.marked_in_place.connect(
            lambda symbol: self._notebook.cycle(symbol, self._pencil.place)
        )

    @property
    def buttons(self) -> list[QWidget]:
        """They stand in this order."""
        items = map(self._help.itemAt, range(self._help.count()))
        helps = [button for item in items if item and (button := item.widget())]
        return [*helps, self.pencil, self.cancel, self.delete_row, self.delete, self.enter]

    @property
    def secret(self) -> "secret_field.SecretField":
        """It is made when first needed, as most games never do."""
        if not self._secret:
            self._secret = secret_field.SecretField(self._controller.state.rules)
            self._secret.entered.connect(self._enter)
            self._left_row.insertWidget(0, self._secret, 1)
        return self._secret

    def show_task(self) -> None:
        state = self._controller.state
        task, correcting = state.task, state.entry.row is not None
        masked, no_hurry = task is Task.HIDE_MASKED, state.entry.doubtful or state.friend
        self.keys.setEnabled(state.can_type or masked)
        self.keys.takes_marks = state.can_note
        self.keys.set_discreet(masked)
        self.delete.setEnabled(state.can_type or masked)
        self.enter.setEnabled(not (no_hurry and task is Task.WAIT))
        self.pencil.setVisible(state.has_room_for_help)
        self.delete_row.setVisible(correcting)
        self.cancel.setVisible(state.can_cancel)
        if masked or self._secret:
            self.secret.rules = state.rules
            self.secret.clear()
            self.secret.setVisible(masked)
        texts = {
            Task.HIDE: tr("Hide it"),
            Task.HIDE_MASKED: tr("Hide it"),
            Task.REVEAL: tr("Check"),
            Task.WAIT: tr("Guess") if no_hurry else tr("Hurry"),
        }
        self.enter.setText(tr("Next") if correcting else texts.get(task, tr("Guess")))
        self.rescale()

    def minimumSizeHint(self) -> QSize:
        buttons = self._left.minimumSizeHint().width() + self._right.minimumSizeHint().width()
        return QSize(buttons + px(8), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        """Under two boards there may be room for the buttons on either side of the keys."""
        wide = len(self._controller.state.boards_on_show) > 1
        keys = self.keys.sizeHint().width() * 0.9
        in_one_line = wide and self.width() >= self._width_of_buttons() + keys
        self._grid.setSpacing(px(8))
        self.keys.setMinimumWidth(round(keys) * in_one_line)
        if in_one_line == self._in_one_line:
            return
        self._in_one_line = in_one_line
        self._grid.addWidget(self.keys, *((1, 1, 1, 1) if in_one_line else (0, 0, 1, 3)))
        self._grid.addWidget(self._left, 1, 0, 1, 1 if in_one_line else 2)
        self._grid.addWidget(self._right, 1, 2)
        self._grid.setColumnStretch(1, 1)

    def _width_of_buttons(self) -> int:
        usual = [each for each in self.buttons if each not in (self.cancel, self.delete_row)]
        return sum(button.minimumSizeHint().width() + px(14) for button in usual)

    def _pick(self, symbol: int) -> None:
        if self._controller.opening:
            return
        _finish_composing()
        state = self._controller.state
        if state.task is Task.HIDE_MASKED:
            self.secret.insert(state.rules.alphabet[symbol])
        elif state.entry.pencil:
            self._pencil.touch(symbol)
        else:
            self._reader.put(symbol)

    def _delete(self) -> None:
        _finish_composing()
        if self._controller.state.task is Task.HIDE_MASKED:
            self.secret.backspace()
        else:
            self._reader.change(Draft.backspace)

    def _enter(self) -> None:
        _finish_composing()
        if self._controller.state.task is Task.HIDE_MASKED:
            secret = self.secret.text()
            # What cannot be seen cannot be corrected, so a refusal starts afresh.
            self.secret.clear()
            self._reader.hide(secret)
        else:
            self._reader.submit()


def _finish_composing() -> None:
    """A click here leaves the focus in the row, so Qt does not tell the input method of it."""
    QGuiApplication.inputMethod().commit()
