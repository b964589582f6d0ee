"""These bars show a rival's place in the order of strength."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from bullscows_qt.game.players import Level
from bullscows_qt.text.rival_wording import strength_text

from ..kit.painting import paint_box
from ..kit.theme import px, theme


class StrengthBars(QLabel):
    """The bars are filled as far as the level. This is a label so that it can be read out."""

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._rank = list(Level).index(level)
        self.setAccessibleName(strength_text(level))
        self.setToolTip(strength_text(level))
        self.rescale()

    def rescale(self) -> None:
        self.setFixedSize(px(9) * len(Level), px(16))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, pitch = theme(), self.width() / len(Level)
        with QPainter(self) as painter:
            for index in range(len(Level)):
                height = (self.height() - 2) * (index + 2) / (len(Level) + 1)
                bar = QRectF(pitch * index + 1, self.height() - 1 - height, pitch - px(3), height)
                look = (colours.accent, None) if index <= self._rank else (None, colours.bar)
                paint_box(painter, bar, px(2), *look)
