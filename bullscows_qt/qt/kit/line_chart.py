"""This chart draws a trend as a line, and gives the figures as text to screen readers."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from bullscows_qt.text.language import number

from .painting import paint_disc
from .theme import px, theme


class LineChart(QLabel):
    """It shows the shape alone. The figures that matter stand beside it."""

    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[float] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(48))

    def show_line(self, title: str, points: Sequence[float]) -> None:
        self.points = points
        self.setAccessibleName(f"{title}: " + "; ".join(number(round(each)) for each in points))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self.points) < 2:
            return
        box = QRectF(self.rect()).adjusted(px(6), px(8), -px(6), -px(8))
        least, span = min(self.points), max(self.points) - min(self.points)
        line = [
            QPointF(
                box.left() + box.width() * index / (len(self.points) - 1),
                box.bottom() - box.height() * ((point - least) / span if span else 0.5),
            )
            for index, point in enumerate(self.points)
        ]
        with QPainter(self) as painter:
            paint_disc(painter, line[-1], px(10), theme().accent)
            pen = QPen(QColor(theme().accent), px(3), c=Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF(line))
