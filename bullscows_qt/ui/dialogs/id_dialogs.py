"""Opens a game by its ID, and makes the ID of a challenge."""

from contextlib import suppress
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from ...game.ids import game_id, open_id
from ...game.limits import usual_limit
from ...game.match import Match
from ...game.starting import solo
from ...rules import Refusal, Rules, parse_code
from ...storage.word_lists import StoredLists
from ..board.palette import Palette
from ..kit.forms import Dialog, Form
from ..kit.keys import as_meant
from ..kit.widgets import Button, Label, row
from ..text.language import tr
from ..text.wording import code_description, refusal_text
from .size_form import SizeForm


class OpenGameDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, lists: StoredLists) -> None:
        super().__init__(parent, tr("Open a game"))
        self._lists = lists
        self.text = QLineEdit(placeholderText="BC1-XXXX-XXXX-XXXX")
        self.text.setAccessibleName(tr("Game ID"))
        with suppress(Refusal):
            self.text.setText(game_id(open_id(QGuiApplication.clipboard().text(), lists)))
            self.text.selectAll()
        go = Button(tr("Open"), self._open, "primary")
        go.setDefault(True)
        self.body.addWidget(Label(tr("Paste a game ID, or a whole message that has one.")))
        self.body.addWidget(self.text)
        self.body.addWidget(self.message)
        self.body.addLayout(row(1, Button(tr("Cancel"), self.reject), go))

    def _open(self) -> None:
        try:
            match = open_id(self.text.text(), self._lists)
        except Refusal as refusal:
            self.tell(refusal_text(refusal), "costly")
        else:
            self.accept()
            self.chosen.emit(match)


class ChallengeDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, lists: StoredLists, rules: Rules) -> None:
        super().__init__(parent, tr("Send a friend a code"))
        self.sizes = SizeForm(lists, rules, usual_limit(rules))
        self._rules = rules
        self.secret = QLineEdit()
        self.keys = Palette()
        form = Form()
        form.add(tr("&Your code"), self.secret)
        copy = Button(tr("Copy its ID"), self._copy, "primary")
        copy.setDefault(True)
        delete = Button(tr("Delete"), self.secret.backspace)
        self.body.addWidget(self.sizes)
        self.body.addLayout(form)
        self.body.addWidget(self.keys)
        self.body.addWidget(self.message)
        self.body.addLayout(row(delete, 1, Button(tr("Cancel"), self.reject), copy))
        self.sizes.changed.connect(self._show_rules)
        self.keys.picked.connect(lambda symbol: self.secret.insert(self._rules.alphabet[symbol]))
        self._show_rules()
        self.secret.setFocus()

    def _show_rules(self) -> None:
        try:
            self._rules = self.sizes.rules()
        except Refusal as refusal:
            self.tell(refusal_text(refusal), "costly")
        else:
            self.keys.show_rules(self._rules)
            for first, second in pairwise([self.secret, *self.keys.pegs.values()]):
                self.setTabOrder(first, second)
            self.tell(tr("Choose {code}.").format(code=code_description(self._rules)))

    def _match(self) -> Match:
        rules, text = self.sizes.rules(), self.secret.text()
        secret = parse_code(rules, as_meant(rules, text))
        return solo(rules.opened_up(), secret, self.sizes.guess_limit())

    def _copy(self) -> None:
        try:
            match = self._match()
        except Refusal as refusal:
            self.tell(refusal_text(refusal), "costly")
        else:
            self.accept()
            self.chosen.emit(match)
