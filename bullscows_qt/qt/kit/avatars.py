"""This module draws the faces that people choose, and knows whose each is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bullscows_qt.game.people import Avatar
from bullscows_qt.storage.people import SavedPeople

from .animals import Animal, drawing, paint_animal
from .painting import paint_box, square
from .theme import theme

_faces: dict[int, Avatar | None] = {}


def use_faces(people: SavedPeople) -> None:
    _faces.clear()
    _faces.update({each: found.face for each in people.everyone if (found := people.find(each))})


def face_of(person: int) -> Avatar | None:
    """A team or a friend far away has none."""
    return _faces.get(person)


def spare_faces() -> list[Avatar]:
    """Those that nobody has chosen come first."""
    return sorted(Avatar, key=lambda face: face in _faces.values())


def paint_avatar(
    painter: QPainter, box: QRectF, face: Avatar | Animal | None, disc: str = ""
) -> None:
    """Paint the face on a pale disc, so that its outline shows in every theme.

    Whoever has no face is shown as the cow. `disc` is another colour for the disc.
    """
    paint_box(painter, box, box.width(), disc or theme().pen)
    inside = square(box.center(), box.width() * 0.82)
    if isinstance(face, Avatar):
        drawing(f"faces/{face}").render(painter, inside)
    else:
        paint_animal(painter, inside, face or Animal.COW)
