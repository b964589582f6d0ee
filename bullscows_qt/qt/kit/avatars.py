"""This module draws the faces that people choose, and knows whose each is."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer

from bullscows_qt.game.profiles import Avatar, Profile
from bullscows_qt.resources import resource

from .animal_disc import AnimalDisc
from .animals import Animal
from .painting import paint_box, square
from .theme import theme

_by_name: dict[str, Avatar] = {}


def use_faces(profiles: Iterable[Profile]) -> None:
    _by_name.clear()
    _by_name.update({each.name.casefold(): each.face for each in profiles if each.name})


def face_of(name: str) -> Avatar | None:
    """Return the face of the player with this name. A guest has none."""
    return _by_name.get(name.casefold())


def paint_avatar(painter: QPainter, box: QRectF, face: Avatar) -> None:
    """Paint the face in a pale disc, so that its outline shows in every theme."""
    paint_box(painter, box, box.width(), theme().pen)
    _drawing(face).render(painter, square(box.center(), box.width() * 0.82))


class PersonFace(AnimalDisc):
    """This shows the face of whoever is named or, for a guest, an animal."""

    def __init__(self, guest: Animal) -> None:
        super().__init__(guest)
        self._name = ""

    @property
    def avatar(self) -> Avatar | None:
        return face_of(self._name)

    def show_name(self, name: str) -> None:
        self._name = name
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if face := self.avatar:
            with QPainter(self) as painter:
                paint_avatar(painter, QRectF(self.rect()), face)
        else:
            super().paintEvent(event)


@cache
def _drawing(face: Avatar) -> QSvgRenderer:
    return QSvgRenderer(str(resource("art", "faces", f"{face}.svg")))
