"""An ending shows these pictures: the animals and the stars."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from bullscows_qt.text.language import tr_n

from .animals import Animal, paint_animal
from .motion import animate
from .painting import paint_box, square
from .shapes import peg_looks, star
from .theme import LIGHT, px, theme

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

    def paint_confetti(self, painter: QPainter) -> None:
        box = QRectF(self.rect())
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


class Animals(Picture):
    """The animals jump for joy under confetti, or lean together in sympathy."""

    def __init__(self) -> None:
        super().__init__(84, 140)
        self.cheering: bool | None = None
        self.alone: Animal | None = None

    def react(self, cheering: bool | None, alone: Animal | None = None) -> None:
        """With None they just look on. An animal that is `alone` takes their place."""
        self.cheering, self.alone = cheering, alone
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
            if self.alone:
                tilt = math.sin(time * 4 * math.pi) * 10 * (1 - time)
                paint_animal(painter, square(box.center(), box.height() * 0.9), self.alone, tilt)
                return
            if self.cheering:
                self.paint_confetti(painter)
            for side, animal in zip((-1, 1), pair, strict=True):
                hop = abs(math.sin((time * 3 + (side > 0) * 0.5) * math.pi)) * (1 - time)
                lift = hop * size * 0.14 * bool(self.cheering)
                centre = box.center() + QPointF(side * size * 0.46, size * 0.04 - lift)
                tilt = side * 8 if self.cheering else -side * 7 * time
                paint_animal(painter, square(centre, size), animal, tilt)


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
