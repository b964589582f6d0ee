"""This dialog changes the size that puzzles have."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QSignalBlocker

from bullscows_qt.game.starting import Size
from bullscows_qt.qt.dialogs.size_form import SizeForm
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Refusal
from bullscows_qt.text.language import tr


class SizeDialog(Dialog):
    """Rules that cannot be played are refused before it closes."""

    def __init__(
        self, shell: Shell, size: Size, by_rating: bool, keep: Callable[[Size], None]
    ) -> None:
        super().__init__(shell.window, tr("Puzzles"))
        self._by_rating = by_rating
        self.sizes = SizeForm(shell.play.data.lists, size.rules, None, size.whole_list)
        self.sizes.offer_limit(False)
        self.body.addWidget(self.sizes, 1)
        self.save = self.add_foot(tr("Save"), self.accept)
        self.accepted.connect(lambda: keep(self.sizes.chosen()))
        self.sizes.changed.connect(self._check)
        self._check()

    def _check(self) -> None:
        if self._by_rating and not self.sizes.short_list():
            self._hide_length()
        with self.trying(self.save):
            self.sizes.rules()
            self.tell("")

    def _hide_length(self) -> None:
        """The rating chooses the length, so the hidden one must not be a reason to refuse."""
        field = self.sizes.length
        self.sizes.form.setRowVisible(field, False)
        for length in (field.value(), *range(field.minimum(), field.maximum() + 1)):
            with suppress(Refusal), QSignalBlocker(field):
                field.setValue(length)
                self.sizes.rules()
                return
