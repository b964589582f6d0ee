"""This module draws the faces that people choose, and knows whose each is."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bullscows_qt.game.profiles import Avatar, Profile

from .animals import drawing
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
    drawing(f"faces/{face}").render(painter, square(box.center(), box.width() * 0.82))
