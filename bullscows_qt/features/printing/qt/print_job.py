"""A print job takes an order from the Print dialog to a printer or a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices, QPagedPaintDevice

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.progress import Progress
from bullscows_qt.qt.dialogs.file_dialogs import choose_to_save
from bullscows_qt.qt.dialogs.progress_dialog import ProgressDialog
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Rules
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import isolated

from . import printer
from .order import Order
from .print_dialog import PrintDialog

if TYPE_CHECKING:
    from . import output
else:  # It needs NumPy, so the worker loads it.
    output = OnFirstUse(".output", __package__)

T = TypeVar("T")
_JOB = "print"


class PrintJob(QObject):
    """It lives as long as its dialog, which closes once the sheets have gone out."""

    def __init__(self, shell: Shell, rules: Rules, grade: Difficulty | None) -> None:
        self._notices, self._preferences = shell.notices, shell.play.preferences
        self._store, self._worker = shell.play.data.store, shell.play.workers.files
        self._dialog = dialog = PrintDialog(
            shell.window, shell.play.data.lists, rules, grade, self._preferences.now.word_bank
        )
        super().__init__(dialog)
        dialog.pdf_wanted.connect(self._save)
        dialog.print_wanted.connect(self._print)
        dialog.finished.connect(lambda: self._worker.cancel(_JOB))
        dialog.open()

    def _save(self, order: Order) -> None:
        folder = self._preferences.now.print_folder
        about = f"{order.rules.kind}-{'puzzles' if order.grades else 'score-sheets'}"
        if path := choose_to_save(
            self._dialog, self._store, tr("Save as PDF"), "pdf", folder, about
        ):
            self._preferences.remember(print_folder=str(path.parent))
            self._start(
                lambda progress: output.save_pdf(order, self._store.path, path, progress),
                lambda _: self._offer_to_open(path),
            )

    def _print(self, order: Order) -> None:
        def sent(taken: bool) -> None:
            if taken:
                self._dialog.accept()
                self._notices.tell(tr("Sent to the printer."))
            else:
                self._warn(tr("The printer did not take the pages. Try again, or save a PDF."))

        def chosen(device: QPagedPaintDevice) -> None:
            self._start(lambda progress: output.send_to_printer(order, device, progress), sent)

        if printer.has_printer():
            printer.choose_printer(self._dialog, order.paper, chosen)
        else:
            self._warn(tr("No printer was found. You can save a PDF and print it elsewhere."))

    def _start(self, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        cancel = partial(self._worker.cancel, _JOB)
        busy = ProgressDialog(self._dialog, tr("Making the pages…"), cancel)
        self._worker.start(_JOB, work, done, self._dialog.refuse, busy.bar.show_share, busy.accept)

    def _offer_to_open(self, path: Path) -> None:
        notices, folder = self._notices, path.parent.name or str(path.parent)

        def open_it() -> None:
            if not (path.exists() and QDesktopServices.openUrl(QUrl.fromLocalFile(path))):
                notices.warn(tr("{path} could not be opened.").format(path=isolated(str(path))))

        self._dialog.accept()
        text = tr("Saved {name} in the folder “{folder}”.")
        saved = text.format(name=isolated(path.name), folder=isolated(folder))
        notices.offer_in_passing(saved, tr("Open"), open_it)

    def _warn(self, text: str) -> None:
        self._dialog.tell(text, "costly")
