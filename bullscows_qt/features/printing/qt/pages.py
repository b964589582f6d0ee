"""This module sets sheets out on pages, for a printer or a PDF."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter

from bullscows_qt.progress import Progress, unwatched
from bullscows_qt.qt.kit.painting import RIGHT
from bullscows_qt.text.language import tr

from .blocks import Block
from .order import Paper
from .pen import SMALL, Pen, text_height
from .sheets import Sheet

_MARGIN_MM = 13
_UNITS_AN_INCH = 254
_TITLE, _GAP, _FOOT, _NAME = 100, 50, 50, 640
_SCALES = [per_cent / 100 for per_cent in range(130, 80, -5)]
_MOST_ON_A_PAGE = 60


class _PrintedPage(NamedTuple):
    sheet: Sheet
    scale: float
    blocks: list[tuple[QPointF, Block]]


def set_paper(device: QPagedPaintDevice, paper: Paper) -> None:
    device.setPageSize(QPageSize(paper.value))
    device.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)


def page_count(sheets: Sequence[Sheet], paper: Paper) -> int:
    size = QPageSize.size(paper.value, QPageSize.Unit.Millimeter)
    area = size.shrunkBy(QMarginsF(*[_MARGIN_MM] * 4)) * 10
    return sum(len(_pages(sheet, area)) for sheet in sheets)


def paint_sheets(
    device: QPagedPaintDevice, sheets: Sequence[Sheet], progress: Progress = unwatched
) -> bool:
    """Paint on whatever paper the device has by now, and return whether it took the pages."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        across, down = device.logicalDpiX() / _UNITS_AN_INCH, device.logicalDpiY() / _UNITS_AN_INCH
        painter.scale(across, down)
        area = QSizeF(device.width() / across, device.height() / down)
        pages = [page for sheet in sheets for page in _pages(sheet, area)]
        for number, page in enumerate(pages):
            if number and not device.newPage():
                return False
            pen = Pen(painter)
            _paint_heading(pen, page.sheet, area)
            foot = QRectF(0, area.height() - _FOOT, area.width(), _FOOT)
            pen.text(foot, f"{number + 1} / {len(pages)}", SMALL, RIGHT)
            for corner, block in page.blocks:
                progress(number / len(pages))
                painter.save()
                painter.translate(corner)
                painter.scale(page.scale, page.scale)
                block.draw(pen)
                painter.restore()
    finally:
        ended = painter.end()
    return ended


def _pages(sheet: Sheet, area: QSizeF) -> list[_PrintedPage]:
    """Make the blocks as large as they can be without taking more paper."""
    if not sheet.blocks:
        return [_PrintedPage(sheet, 1, [])]
    top = _TITLE + text_height(sheet.introduction, area.width()) + _GAP
    room = QRectF(0, top, area.width(), area.height() - _FOOT - top)
    widest = max(block.size.width() for block in sheet.blocks)
    tallest = max(block.size.height() for block in sheet.blocks)
    most = min(room.width() / widest, room.height() / tallest)
    layouts = [list(_laid_out(sheet, room, min(scale, most))) for scale in _SCALES]
    if sheet.fills_page:
        return [max((pages[0] for pages in layouts), key=lambda page: len(page.blocks))]
    return min(layouts, key=len)


def _laid_out(sheet: Sheet, room: QRectF, scale: float) -> Iterator[_PrintedPage]:
    """Each line has as many columns as its own widest block allows."""

    def columns_for(line: Sequence[Block]) -> int:
        widest = max(block.size.width() for block in line)
        return max(1, int((room.width() + _GAP) / (widest * scale + _GAP)))

    blocks = [*sheet.blocks] * (_MOST_ON_A_PAGE if sheet.fills_page else 1)
    page, top = _PrintedPage(sheet, scale, []), room.top()
    while blocks:
        line = blocks[: columns_for(blocks[:1])]
        while (columns := columns_for(line)) < len(line):
            line.pop()
        del blocks[: len(line)]
        height = scale * max(block.size.height() for block in line)
        if page.blocks and top + height > room.bottom():
            yield page
            page, top = _PrintedPage(sheet, scale, []), room.top()
        for column, block in enumerate(line):
            page.blocks.append((QPointF(column * (room.width() + _GAP) / columns, top), block))
        top += height + _GAP
    yield page


def _paint_heading(pen: Pen, sheet: Sheet, area: QSizeF) -> None:
    width, height = area.width(), _TITLE * 0.75
    pen.text(QRectF(0, 0, width - _NAME - _GAP, height), sheet.title, 54, bold=True)
    if sheet.has_name:
        pen.text(QRectF(width - _NAME, 0, _NAME, height), tr("Name"), SMALL)
        pen.line(QPointF(width - _NAME, height - 10), QPointF(width, height - 10))
    pen.paragraph(QRectF(0, _TITLE, width, area.height() - _TITLE), sheet.introduction)
