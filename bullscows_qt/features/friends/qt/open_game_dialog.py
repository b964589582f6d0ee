"""This dialog opens a game ID, or anything else that a friend has sent."""

from contextlib import suppress

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from bullscows_qt.game.ids import game_id
from bullscows_qt.game.match import Match
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.widgets import Label
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Refusal
from bullscows_qt.text.language import tr

from ..links import Link, read_pasted, write_link
from .friends_page import open_sent


class OpenGameDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window, tr("Open a game"))
        self._shell = shell
        self.text = QLineEdit(placeholderText="BC1-XXXX-XXXX-XXXX")
        self.text.setAccessibleName(tr("Game ID"))
        with suppress(Refusal):
            match read_pasted(QGuiApplication.clipboard().text(), shell.play.data.lists):
                case Match() as game:
                    self.text.setText(game_id(game))
                case Link() as link:
                    self.text.setText(write_link(link))
            self.text.selectAll()
        self.body.addWidget(Label(tr("Paste a game ID, or a whole message that has one.")))
        self.body.addWidget(self.text)
        self.add_foot(tr("Open"), self._open)

    def _open(self) -> None:
        try:
            sent = read_pasted(self.text.text(), self._shell.play.data.lists)
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            self.accept()
            open_sent(self._shell, sent)
