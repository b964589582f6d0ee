"""These functions find the system's printers, and open its dialog for choosing one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPagedPaintDevice
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from bullscows_qt.text.language import app_name

from .order import Paper
from .pages import set_paper


def has_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def choose_printer(
    parent: QWidget, paper: Paper, chosen: Callable[[QPagedPaintDevice], None]
) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(app_name())
    set_paper(printer, paper)
    dialog = QPrintDialog(printer, parent)
    # Its own "print to file" would write anywhere, even over the store.
    dialog.setOptions(QPrintDialog.PrintDialogOption.PrintShowPageSize)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.finished.connect(lambda accepted: chosen(printer) if accepted else None)
    QDialog.open(dialog)  # Its own `open` wants a slot by name.
