"""The player is told when their games are not being saved, and saving is tried again."""

from functools import partial

from PySide6.QtCore import QTimer

from ..progress import Progress
from ..storage.damage import is_sound
from ..storage.store_file import Repair, Trouble
from ..text.language import tr
from .kit.speech import announce
from .kit.widgets import Label
from .shell import Shell

_RETRY_MS = 2000


class SavingStatus(Label):
    """This line stays for as long as the trouble does. It also checks the file for damage."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tone="costly", bold=True)
        self._notices, self._report, play = shell.notices, shell.errors.report, shell.play
        self._controller, self._worker = play.controller, play.workers.chores
        self._store, self._games = play.data.store, play.data.games
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._store.retry)
        play.controller.written.connect(self.refresh)
        play.controller.stalled.connect(self._show_stalled)
        shell.errors.found_damage.connect(self.recover)
        self._worker.start("check", self._check, lambda sound: None if sound else self.recover())

    def refresh(self) -> None:
        store = self._store
        self._show(_trouble_text(store.trouble).format(path=store.path.parent))
        if store.trouble and store.unsaved and store.trouble is not Trouble.NEWER:
            self._retry.start()
        for repair in store.take_repairs():
            self._notices.warn(_repair_text(repair))
        errors, self._games.unreadable = [*store.take_bugs(), *self._games.unreadable], []
        for error in errors:
            self._report(error)

    def recover(self) -> None:
        self._worker.start("recover", lambda _: self._store.recover(), self._save_again)

    def _check(self, progress: Progress) -> bool:
        return self._store.read(partial(is_sound, progress=progress))

    def _save_again(self, _: None) -> None:
        with self._controller.changing() as flow:
            flow.save_all()

    def _show_stalled(self) -> None:
        self._show(tr("The disk is slow to answer, so your last move is not saved yet."))

    def _show(self, text: str) -> None:
        if text and text != self.text():
            announce(self, text)
        self.setText(text)
        self.setVisible(bool(text))


def _trouble_text(trouble: Trouble | None) -> str:
    return {
        None: "",
        Trouble.NOT_SAVING: tr(
            "Your games are not being saved: the disk may be full, or {path} read-only."
        ),
        Trouble.LOCKED: tr(
            "Another program has locked your saved games. Play on: they will be saved when it "
            "lets go."
        ),
        Trouble.NEWER: tr(
            "Your saved games are from a newer release and were left untouched. "
            "You can play, but nothing is being saved."
        ),
    }[trouble]


def _repair_text(repair: Repair) -> str:
    if not repair.damaged:
        return tr("The file of saved games had been removed, so it was written again in full.")
    text = tr(
        "The file of saved games was damaged. It was set aside as {path}, and what could "
        "be read from it was kept."
    )
    return text.format(path=repair.damaged)
