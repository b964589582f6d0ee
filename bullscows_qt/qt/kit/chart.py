"""Charts draw figures as bars or as a line, and give them as text to screen readers."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from bullscows_qt.rules import Score
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.wording import score_text

from .painting import CENTRE, paint_box, paint_disc, paint_text
from .theme import line_height, px, scaled_font, theme


class Bar(NamedTuple):
    label: str
    value: float
    figure: str
    spoken: str
    picked: bool = False
    beside: float | None = None
    """This value is drawn beside the bar as an outline, for comparison."""
    strong: bool = False


class Chart(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._least_top = 0.0
        self._slots = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, line_height() * 4 + px(40))

    def sizeHint(self) -> QSize:
        return QSize(px(300), line_height() * 4 + px(90))

    def show_bars(self, title: str, bars: Sequence[Bar], like: Sequence[Bar] = ()) -> None:
        """A chart that is `like` another is drawn to the same scale, so the two compare."""
        self.bars = bars
        self._least_top = max((bar.value for bar in like), default=0)
        self._slots = max(len(bars), len(like))
        self.setAccessibleName(f"{title}. " + "; ".join(bar.spoken for bar in bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line = theme(), self.fontMetrics().height()
        pitch = min(self.width() / max(self._slots, 1), line * 6)
        floor = self.height() - line * 1.3
        most = max((max(bar.value, bar.beside or 0) for bar in self.bars), default=0) or 1
        scale = (floor - line * 1.2) / max(most, self._least_top)
        label_step = self._step([bar.label for bar in self.bars], pitch)
        figure_step = self._step([bar.figure for bar in self.bars], pitch)
        picked = next((i for i, bar in enumerate(self.bars) if bar.picked), 0)
        with QPainter(self) as painter:
            if self.hasFocus():
                paint_box(painter, QRectF(self.rect()), 8, None, colours.accent, 2)
            for index, bar in enumerate(self.bars):
                left = index * pitch + (self.width() - pitch * self._slots) / 2
                width = pitch * (0.72 if bar.beside is None else 0.38)
                top = floor - max(bar.value * scale, 1.5)
                box = QRectF(left + pitch * 0.13, top, width, floor - top)
                fill = colours.accent if bar.picked or bar.strong else colours.bar
                paint_box(painter, box, px(5), fill)
                if bar.beside:
                    height = bar.beside * scale
                    other = QRectF(box.right() + 2, floor - height, width, height)
                    paint_box(painter, other, 3, None, colours.muted, 1.5)
                font = scaled_font(0.9, bold=bar.picked)
                if (index - picked) % figure_step == 0:
                    middle = self._within(box.center().x(), bar.figure, font)
                    above = QRectF(middle - line * 4, top - line * 1.1, line * 8, line)
                    paint_text(painter, above, bar.figure, colours.muted, CENTRE, font)
                if (index - picked) % label_step == 0:
                    middle = self._within(left + pitch / 2, bar.label, font)
                    below = QRectF(middle - line * 4, floor + 2, line * 8, line)
                    paint_text(painter, below, bar.label, colours.text, CENTRE, font)

    def _step(self, texts: Sequence[str], pitch: float) -> int:
        """Where texts would collide, only every second or third is written."""
        widest = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
        return int((widest * 0.9 + 4) // pitch) + 1

    def _within(self, middle: float, text: str, font: QFont) -> float:
        """The text of a narrow bar at either end is moved in, so that none of it is cut off."""
        half = QFontMetricsF(font).horizontalAdvance(text) / 2
        return max(half, min(middle, self.width() - half))


def split_bars(split: dict[Score, int], received: Score | None) -> list[Bar]:
    def spoken(score: Score, size: int) -> str:
        text = f"{score_text(score)}: " + tr_n("{n} code", "{n} codes", size)
        return tr("{bar}, the score received").format(bar=text) if score == received else text

    return [
        Bar(
            tr("{bulls}+{cows}").format(bulls=score.bulls, cows=score.cows),
            size,
            number(size),
            spoken(score, size),
            score == received,
        )
        for score, size in split.items()
    ]


class LineChart(QLabel):
    """This shows only the shape of a trend. The figures that matter stand beside it."""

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
