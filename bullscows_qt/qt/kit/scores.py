"""A score is drawn as animals in a pen, or as plain marks."""

import math
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter

from bullscows_qt.rules import Score
from bullscows_qt.text.language import tr

from .animals import Animal, paint_animal
from .painting import CENTRE, fitted_font, paint_box, paint_disc, paint_text, square
from .theme import scaled_font, theme

_SMALLEST_ANIMAL = 19
"""Below this many pixels a bull is hard to tell from a cow, and plain marks are drawn."""

_POPPING = QEasingCurve(QEasingCurve.Type.OutBack)
_animals_wanted = True


def want_animals(wanted: bool) -> None:
    global _animals_wanted
    _animals_wanted = wanted


def shows_animals(size: float) -> bool:
    return _animals_wanted and size >= _SMALLEST_ANIMAL


def pen_columns(length: int) -> int:
    return length if length <= 6 else math.ceil(length / 2)


def animal_size(pen: QRectF, length: int) -> float:
    return _size_in(pen, length, _columns_in(pen, length))


def _columns_in(pen: QRectF, length: int) -> int:
    """In a low pen, one line of a long code's marks is larger than two."""
    return max(pen_columns(length), length, key=partial(_size_in, pen, length))


def _size_in(pen: QRectF, length: int, columns: int) -> float:
    lines = math.ceil(length / columns)
    return min((pen.width() - pen.height() * 0.25) / columns, pen.height() / lines * 0.92)


def paint_score(
    painter: QPainter,
    pen: QRectF,
    score: Score,
    length: int,
    arrived: float = math.inf,
    plain: bool = False,
) -> None:
    """The animals gather in the middle, so that none seems to belong to a place.

    `arrived` is how many of them have appeared so far, with a fraction for the one that is coming.
    """
    colours, columns = theme(), _columns_in(pen, length)
    # A question mark stands after the bulls, where cows that are not told would be.
    count = min(length, score.bulls + 1) if score.bulls_only else sum(score)
    step = _size_in(pen, length, columns)
    paint_box(painter, pen, pen.height() / (2 if columns == length else 3), colours.pen)
    if not count:
        font = fitted_font(scaled_font(0.9, bold=True), tr("none"), pen.adjusted(4, 0, -4, 0))
        paint_text(painter, pen, tr("none"), colours.pen_text, CENTRE, font)
    for index in range(math.ceil(min(arrived, count))):
        line, across = divmod(index, columns)
        in_line = min(columns, count - line * columns)
        down = line - (math.ceil(count / columns) - 1) / 2
        centre = pen.center() + QPointF(step * (across - (in_line - 1) / 2), step * down)
        grown = 1 if arrived >= index + 1 else _POPPING.valueForProgress(arrived - index)
        if score.bulls_only and index == score.bulls:
            box = square(centre, step)
            font = fitted_font(scaled_font(1.3, bold=True), "?", box)
            paint_text(painter, box, "?", colours.pen_text, CENTRE, font)
        else:
            paint_bull_or_cow(painter, centre, step, index < score.bulls, grown, plain)


def paint_bull_or_cow(
    painter: QPainter,
    centre: QPointF,
    size: float,
    bull: bool,
    scale: float = 1,
    plain: bool = False,
) -> None:
    """As plain marks, a bull is a disc and a cow is a ring."""
    ink, mark = theme().pen_text, size * 0.68 * scale
    if shows_animals(size) and not plain:
        paint_animal(painter, square(centre, size), Animal.BULL if bull else Animal.COW, 0, scale)
    elif bull:
        paint_disc(painter, centre, mark, ink)
    else:
        paint_box(painter, square(centre, mark), mark / 2, "#FFFFFF", ink, mark / 6)
