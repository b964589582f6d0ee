"""A table is written as plain CSV, or as a workbook whose cells have types."""

import csv
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bullscows_qt.first_use import OnFirstUse

if TYPE_CHECKING:
    import openpyxl
else:
    openpyxl = OnFirstUse("openpyxl")

Cells = list[object]
LINES_IN_A_SHEET = 1_048_575
"""Excel and Calc hold no more under a heading."""
_FORMULA_STARTS = ("=", "+", "-", "@")


def write_table(path: Path, suffix: str, widths: Mapping[str, int], lines: Iterable[Cells]) -> None:
    """The suffix `.xlsx` gives a workbook, and any other gives CSV."""
    write = write_workbook if suffix.lower() == ".xlsx" else write_csv
    write(path, widths, lines)


def write_csv(path: Path, headings: Iterable[str], lines: Iterable[Cells]) -> None:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(headings)
        writer.writerows(
            [f"'{v}" if isinstance(v, str) and v.startswith(_FORMULA_STARTS) else v for v in line]
            for line in lines
        )


def write_workbook(path: Path, widths: Mapping[str, int], lines: Iterable[Cells]) -> None:
    """`widths` has each column's heading and width. Lines that fill a sheet go on in the next."""
    book = openpyxl.Workbook(write_only=True)
    with ExitStack() as sheets:
        sheet = sheets.enter_context(closing(_add_sheet(book, widths)))
        for written, line in enumerate(lines):
            if written and written % LINES_IN_A_SHEET == 0:
                sheet = sheets.enter_context(closing(_add_sheet(book, widths)))
            sheet.append([_cell(sheet, value) for value in line])
    book.save(path)


def _add_sheet(book: Any, widths: Mapping[str, int]) -> Any:
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    for number, width in enumerate(widths.values(), 1):
        sheet.column_dimensions[openpyxl.utils.get_column_letter(number)].width = width
    sheet.append(list(widths))
    return sheet


def _cell(sheet: Any, value: object) -> object:
    """Left to itself, openpyxl would take =1+1 for a formula and #N/A for an error."""
    if not isinstance(value, str) or not value.startswith(("=", "#")):
        return None if value == "" else value
    cell = openpyxl.cell.WriteOnlyCell(sheet, value)
    cell.data_type = "s"
    return cell
