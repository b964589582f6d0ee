"""This says where everything stands in one field of the farm, whatever the window's size."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from bullscows_qt.qt.kit.painting import square

from ..lessons import CHAPTERS

_NAMES = list(CHAPTERS)
FIELDS = [_NAMES[first : first + 3] for first in range(0, len(_NAMES), 3)]
"""The window shows one field at a time, with the places of three chapters."""

# These are in hundredths of the land's width and height.
_START = (-2, 87)
_CURVES = (
    ((20, 90), (36, 82), (54, 86)),
    ((70, 90), (82, 88), (82, 73)),
    ((82, 58), (68, 56), (54, 56)),
    ((40, 56), (27, 60), (27, 42)),
    ((27, 25), (42, 26), (56, 24)),
    ((72, 22), (84, 16), (102, 15)),
)
_FIRST_STEP, _LAST_STEP = 0.06, 0.93
_PLACES = (QRectF(1, 36, 23, 28), QRectF(76, 23, 23, 29), QRectF(2, -3, 24, 31))
_TREES = (QRectF(28, -2, 10, 16), QRectF(88, 64, 10, 16))
_RIVALS = (2.5, 8.5, 13.5, 15.5)
"""Each rival waits between two steps, so many steps along the path."""


def field_of(chapter: str) -> int:
    return next(number for number, chapters in enumerate(FIELDS) if chapter in chapters)


class FieldLayout:
    """The steps stand at even distances along a path that winds up the land."""

    def __init__(self, land: QRectF, field: int) -> None:
        self.land = land
        scale = QTransform(land.width() / 100, 0, 0, land.height() / 100, land.left(), land.top())
        path = QPainterPath(QPointF(*_START))
        for curve in _CURVES:
            path.cubicTo(*(QPointF(*point) for point in curve))
        self.path = scale.map(path)
        self.disc = min(land.width() / 19, land.height() / 10.5)
        lessons = [lesson for chapter in FIELDS[field] for lesson in CHAPTERS[chapter]]
        pitch = (_LAST_STEP - _FIRST_STEP) / (len(lessons) - 1)
        # A path's own shares are uneven within a curve, so short straight lines are measured.
        lines = QPainterPath()
        lines.addPolygon(self.path.toSubpathPolygons()[0])

        def along(steps: float) -> QPointF:
            return lines.pointAtPercent(_FIRST_STEP + pitch * steps)

        self.steps = {each: square(along(index), self.disc) for index, each in enumerate(lessons)}
        self.places = dict(zip(FIELDS[field], map(scale.mapRect, _PLACES), strict=True))
        self.trees = [scale.mapRect(box) for box in _TREES]
        beside = QPointF(0, -self.disc * 0.9)
        self.rivals = [square(along(steps) + beside, self.disc) for steps in _RIVALS]
