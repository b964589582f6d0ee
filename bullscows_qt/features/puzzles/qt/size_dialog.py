"""This dialog changes the size that puzzles have."""

from collections.abc import Callable

from bullscows_qt.qt.dialogs.size_form import SizeForm
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Rules
from bullscows_qt.text.language import tr


class SizeDialog(Dialog):
    """Rules that cannot be played are refused before it closes."""

    def __init__(self, shell: Shell, rules: Rules, keep: Callable[[Rules], None]) -> None:
        super().__init__(shell.window, tr("Puzzles"))
        self.sizes = SizeForm(shell.play.data.lists, rules, None)
        self.sizes.offer_limit(False)
        self.body.addWidget(self.sizes, 1)
        self.save = self.add_foot(tr("Save"), self.accept)
        self.accepted.connect(lambda: keep(self.sizes.rules()))
        self.sizes.changed.connect(self._check)

    def _check(self) -> None:
        with self.trying(self.save):
            self.sizes.rules()
            self.tell("")
