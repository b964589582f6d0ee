"""A disc stands for a rival or for the coach."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from .animals import Animal, paint_animal
from .painting import paint_box
from .theme import px, theme


class AnimalDisc(QWidget):
    def __init__(self, animal: Animal, size: int = 38) -> None:
        super().__init__()
        self.animal = animal
        self._size = size
        self.rescale()

    def show_animal(self, animal: Animal) -> None:
        self.animal = animal
        self.update()

    def rescale(self) -> None:
        self.setFixedSize(px(self._size), px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            paint_box(painter, box, box.width(), theme().pen)
            paint_animal(painter, box.adjusted(px(3), px(3), -px(3), -px(3)), self.animal)
