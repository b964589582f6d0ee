"""This dialog asks who plays in the place of someone who is gone."""

from functools import partial

from bullscows_qt.game.people import Person
from bullscows_qt.qt.dialogs.player_picker import PlayerPicker
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.widgets import Button, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr


class WhoDialog(Dialog):
    """With no answer it leads to the players' page, where someone else can be added."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window, tr("Who is playing?"))
        self._shell = shell
        self.tell(tr("Whoever was playing is no longer a player here. Who is playing now?"))
        self.setAccessibleDescription(self.message.text())
        self.body.addWidget(self.message)
        self.body.addWidget(PlayerPicker(shell.play.data.people.players, self._choose))
        self.body.addLayout(row(1, Button(tr("Someone else"), self.reject)))
        self.rejected.connect(partial(shell.commands.run, "players"))

    def _choose(self, player: Person) -> None:
        self.accept()
        if player.id != self._shell.play.data.profile:
            self._shell.reopen_wanted.emit(player.id)
