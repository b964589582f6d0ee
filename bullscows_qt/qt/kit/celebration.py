"""An ending shows these pictures: the animals, the stars and the podium."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from bullscows_qt.text.language import tr_n

from .animals import Animal, paint_animal
from .motion import animate
from .painting import CENTRE, paint_box, paint_fitted, paint_text, square
from .shapes import peg_looks, star
from .theme import LIGHT, line_height, px, scaled_font, theme

_GOLD, _GOLD_RIM = "#F7B818", "#9A6A00"
_CONFETTI = 46


class Picture(QLabel):
    """A picture plays once, from `time` 0 to 1. It is a label so that it can be read out."""

    def __init__(self, least: int, usual: int) -> None:
        super().__init__()
        self.time = 1.0
        self._heights = least, usual
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.rescale()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(self._heights[0]))

    def sizeHint(self) -> QSize:
        return QSize(0, px(self._heights[1]))

    def rescale(self) -> None:
        self.setMaximumHeight(px(self._heights[1] * 1.25))

    def play(self, milliseconds: int) -> None:
        def step(share: float) -> None:
            self.time = share
            self.update()

        animate(self, milliseconds, step)


class Animals(Picture):
    """The animals jump for joy under confetti, or lean together in sympathy."""

    def __init__(self) -> None:
        super().__init__(84, 140)
        self.cheering: bool | None = None
        self.winner: Animal | None = None

    def react(self, cheering: bool | None, winner: Animal | None = None) -> None:
        """With None they just look on. A rival who is the `winner` takes their place."""
        self.cheering, self.winner = cheering, winner
        self.play(1300)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, time = QRectF(self.rect()), self.time
        size = min(box.height() * 0.88, box.width() * 0.42, px(170))
        pair = {
            True: (Animal.HAPPY_BULL, Animal.HAPPY_COW),
            False: (Animal.SORRY_BULL, Animal.SORRY_COW),
            None: (Animal.BULL, Animal.COW),
        }[self.cheering]
        with QPainter(self) as painter:
            if theme() is not LIGHT:  # Their dark outlines need a pale ground.
                paint_box(painter, box, px(14), theme().pen)
            if self.winner:
                tilt = math.sin(time * 4 * math.pi) * 10 * (1 - time)
                paint_animal(painter, square(box.center(), box.height() * 0.9), self.winner, tilt)
                return
            if self.cheering:
                self._paint_confetti(painter, box)
            for side, animal in zip((-1, 1), pair, strict=True):
                hop = abs(math.sin((time * 3 + (side > 0) * 0.5) * math.pi)) * (1 - time)
                lift = hop * size * 0.14 * bool(self.cheering)
                centre = box.center() + QPointF(side * size * 0.46, size * 0.04 - lift)
                tilt = side * 8 if self.cheering else -side * 7 * time
                paint_animal(painter, square(centre, size), animal, tilt)

    def _paint_confetti(self, painter: QPainter, box: QRectF) -> None:
        scatter, spread = random.Random(7), 1 - (1 - self.time) ** 3
        piece = QRectF(-px(4), -px(2), px(9), px(5))
        for index in range(_CONFETTI):
            across, up = scatter.uniform(-0.47, 0.47), scatter.uniform(-0.44, 0.4)
            thrown = QPointF(across * box.width(), up * box.height())
            painter.save()
            painter.translate(box.center() + thrown * spread)
            painter.rotate((scatter.random() + spread) * 360)
            paint_box(painter, piece, 1.5, peg_looks()[index % 5].colour)
            painter.restore()


class Stars(Picture):
    """This shows three stars, and fills those that were earned one by one."""

    def __init__(self) -> None:
        super().__init__(34, 44)
        self.earned = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def show_stars(self, earned: int) -> None:
        self.earned = earned
        self.setAccessibleName(stars_text(earned) if earned else "")
        self.play(600)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            centre = QRectF(self.rect()).center()
            paint_stars(painter, centre, self.height() * 0.72, self.time * self.earned)


class Podium(Picture):
    """The first three players stand on steps. Those who tie share a height."""

    def __init__(self) -> None:
        super().__init__(70, 120)
        self._standings: Sequence[tuple[str, int]] = ()

    def show_standings(self, standings: Sequence[tuple[str, int]]) -> None:
        """Show these names and their wins, which come with the most first."""
        self._standings = standings
        lines = (f"{name}: " + tr_n("{n} win", "{n} wins", wins) for name, wins in standings)
        self.setAccessibleName("; ".join(lines))
        self.play(500)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, line_height() * 3 + px(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, first, line = theme(), self._standings[:3], line_height()
        order = [1, 0, 2] if len(first) == 3 else list(range(len(first)))
        width = min(self.width() / max(1, len(first)), line * 7)
        with QPainter(self) as painter:
            for across, index in enumerate(order):
                name, wins = first[index]
                place = sum(other > wins for _, other in first)
                lowest, tallest = line + px(6), self.height() - line - px(4)
                height = lowest + (tallest - lowest) * (2 - place) / 2 * self.time * bool(wins)
                left = (self.width() - width * len(first)) / 2 + width * across
                step = QRectF(left + px(3), self.height() - height, width - px(6), height)
                leads = place == 0 and wins > 0
                paint_box(painter, step, px(9), _GOLD if leads else colours.tile, colours.edge)
                ink = "#2A2220" if leads else colours.text
                paint_fitted(painter, step, str(wins), ink, scaled_font(1.4, bold=True))
                shown = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(width))
                above = QRectF(left, step.top() - line - px(2), width, line)
                paint_text(painter, above, shown, colours.text, CENTRE)


def paint_stars(
    painter: QPainter, centre: QPointF, size: float, earned: float, count: int = 3
) -> None:
    """A fraction of `earned` is a star that is still growing."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index in range(count):
        grown = min(1, max(0, earned - index))
        painter.save()
        painter.translate(centre + QPointF((index - (count - 1) / 2) * size * 1.42, 0))
        painter.scale(size, size)
        rim = QColor(_GOLD_RIM if grown else theme().bar)
        painter.strokePath(star(), QPen(rim, 0.07, j=Qt.PenJoinStyle.RoundJoin))
        painter.scale(grown, grown)
        painter.fillPath(star(), QColor(_GOLD))
        painter.restore()


def stars_text(earned: int) -> str:
    return tr_n("{n} star of 3", "{n} stars of 3", earned)
