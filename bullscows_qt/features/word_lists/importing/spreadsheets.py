"""This turns an Excel workbook into tab-separated text, with openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.progress import Progress, part_of
from bullscows_qt.reasons import Malformed, Reason

from .text_file import read_bytes

if TYPE_CHECKING:
    import openpyxl
else:
    # It is slow to load. It parses with defusedxml, which refuses entity bombs.
    openpyxl = OnFirstUse("openpyxl")

_ZIP = b"PK\x03\x04"
# Excel wraps a workbook that has a password in its older kind of file.
_OLDER = b"\xd0\xcf\x11\xe0"
# A zip file lists its parts at its end.
_ZIP_INDEX = slice(-65536, None)
_MOST_CELLS = 20_000_000
_MOST_PARTS = 10_000
# A row costs about this many cells' time, even if it is empty.
_ROW_COST = 10
_MOST_MEGABYTES = 100
_MOST_UNPACKED = _MOST_MEGABYTES * 1_000_000
# openpyxl knows only the usual names for what a Strict workbook calls by these.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"


class _Stopped(BaseException):
    """This carries whatever `progress` raised past the handlers for a damaged file."""


class _Watched(io.BytesIO):
    """This reports each read, so that the work can be cancelled while openpyxl is in charge."""

    def __init__(self, data: bytes, progress: Progress) -> None:
        super().__init__(data)
        self._size, self._progress = len(data), progress
        self._read = 0

    def report(self) -> None:
        try:
            self._progress(self._read / (self._read + self._size))
        except Exception as error:
            raise _Stopped(error) from error

    def read(self, size: int | None = -1) -> bytes:
        self.report()
        data = super().read(size)
        self._read += len(data)
        return data


def is_workbook(source: Path | bytes, suffix: str) -> bool:
    start = read_bytes(source, slice(len(_ZIP)))
    if suffix in (".xlsx", ".xlsm"):
        return start in (_ZIP, _OLDER)
    return start == _ZIP and b"xl/" in read_bytes(source, _ZIP_INDEX)


def read_sheets(data: bytes, progress: Progress) -> list[str]:
    """Return the text of each sheet that has anything in it, with the hidden ones last."""
    try:
        return _read_sheets(_Watched(data, progress), progress)
    except _Stopped as stopped:
        raise stopped.args[0] from None
    except (Malformed, ImportError):
        raise
    except Exception as error:  # A damaged part can make openpyxl raise nearly anything.
        raise Malformed(Reason.BAD_SPREADSHEET) from error


def _read_sheets(source: _Watched, progress: Progress) -> list[str]:
    too_big = Malformed(Reason.SPREADSHEET_TOO_BIG, size=_MOST_MEGABYTES, most=_MOST_CELLS)
    with zipfile.ZipFile(source) as archive:
        # zipfile never unpacks more of a part than the size that is declared here.
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > _MOST_UNPACKED:
            raise too_big
        if _STRICT.search(archive.read("_rels/.rels")):
            with zipfile.ZipFile(usual := io.BytesIO(), "w") as rewritten:
                for name in set(archive.namelist()):
                    rewritten.writestr(name, _STRICT.sub(_USUAL, archive.read(name)))
            source = _Watched(usual.getvalue(), part_of(progress, 0.5, 0.5))
    # Its warnings are about styles and extensions, which hold no words.
    warnings.filterwarnings("ignore", module="openpyxl")
    book = openpyxl.load_workbook(source, read_only=True, data_only=True, keep_links=False)
    sheets, cells, size = [], 0, 0
    try:
        for sheet in sorted(book.worksheets, key=lambda each: each.sheet_state != "visible"):
            sheet.reset_dimensions()  # Some programs declare a size that is too small.
            text = bytearray()
            for row in sheet.iter_rows(values_only=True):
                source.report()
                line = "\t".join(_written(row)).rstrip("\t").encode(errors="replace") + b"\n"
                text += line
                cells, size = cells + len(row) + _ROW_COST, size + len(line)
                if cells > _MOST_CELLS or size > _MOST_UNPACKED:
                    raise too_big
            if text.strip():
                sheets.append(text.decode())
    finally:
        book.close()
    return sheets


def _written(row: Iterable[object]) -> list[str]:
    cells = ["" if value is None else " ".join(str(value).split()) for value in row]
    # A row of one cell is left as it is, since it may be a whole line that was pasted there.
    if sum(map(bool, cells)) == 1:
        return cells
    return ['"' + cell.replace('"', '""') + '"' if '"' in cell else cell for cell in cells]
