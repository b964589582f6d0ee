"""In a game between players, each has a badge: a face on a colour that is theirs alone."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bullscows_qt.game.match import Match
from bullscows_qt.game.people import Avatar

from ..kit.animals import RIVALS, Animal
from ..kit.avatars import face_of, paint_avatar, spare_faces

COLOURS = (
    "#7FB8FF",
    "#FFAE57",
    "#86D68C",
    "#FF9EC8",
    "#FFDF5E",
    "#BFA3FF",
    "#66D9D3",
    "#FF8F80",
    "#CDB894",
)
"""The first two, which a duel has, stay apart in every common kind of colour blindness."""
INK = "#1E1816"
"""This is legible on each of the colours, in every theme."""


class Badge(NamedTuple):
    face: Avatar | Animal = Animal.COW
    colour: str = COLOURS[0]


def badges(match: Match) -> list[Badge]:
    """A guest or a team borrows a face that nobody else in the game has."""
    own = [face_of(player.person) for player in match.players]
    spare = (face for face in spare_faces() if face not in own)
    found = []
    for index, (player, chosen) in enumerate(zip(match.players, own, strict=True)):
        animal = RIVALS[player.level] if player.level else Animal.BULL if player.remote else None
        face = chosen or animal or next(spare, Animal.COW)
        found.append(Badge(face, COLOURS[index % len(COLOURS)]))
    return found


def paint_badge(painter: QPainter, box: QRectF, badge: Badge) -> None:
    paint_avatar(painter, box, badge.face, badge.colour)
