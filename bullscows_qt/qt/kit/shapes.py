"""Each peg has a colour and a shape. Shapes are drawn in a peg of radius 1 around the origin."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

_PALE, _DEEP = "#FFFFFF", "#1F2430"


class PegLook(NamedTuple):
    colour: str
    ink: str
    shape: QPainterPath


def _polygon(points: Iterable[tuple[float, float]]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    path.closeSubpath()
    return path


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


@cache
def star() -> QPainterPath:
    corners = [(0.28 if i % 2 else 0.68, i * math.pi / 5) for i in range(10)]
    return _polygon((r * math.sin(a), 0.02 - r * math.cos(a)) for r, a in corners)


def _cross() -> QPainterPath:
    arm = [(-0.17, -0.55), (0.17, -0.55), (0.17, -0.17)]
    turned = [complex(x, y) * 1j**quarter for quarter in range(4) for x, y in arm]
    return _polygon((point.real, point.imag) for point in turned)


def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(0, 0.58))
    path.cubicTo(-1.05, -0.15, -0.35, -0.8, 0, -0.25)
    path.cubicTo(0.35, -0.8, 1.05, -0.15, 0, 0.58)
    return path


def _drop() -> QPainterPath:
    path = QPainterPath(QPointF(0, -0.68))
    path.arcTo(QRectF(-0.4, -0.22, 0.8, 0.8), 152, 236)
    path.closeSubpath()
    return path


def _moon() -> QPainterPath:
    path = QPainterPath(QPointF(0.3, -0.52))
    path.arcTo(QRectF(-0.6, -0.6, 1.2, 1.2), 60, 240)
    path.cubicTo(-0.32, 0.38, -0.32, -0.38, 0.3, -0.52)
    return path


@cache
def peg_looks() -> tuple[PegLook, ...]:
    hourglass = [(-0.42, -0.5), (0.42, -0.5), (0.07, 0), (0.42, 0.5), (-0.42, 0.5), (-0.07, 0)]
    return (
        PegLook("#D7352B", _PALE, _disc(0, 0, 0.34)),
        PegLook("#F5C518", _DEEP, _polygon([(0, -0.58), (0.54, 0.38), (-0.54, 0.38)])),
        PegLook("#1E8E4E", _PALE, _polygon([(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)])),
        PegLook("#2563D9", _PALE, _polygon([(0, -0.64), (0.44, 0), (0, 0.64), (-0.44, 0)])),
        PegLook("#8A44C4", _PALE, star()),
        PegLook("#FAFAFA", _DEEP, _cross()),
        PegLook("#F5872A", _DEEP, _heart()),
        PegLook("#45D0E0", _DEEP, _drop()),
        PegLook("#CF2B8C", _PALE, _polygon(hourglass)),
        PegLook("#111318", _PALE, _moon()),
    )
