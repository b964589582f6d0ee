"""The New game dialog."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ..game.match import Match, solo
from ..rules import Refusal
from ..storage.word_lists import StoredLists
from .forms import Dialog
from .language import number, tr
from .size_form import SizeForm
from .widgets import Button, row
from .wording import refusal_text


class NewGameDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, lists: StoredLists, like: Match) -> None:
        super().__init__(parent, tr("New game"))
        self.sizes = SizeForm(lists, like.rules, like.limit)
        self.start = Button(tr("Start"), self._start, "primary")
        self.start.setDefault(True)
        self.body.addWidget(self.sizes)
        self.body.addWidget(self.message)
        self.body.addStretch(1)
        self.body.addLayout(row(1, Button(tr("Cancel"), self.reject), self.start))
        self.sizes.changed.connect(self._check)
        self._check()

    def _check(self) -> None:
        try:
            rules = self.sizes.rules()
        except Refusal as refusal:
            self.tell(refusal_text(refusal), "costly")
            self.start.setEnabled(False)
        else:
            self.tell(tr("{count} possible codes.").format(count=number(rules.count)))
            self.start.setEnabled(True)

    def _start(self) -> None:
        match = solo(self.sizes.rules(), limit=self.sizes.guess_limit())
        self.accept()
        self.chosen.emit(match)
