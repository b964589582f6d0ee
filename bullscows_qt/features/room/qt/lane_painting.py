"""These functions paint a guest's lane, with as much in it as its size allows."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPixmap

from bullscows_qt.game.people import Avatar
from bullscows_qt.qt.kit.avatars import paint_avatar
from bullscows_qt.qt.kit.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    fitted_font,
    paint_box,
    paint_text,
    paint_verdict,
    square,
)
from bullscows_qt.qt.kit.scores import paint_bull_or_cow, shows_animals
from bullscows_qt.qt.kit.theme import Theme, line_height, px, scaled_font, theme
from bullscows_qt.rules import Score
from bullscows_qt.text.language import tr

from ..lanes import Lane

WIDE = 6.5
"""A lane this many times wider than it is high has its scores in a row beside the name."""


def paint_lane(
    painter: QPainter, box: QRectF, lane: Lane, length: int, grown: float, tall: bool
) -> None:
    """The face pops up while `grown` is not 1. A `tall` lane has its scores under the name."""
    colours, height = theme(), box.height()
    stands_out = lane.has_turn or lane.cracked
    fill = colours.active if lane.has_turn else colours.card
    rim = colours.accent if stands_out else colours.line
    paint_box(painter, box, min(px(16), height * 0.3), fill, rim, px(2.5) if stands_out else 1)
    if tall:
        height /= 2
        under = box.adjusted(height * 0.13, height * 0.96, -height * 0.1, -height * 0.04)
        _paint_scores(painter, under, lane.scores, length)
        box, lane = box.adjusted(0, 0, 0, -height), lane._replace(scores=())
    rest = box.adjusted(height * 0.13, 0, -height * 0.18, 0)
    if lane.place:
        font = sized_font(height * 0.3)
        place = _take_left(rest, QFontMetricsF(font).horizontalAdvance("00") + 2)
        paint_text(
            painter,
            place,
            str(lane.place),
            colours.muted,
            CENTRE,
            fitted_font(font, str(lane.place), place),
        )
    face = square(_take_left(rest, height * 0.74).center(), height * 0.74)
    _take_left(rest, height * 0.14)
    painter.setOpacity(0.45 if lane.away else 1)
    _paint_face(painter, face, lane.face, grown)
    painter.setOpacity(1)
    if lane.cracked:
        paint_verdict(
            painter, square(face.bottomRight() - QPointF(1, 1) * height * 0.1, height * 0.32), True
        )
    if lane.points is not None:
        _paint_points(painter, rest, lane)
    if lane.scores and box.width() >= height * WIDE:
        words = _take_left(rest, max(height * 2, box.width() * 0.24))
        _paint_words(painter, words.adjusted(0, 0, -px(6), 0), lane)
        _paint_scores(painter, rest, lane.scores, length)
    elif lane.scores and not (lane.cracked or lane.away or lane.place):
        _paint_latest(painter, rest, lane, length)
    else:
        _paint_words(painter, rest, lane)


def sized_font(pixels: float, bold: bool = True) -> QFont:
    """Return a font of about this height, but never much smaller than the player's text."""
    font = scaled_font(bold=bold)
    font.setPointSizeF(font.pointSizeF() * max(0.85, pixels * 1.2 / line_height()))
    return font


def _take_left(box: QRectF, width: float) -> QRectF:
    taken = QRectF(box.left(), box.top(), width, box.height())
    box.setLeft(taken.right())
    return taken


def _paint_points(painter: QPainter, rest: QRectF, lane: Lane) -> None:
    height = rest.height()
    total, gain = sized_font(height * 0.36), sized_font(height * 0.24)
    width = QFontMetricsF(total).horizontalAdvance(str(lane.points))
    if lane.gained:
        width = max(width, QFontMetricsF(gain).horizontalAdvance(f"+{lane.gained}"))
    box = QRectF(rest.right() - width - 2, rest.top(), width + 2, height)
    rest.setRight(box.left() - height * 0.1)
    if lane.gained and height >= QFontMetricsF(total).height() + QFontMetricsF(gain).height():
        box, under = _two_lines(box, total, gain)
        paint_text(painter, under, f"+{lane.gained}", theme().good, RIGHT, gain)
    paint_text(painter, box, str(lane.points), theme().text, RIGHT, total)


def _two_lines(box: QRectF, first: QFont, second: QFont) -> tuple[QRectF, QRectF]:
    upper, lower = QFontMetricsF(first).height(), QFontMetricsF(second).height()
    top = QRectF(box.left(), box.center().y() - (upper + lower) / 2, box.width(), upper)
    return top, QRectF(box.left(), top.bottom(), box.width(), lower)


def _paint_words(painter: QPainter, box: QRectF, lane: Lane) -> None:
    colours, height = theme(), box.height()
    name, state = sized_font(height * 0.32), sized_font(height * 0.21)
    if lane.state and height >= QFontMetricsF(name).height() + QFontMetricsF(state).height():
        box, under = _two_lines(box, name, state)
        _paint_line(
            painter, under, lane.state, colours.good if lane.cracked else colours.muted, state
        )
    else:
        name = sized_font(height * 0.4)
    name.setItalic(lane.away)
    _paint_line(painter, box, lane.name, colours.muted if lane.away else colours.text, name)


def _paint_line(painter: QPainter, box: QRectF, text: str, colour: str, font: QFont) -> None:
    """A long text shrinks a little, and is then cut short."""
    if (share := box.width() / (QFontMetricsF(font).horizontalAdvance(text) + 4)) < 1:
        least = min(font.pointSizeF(), sized_font(0).pointSizeF())
        font.setPointSizeF(max(least, font.pointSizeF() * max(0.7, share * 0.97)))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    slack = box.height() * 0.2  # Chinese and some other scripts come from a taller font.
    box = box.adjusted(0, -slack, 0, slack)
    paint_text(painter, box, shown, colour, LEFT | Qt.AlignmentFlag.AlignAbsolute, font)


def _paint_scores(painter: QPainter, box: QRectF, scores: tuple[Score, ...], length: int) -> None:
    """Paint as many of the latest scores as there is room for."""
    lines = 2 if box.height() >= px(50) else 1
    height = box.height() * (0.84 if lines > 1 else 0.7)
    width = height / lines * (math.ceil(length / lines) + 0.15)
    pitch = width + box.height() * 0.09
    for index, score in enumerate(scores[-max(1, int(box.width() / pitch)) :]):
        corner = QPointF(box.left() + index * pitch, box.center().y() - height / 2)
        _paint_pen(painter, corner, min(width, box.width()), height, score, length, lines)


def _paint_latest(painter: QPainter, box: QRectF, lane: Lane, length: int) -> None:
    """A small lane has the latest score, under the name or else beside it."""
    name = sized_font(box.height() * 0.3)
    height = box.height() * 0.88 - QFontMetricsF(name).height()
    if height >= px(12):
        width = min(box.width(), height * (length + 0.4))
        corner = QPointF(box.left(), box.bottom() - height - box.height() * 0.09)
        box.setBottom(corner.y())
    else:
        height = box.height() * 0.6
        width = min(box.width() * 0.45, height * (length + 0.4))
        corner = QPointF(box.right() - width, box.center().y() - height / 2)
        box.setRight(corner.x() - 2)
    _paint_line(painter, box, lane.name, theme().text, name)
    _paint_pen(painter, corner, width, height, lane.scores[-1], length, 1)


def _paint_face(painter: QPainter, box: QRectF, face: Avatar, grown: float) -> None:
    picture = _face(face, round(box.width() * painter.device().devicePixelRatioF()), theme())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(square(box.center(), box.width() * grown), picture, QRectF(picture.rect()))


def _paint_pen(
    painter: QPainter,
    corner: QPointF,
    width: float,
    height: float,
    score: Score,
    length: int,
    lines: int,
) -> None:
    size, ratio = (round(width), round(height)), painter.device().devicePixelRatioF()
    looks = theme(), shows_animals(math.inf), tr("none")
    painter.drawPixmap(corner.toPoint(), _pen(score, length, lines, size, ratio, looks))


# A whole class can guess at once, so each face and each score is drawn only once.
@lru_cache(maxsize=2 * len(Avatar))
def _face(face: Avatar, size: int, colours: Theme) -> QPixmap:
    picture = _blank(QSize(size, size))
    with QPainter(picture) as painter:
        paint_avatar(painter, QRectF(picture.rect()), face)
    return picture


@lru_cache(maxsize=80)
def _pen(
    score: Score, length: int, lines: int, size: tuple[int, int], ratio: float, looks: object
) -> QPixmap:
    """`looks` stands for all else that the picture depends on."""
    picture, box = _blank(QSize(*size) * ratio), QRectF(0, 0, *size)
    picture.setDevicePixelRatio(ratio)
    columns, count = math.ceil(length / lines), sum(score)
    step = min(box.width() / (columns + 0.1), box.height() / lines) * 0.98
    with QPainter(picture) as painter:
        paint_box(painter, box, box.height() / (2 if lines == 1 else 5), theme().pen)
        if not count:
            font = fitted_font(sized_font(step * 0.5), tr("none"), box.adjusted(3, 0, -3, 0))
            paint_text(painter, box, tr("none"), theme().pen_text, CENTRE, font)
        for index in range(count):
            line, across = divmod(index, columns)
            from_middle = QPointF(
                across - (min(columns, count - line * columns) - 1) / 2,
                line - (math.ceil(count / columns) - 1) / 2,
            )
            paint_bull_or_cow(painter, box.center() + from_middle * step, step, index < score.bulls)
    return picture


def _blank(size: QSize) -> QPixmap:
    picture = QPixmap(size.expandedTo(QSize(1, 1)))
    picture.fill(Qt.GlobalColor.transparent)
    return picture
