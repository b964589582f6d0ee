"""An animal's face in a disc."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from .animals import Animal, paint_animal
from .painting import paint_box
from .theme import px, theme


class Face(QWidget):
    """An animal that stands for a player, or for the coach."""

    def __init__(self, animal: Animal) -> None:
        super().__init__()
        self._animal = animal
        self.rescale()

    def rescale(self) -> None:
        self.setFixedSize(px(38), px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            paint_box(painter, box, box.width(), theme().pen)
            paint_animal(painter, box.adjusted(px(3), px(3), -px(3), -px(3)), self._animal)
