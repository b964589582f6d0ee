"""These buttons export a room's results and forget its guests, on its podium or in the record."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bullscows_qt.progress import Progress
from bullscows_qt.qt.dialogs.file_dialogs import choose_to_save
from bullscows_qt.qt.kit.widgets import Button, Label, column, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.forgetting import forget_guests
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import refusal_text

from .. import admitting
from ..export import ExportedRoom, export_room
from ..hosting import Hosting
from ..past_games import Forgotten
from ..past_wording import forgetting_warning, forgotten_text, unreadable_text


class ResultButtons(QWidget):
    """Forgetting takes one click, so what it does is said under its button."""

    def __init__(self, shell: Shell, room: int, stacked: bool = False) -> None:
        super().__init__()
        self.export = Button(tr("Export the results…"), partial(export_results, shell, room))
        self.forget = Button(tr("Forget the room's guests"), partial(forget_names, shell, room))
        self.forget.setAccessibleDescription(forgetting_warning())
        warning = Label(forgetting_warning(), tone="muted", scale=0.9)
        buttons = column(self.export, self.forget) if stacked else row(self.forget, 1, self.export)
        self.setLayout(column(buttons, warning, spacing=3))


def export_results(shell: Shell, room: int) -> None:
    """Ask for a file, and write all the games of the room with this ID to it."""
    store = shell.play.data.store

    def work(path: Path, progress: Progress) -> ExportedRoom:
        store.wait()
        return export_room(store, room, path, progress)

    def tell(exported: ExportedRoom) -> None:
        text = tr_n("Exported {n} game.", "Exported {n} games.", exported.games)
        if exported.unreadable:
            shell.notices.warn(paragraph(text, unreadable_text(exported.unreadable)))
        else:
            shell.notices.tell(text)

    if path := choose_to_save(shell.window, store, tr("Export games"), "xlsx csv", about="room"):
        work_on_path, refused = partial(work, path), partial(_warn, shell)
        shell.play.workers.files.start(f"export {path}", work_on_path, tell, refused)


def forget_names(shell: Shell, room: int) -> None:
    """Forget the guests of the room with this ID, whether it is open or closed."""

    def tell(unreached: list[Path]) -> None:
        hosting = shell.play.part(Hosting)
        if hosting.view and hosting.view.id == room:
            hosting.do(admitting.forget_names)
        shell.play.part(Forgotten).emit(room)
        (shell.notices.warn if unreached else shell.notices.tell)(forgotten_text(unreached))

    work = partial(forget_guests, shell.play.data.store, room)
    shell.play.workers.files.start(f"forget {room}", work, tell, partial(_warn, shell))


def _warn(shell: Shell, refusal: Refusal) -> None:
    shell.notices.warn(refusal_text(refusal))
