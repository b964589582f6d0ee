"""This module draws the faces that people choose, and knows whose each is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bullscows_qt.game.people import Avatar
from bullscows_qt.storage.people import SavedPeople

from .animals import Animal, drawing, paint_animal
from .painting import paint_box, square
from .theme import theme

_people: SavedPeople | None = None


def use_faces(people: SavedPeople) -> None:
    global _people
    _people = people


def face_of(person: int) -> Avatar | None:
    """A team has none, nor has a friend who is known only by name."""
    found = _people.find(person) if _people else None
    return found.face if found else None


def spare_faces() -> list[Avatar]:
    """Those that nobody has chosen come first."""
    worn = {face_of(each) for each in _people.everyone} if _people else set()
    return sorted(Avatar, key=lambda face: face in worn)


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
