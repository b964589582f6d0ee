"""These jobs make an order's puzzles, and put its sheets in a PDF or on a printer."""

import random
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QPagedPaintDevice, QPdfWriter

from bullscows_qt.features.puzzles.making import make_puzzles
from bullscows_qt.game.match import Match
from bullscows_qt.progress import Progress, part_of
from bullscows_qt.rules import Illegal, Reason
from bullscows_qt.storage.paths import refuse_store_files
from bullscows_qt.storage.whole_file import written_whole
from bullscows_qt.text.language import app_name

from ..worksheet import list_puzzles
from .order import Order
from .pages import paint_sheets, set_paper
from .sheets import sheets_for


def puzzles_for(order: Order, progress: Progress) -> list[Match]:
    rng = random.Random()
    if order.short_list:
        return list_puzzles(order.list_secrets, order.grades, order.word_bank, rng, progress)
    return make_puzzles(order.rules, order.grades, rng, progress)


def save_pdf(order: Order, store: Path, target: Path, progress: Progress) -> None:
    """A target that cannot be written is refused before any puzzle is made."""
    refuse_store_files(store, target)
    try:
        with written_whole(target) as scratch:
            scratch.write_bytes(pdf_of(order, progress))
    except OSError as error:
        raise Illegal(Reason.FILE_UNWRITABLE, text=error.strerror) from error


def pdf_of(order: Order, progress: Progress) -> bytes:
    """Build the PDF in memory, because Qt does not say when a disk is full."""
    puzzles = puzzles_for(order, part_of(progress, 0, 0.9))
    sheets = sheets_for(order, puzzles)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(sheets[0].title)
    writer.setCreator(app_name())
    set_paper(writer, order.paper)
    paint_sheets(writer, sheets, part_of(progress, 0.9, 0.1))
    return bytes(buffer.data().data())


def send_to_printer(order: Order, device: QPagedPaintDevice, progress: Progress) -> bool:
    puzzles = puzzles_for(order, progress)
    progress(1)  # The last chance to cancel: stopping later would print some of the pages.
    return paint_sheets(device, sheets_for(order, puzzles))
