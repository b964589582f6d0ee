"""A disc stands for a player, a rival or the coach."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.people import Avatar

from .animals import Animal
from .avatars import paint_avatar
from .theme import px


class AnimalDisc(QWidget):
    """It stands beside a name, so it has nothing to say to a screen reader."""

    def __init__(self, animal: Animal | Avatar, size: int = 38) -> None:
        super().__init__()
        self.animal, self.colour = animal, ""
        self._size = size
        self.rescale()

    def show_animal(self, animal: Animal | Avatar, colour: str = "") -> None:
        self.animal, self.colour = animal, colour
        self.update()

    def rescale(self) -> None:
        self.setFixedSize(px(self._size), px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_avatar(painter, QRectF(self.rect()), self.animal, self.colour)
