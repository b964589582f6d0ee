"""This label draws the tiles and badges in a sentence. Its `text` has them in words."""

import math
from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
)
from PySide6.QtWidgets import QFrame

from bullscows_qt.rules import Rules
from bullscows_qt.text.tiles import RowBadge, Tiles, in_words, pieces

from ..kit.painting import CENTRE, blank_picture, paint_box, paint_peg, paint_text, square
from ..kit.theme import px, scaled_font, theme
from ..kit.widgets import Label

_TILE_LINES = 1.65
"""A tile is so many lines of text high."""
_LONGEST_UNBROKEN = 5
_STOPS = tuple(".,:;。，、：")


class TileText(Label):
    """Each line of its text is a paragraph."""

    def __init__(self, *, scale: float = 1, bold: bool = False, focusable: bool = False) -> None:
        self._rules: Rules | None = None
        self._source = ""
        self._longest_code = 0
        self._made: tuple[object, QTextDocument] | None = None
        super().__init__(scale=scale, bold=bold, focusable=focusable)

    def show_text(self, rules: Rules | None, text: str) -> None:
        """Without rules, the text has only words."""
        self._rules, self._source = rules, text
        codes = (run for run in pieces(text) if isinstance(run, Tiles) and run.is_code)
        self._longest_code = max((len(code.symbols) for code in codes), default=0) if rules else 0
        self.setText(in_words(rules, text) if rules else text)
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        edges = self.size() - self.contentsRect().size()
        return math.ceil(self._document(width - edges.width()).size().height()) + edges.height()

    def sizeHint(self) -> QSize:
        return QSize(px(240), self.heightForWidth(px(240)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        QFrame.paintEvent(self, event)  # The frame shows the focus.
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = self.palette()
        with QPainter(self) as painter:
            painter.translate(self.contentsRect().topLeft())
            self._document(self.contentsRect().width()).documentLayout().draw(painter, context)

    def _document(self, width: int) -> QTextDocument:
        look = self._source, self._rules, self.font().toString(), theme(), self.devicePixelRatioF()
        pitch = round(self.fontMetrics().height() * _TILE_LINES)
        if self._longest_code:  # The tiles shrink until it fits on a line, with a stop after it.
            pitch = max(1, min(pitch, (width - pitch // 2) // self._longest_code))
        if not self._made or self._made[0] != (look, pitch):
            self._made = (look, pitch), self._write(pitch)
        self._made[1].setTextWidth(width)
        return self._made[1]

    def _write(self, pitch: int) -> QTextDocument:
        document = QTextDocument()
        document.setDocumentMargin(0)
        document.setDefaultFont(self.font())
        cursor, spaced = QTextCursor(document), QTextBlockFormat()
        spaced.setTopMargin(px(7))
        for index, line in enumerate(self._source.split("\n")):
            if index:
                cursor.insertBlock(spaced)
            parts, stop = list(pieces(line)) if self._rules else [line], ""
            for piece, following in pairwise([*parts, ""]):
                if isinstance(piece, str):
                    cursor.insertText(piece.removeprefix(stop), QTextCharFormat())
                    continue
                # Qt may break a line after any picture, so a stop is drawn as part of one.
                stop = (
                    following[:1] if isinstance(following, str) and following[:1] in _STOPS else ""
                )
                if isinstance(piece, RowBadge):
                    self._write_badge(cursor, piece, stop)
                else:
                    self._write_tiles(cursor, piece, stop, pitch)
        return document

    def _write_badge(self, cursor: QTextCursor, badge: RowBadge, stop: str) -> None:
        font, colours = scaled_font(0.88, bold=True), theme()
        height = self.fontMetrics().height() * 1.15

        def paint(painter: QPainter, box: QRectF) -> None:
            paint_box(painter, box, height / 2, colours.accent)
            paint_text(painter, box, badge.name, colours.card, CENTRE, font)

        width = QFontMetricsF(font).horizontalAdvance(badge.name) + height * 0.7
        self._write_picture(cursor, QSizeF(width, height), paint, stop)

    def _write_tiles(self, cursor: QTextCursor, run: Tiles, stop: str, pitch: int) -> None:
        """A code or a short run is one picture, so that it is never split over two lines."""
        if len(run.symbols) > _LONGEST_UNBROKEN and not run.is_code:
            for number, symbol in enumerate(run.symbols, 1):
                is_last = number == len(run.symbols)
                self._write_tiles(cursor, run._replace(symbols=(symbol,)), stop * is_last, pitch)
            return
        rules = self._rules
        assert rules

        def paint(painter: QPainter, box: QRectF) -> None:
            for index, symbol in enumerate(run.symbols):
                peg = square(QPointF(pitch * (index + 0.5), pitch / 2), pitch * 0.88)
                paint_peg(painter, peg, rules, symbol, run.mark, pretend=run.pretend)

        self._write_picture(cursor, QSizeF(pitch * len(run.symbols), pitch), paint, stop)

    def _write_picture(
        self,
        cursor: QTextCursor,
        size: QSizeF,
        paint: Callable[[QPainter, QRectF], None],
        stop: str,
    ) -> None:
        box = QRectF(QPointF(), size)
        after = QRectF(box.width(), 0, self.fontMetrics().horizontalAdvance(stop) + 1, box.height())
        size = QSizeF(box.united(after).size().toSize())
        picture = blank_picture(size, self.devicePixelRatioF())
        with QPainter(picture) as painter:
            paint(painter, box)
            paint_text(painter, after, stop, theme().text, font=self.font())
        name = f"picture:{cursor.position()}"
        cursor.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        inline = QTextImageFormat()
        inline.setName(name)
        inline.setWidth(size.width())
        inline.setHeight(size.height())
        inline.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cursor.insertImage(inline)
