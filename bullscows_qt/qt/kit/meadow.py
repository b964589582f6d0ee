"""The meadow is the ground that the pages stand on."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from .theme import px, theme


class Meadow(QWidget):
    """This paints two low hills along the bottom of the window."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_hills(painter, QRectF(self.rect()), px(120), QRectF(event.rect()))


def paint_hills(painter: QPainter, box: QRectF, height: float, within: QRectF) -> None:
    if within.bottom() < box.bottom() - height * 1.2:
        return

    def point(across: float, up: float) -> QPointF:
        return QPointF(box.left() + box.width() * across, box.bottom() - height * up)

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for colour, (a, b, c, d) in (
        (theme().far_hill, (0.9, 1.3, -0.1, 1.0)),
        (theme().near_hill, (0.55, 1.0, -0.35, 0.45)),
    ):
        hill = QPainterPath(point(0, 0))
        hill.lineTo(point(0, a))
        hill.cubicTo(point(0.3, b), point(0.7, c), point(1, d))
        hill.lineTo(point(1, 0))
        painter.fillPath(hill, QColor(colour))
