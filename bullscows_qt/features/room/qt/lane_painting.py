"""These functions paint a guest's lane, with as much in it as its size allows."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPixmap

from bullscows_qt.game.people import Avatar
from bullscows_qt.qt.kit.animals import Animal, paint_animal
from bullscows_qt.qt.kit.avatars import paint_avatar
from bullscows_qt.qt.kit.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    blank_picture,
    fitted_font,
    paint_box,
    paint_fitted,
    paint_sign,
    paint_text,
    square,
)
from bullscows_qt.qt.kit.scores import paint_bull_or_cow, shows_animals
from bullscows_qt.qt.kit.theme import Theme, line_height, px, scaled_font, theme
from bullscows_qt.rules import Score
from bullscows_qt.text.language import tr

from ..lanes import Lane

WIDE = 6.5
"""A lane this many times wider than it is high has its scores in a row beside the name."""
_SMALLEST_ANIMAL = 16
_PEN_GAP = 0.36
"""Beside its animals a pen takes so much of an animal's width."""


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
        paint_fitted(painter, place, str(lane.place), colours.muted, font)
    face = square(_take_left(rest, height * 0.74).center(), height * 0.74)
    _take_left(rest, height * 0.14)
    painter.setOpacity(0.45 if lane.away else 1)
    _paint_face(painter, face, lane.face, grown)
    painter.setOpacity(1)
    sign = square(face.bottomRight() - QPointF(1, 1) * height * 0.15, max(px(13), height * 0.32))
    if lane.cracked or lane.missed:
        paint_box(painter, sign, sign.width() / 2, colours.good if lane.cracked else colours.muted)
        paint_sign(painter, sign, lane.cracked, colours.card)
    is_wide = box.width() >= height * WIDE
    if lane.scores and not (is_wide or lane.cracked or lane.missed or lane.away):
        _paint_latest(painter, rest, lane, length)
        return
    if lane.points is not None:
        _paint_points(painter, rest, lane)
    if lane.scores and is_wide:
        words = _take_left(rest, max(height * 2, box.width() * 0.24))
        _paint_words(painter, words.adjusted(0, 0, -px(6), 0), lane)
        _paint_scores(painter, rest, lane.scores, length)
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
        fits = QFontMetricsF(sized_font(0)).horizontalAdvance(lane.state) + 4 <= under.width()
        text = lane.state if fits or not lane.used else lane.used
        paint_line(painter, under, text, colours.good if lane.cracked else colours.muted, state)
    else:
        name = sized_font(height * 0.4)
    name.setItalic(lane.away)
    paint_line(painter, box, lane.name, colours.muted if lane.away else colours.text, name)


def paint_line(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    font: QFont,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """A long text shrinks a little, and is then cut short."""
    if (share := box.width() / (QFontMetricsF(font).horizontalAdvance(text) + 4)) < 1:
        least = min(font.pointSizeF(), sized_font(0).pointSizeF())
        font.setPointSizeF(max(least, font.pointSizeF() * max(0.5, share * 0.97)))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    # Chinese and some other scripts come from a taller font.
    slack = max(box.height(), QFontMetricsF(font).height()) * 0.3
    box = box.adjusted(0, -slack, 0, slack)
    paint_text(painter, box, shown, colour, align | Qt.AlignmentFlag.AlignAbsolute, font)


def _paint_scores(painter: QPainter, box: QRectF, scores: tuple[Score, ...], length: int) -> None:
    """The scores shrink to fit. If they still do not, “+3” stands for the first three."""
    if not scores:
        return
    for count in range(len(scores), 0, -1):
        left_out = len(scores) - count
        step, lines, rows = _pen_layout(box, count + bool(left_out), length)
        if step >= min(px(_SMALLEST_ANIMAL), box.height() * 0.5):
            break
    across, down = step * (math.ceil(length / lines) + _PEN_GAP), step * (lines + _PEN_GAP / 2)
    in_row, gap = math.ceil((count + bool(left_out)) / rows), step * _PEN_GAP / 2
    top = box.center().y() - (down * rows - gap) / 2
    if left_out:
        first, font = QRectF(box.left(), top, across - gap, down - gap), sized_font(step * 0.9)
        paint_fitted(painter, first, f"+{left_out}", theme().muted, font)
    for index, score in enumerate(scores[left_out:], bool(left_out)):
        corner = QPointF(box.left() + index % in_row * across, top + index // in_row * down)
        _paint_pen(painter, corner, across - gap, down - gap, score, length, lines)


def _pen_layout(box: QRectF, pens: int, length: int) -> tuple[float, int, int]:
    """Return the largest size of animal, with the lines in a pen and the rows of pens."""

    def step(lines: int, rows: int) -> float:
        across = math.ceil(pens / rows) * (math.ceil(length / lines) + _PEN_GAP)
        down = box.height() * 0.92 / rows / (lines + _PEN_GAP / 2)
        return min(
            box.width() / across, down, box.height() * (0.42 if box.height() >= px(50) else 0.65)
        )

    layouts = ((step(lines, rows), lines, rows) for rows in (1, 2, 3) for lines in (2, 1))
    return max(layouts, key=lambda layout: layout[0])


def _paint_latest(painter: QPainter, box: QRectF, lane: Lane, length: int) -> None:
    """A small lane has the count of guesses and, if there is a second line, the latest score."""
    name, count = sized_font(box.height() * 0.28), sized_font(box.height() * 0.22)
    count_width = QFontMetricsF(count).horizontalAdvance(lane.used) + px(4)
    inner = box.adjusted(0, box.height() * 0.07, 0, -box.height() * 0.07)
    line = QFontMetricsF(name).ascent() * 1.1
    if inner.height() - line >= QFontMetricsF(count).ascent():
        box, under = QRectF(inner), inner.adjusted(0, line, 0, 0)
        box.setHeight(line)
        points = str(lane.points)
        paint_line(painter, box, points, theme().text, QFont(name), RIGHT)
        box.setRight(box.right() - QFontMetricsF(name).horizontalAdvance(points) - px(4))
        width = min(under.width() - count_width, under.height() * (length + 0.4))
        _paint_pen(painter, under.topLeft(), width, under.height(), lane.scores[-1], length, 1)
        paint_line(painter, under, lane.used, theme().muted, count, RIGHT)
    else:
        paint_line(painter, box, lane.used, theme().muted, count, RIGHT)
        box.setRight(box.right() - count_width)
    paint_line(painter, box, lane.name, theme().text, name)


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
    picture = blank_picture(QSizeF(size, size))
    with QPainter(picture) as painter:
        paint_avatar(painter, QRectF(picture.rect()), face)
    return picture


@lru_cache(maxsize=200)
def _pen(
    score: Score, length: int, lines: int, size: tuple[int, int], ratio: float, looks: object
) -> QPixmap:
    """`looks` stands for all else that the picture depends on."""
    picture, box = blank_picture(QSizeF(*size), ratio), QRectF(0, 0, *size)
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
            centre, is_bull = box.center() + from_middle * step, index < score.bulls
            if shows_animals(math.inf):  # However small, as a class has no key to plain marks.
                paint_animal(painter, square(centre, step), Animal.BULL if is_bull else Animal.COW)
            else:
                paint_bull_or_cow(painter, centre, step, is_bull)
    return picture
