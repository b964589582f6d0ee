"""A disc stands for a player or for the coach."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.people import Avatar

from .animals import Animal, paint_animal
from .avatars import face_of, paint_avatar
from .painting import paint_box
from .theme import px, theme


class AnimalDisc(QWidget):
    """This shows an animal, unless it is told of a player who has chosen a face."""

    def __init__(self, animal: Animal, size: int = 38) -> None:
        super().__init__()
        self.animal = animal
        self._person = 0
        self._size = size
        self.rescale()

    @property
    def avatar(self) -> Avatar | None:
        return face_of(self._person)

    def show_player(self, person: int, animal: Animal) -> None:
        self._person, self.animal = person, animal
        self.update()

    def rescale(self) -> None:
        self.setFixedSize(px(self._size), px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            if face := self.avatar:
                paint_avatar(painter, box, face)
            else:
                paint_box(painter, box, box.width(), theme().pen)
                paint_animal(painter, box.adjusted(px(3), px(3), -px(3), -px(3)), self.animal)
