"""Beside a row, a sign and a few words say whether it fits."""

import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPixmap

from ..kit.painting import LEFT, blank_picture, paint_text, paint_verdict, square
from ..kit.theme import line_height, px, theme
from .row_layout import words_font


def paint_row_verdict(painter: QPainter, room: QRectF, fits: bool, *wordings: str) -> None:
    """Paint the first of the wordings that has room. With room for none, the sign stands alone."""
    area, ratio = verdict_area(room), painter.device().devicePixelRatioF()
    look = theme(), words_font().key()
    picture = _picture(round(room.width()), round(room.height()), ratio, look, fits, wordings)
    painter.drawPixmap(area.topLeft(), picture)


@lru_cache(maxsize=32)
def _picture(
    width: int, height: int, ratio: float, look: object, fits: bool, wordings: tuple[str, ...]
) -> QPixmap:
    """A few answers come again and again. `look` tells themes and text sizes apart."""
    room = QRectF(0, 0, width, height)
    area = verdict_area(room)
    picture = blank_picture(area.size(), ratio)
    with QPainter(picture) as painter:
        painter.translate(-area.topLeft())
        _paint(painter, room, fits, wordings)
    return picture


def _paint(painter: QPainter, room: QRectF, fits: bool, wordings: tuple[str, ...]) -> None:
    if _is_roomy(room):
        size = min(line_height() * 1.25, room.height() * 0.6)
        centre = QPointF(room.left() + size / 2, room.center().y())
        box = room.adjusted(size + px(6), 2, -px(8), -2)
    elif fits:  # A tick needs few words, or none.
        size = min(line_height() * 0.9, room.height() * 0.6)
        centre = QPointF(room.left() + size / 2, room.center().y())
        box = room.adjusted(size + px(3), 2, -px(3), -2)
    else:  # On a narrow board the sign sits on the pen's corner, to leave the words their room.
        size = min(line_height() * 0.9, room.height() * 0.45)
        centre = QPointF(room.left() - size * 0.6, room.center().y() - size * 0.55)
        box = room.adjusted(0, 2, -px(3), -2)
    paint_verdict(painter, square(centre, size), fits)
    for least, wording in [(0.9, each) for each in wordings[:-1]] + [(0.7, wordings[-1])]:
        text = re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", wording)  # A count stays with its noun.
        if font := _font_for(text, box, least):
            ink = theme().good if fits else theme().strike
            paint_text(painter, box, text, ink, LEFT, font, wrap=True)
            return


def verdict_area(room: QRectF) -> QRectF:
    """Return all that a verdict may cover."""
    return room.adjusted(-1 if _is_roomy(room) else -line_height(), 0, 0, 0)


def _is_roomy(room: QRectF) -> bool:
    return room.width() >= line_height() * 5.5


def _font_for(text: str, box: QRectF, least: float) -> QFont | None:
    """Return the largest font in which the text fits, down to a share of the usual size."""
    font = words_font()
    font.setBold(True)
    smallest = font.pointSizeF() * least
    while font.pointSizeF() >= smallest:
        needed = QFontMetricsF(font).boundingRect(box, Qt.TextFlag.TextWordWrap, text)
        if needed.width() <= box.width() and needed.height() <= box.height():
            return font
        font.setPointSizeF(font.pointSizeF() * 0.95)
    return None
