"""The window stays open until closing would lose nothing, or the player accepts the loss."""

from PySide6.QtCore import QObject, QTimer

from ..text.language import tr, tr_n
from .kit.confirm import confirm
from .shell import Shell

_USUAL_SAVE = 0.05


class CloseGuard(QObject):
    """A backup, an export or a slow save finishes first, and then the window closes by itself."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window)
        self._window, self._notices, play = shell.window, shell.notices, shell.play
        self._controller, self._files = play.controller, play.workers.files
        self._store, self._games = play.data.store, play.data.games
        self._may_quit = shell.may_quit
        self._waiting = self._asking = self._agreed = False
        self._try_again = QTimer(self, singleShot=True, interval=50)
        self._try_again.timeout.connect(shell.window.close)

    def may_close(self, quitting: bool) -> bool:
        """Without `quitting` the window is only being rebuilt, and unsaved games live on."""
        if self._agreed or self._asking:
            return self._agreed
        if quitting and not all(agrees() for agrees in self._may_quit):
            return False
        if not self._waiting:
            self._controller.flush()
        saving = quitting and not self._store.wait(0 if self._waiting else _USUAL_SAVE)
        if self._files.busy or saving:
            if not self._waiting:
                self._notices.tell(tr("Finishing what is being written, then closing…"))
            self._waiting = True
            self._try_again.start()
            return False
        waited, self._waiting = self._waiting, False
        # If the file could not be written, the window stays so that the reason can be read.
        if waited and quitting and self._notices.is_warning:
            return False
        if quitting and (unsaved := self._games.unsaved):
            self._ask(unsaved)
            return False
        return True

    def _ask(self, unsaved: int) -> None:
        question = tr_n(
            "{n} game could not be saved, and will be lost if you quit now. A backup to another "
            "disk would include everything.",
            "{n} games could not be saved, and will be lost if you quit now. A backup to another "
            "disk would include everything.",
            unsaved,
        )
        self._asking = True
        confirm(self._window, question, tr("&Quit anyway"), tr("&Stay"), self._agree, self._stay)

    def _agree(self) -> None:
        self._agreed = True
        self._try_again.start()

    def _stay(self) -> None:
        self._asking = False
