"""This module draws the bull, the cow and the rivals."""

from enum import StrEnum
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from bullscows_qt.game.players import Level
from bullscows_qt.resources import resource

from .painting import blank_picture


class Animal(StrEnum):
    """Each is a drawing in `resources/art`."""

    BULL = "bull"
    COW = "cow"
    HAPPY_BULL = "bull-happy"
    HAPPY_COW = "cow-happy"
    SORRY_BULL = "bull-sorry"
    SORRY_COW = "cow-sorry"
    CHICK = "chick"
    SHEEP = "sheep"
    PIG = "pig"
    OWL = "owl"


RIVALS = {
    Level.BEGINNER: Animal.CHICK,
    Level.CAREFUL: Animal.SHEEP,
    Level.FAIR: Animal.PIG,
    Level.PERFECT: Animal.OWL,
}


def paint_animal(
    painter: QPainter, box: QRectF, animal: Animal, tilt: float = 0, scale: float = 1
) -> None:
    """Paint it in a square box. An animation changes `scale`, which reuses the cached picture."""
    ratio = painter.device().devicePixelRatioF() * painter.worldTransform().m11()
    picture = _picture(animal, max(1, round(box.width() * abs(ratio))))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(box.center())
    painter.rotate(tilt)
    painter.scale(scale, scale)
    painter.drawPixmap(box.translated(-box.center()), picture, QRectF(picture.rect()))
    painter.restore()


@lru_cache(maxsize=24)
def _picture(animal: Animal, size: int) -> QPixmap:
    picture = blank_picture(QSizeF(size, size))
    with QPainter(picture) as painter:
        drawing(animal).render(painter)
    return picture


@cache
def drawing(name: str) -> QSvgRenderer:
    """Return the drawing that has this path within `resources/art`, less its suffix."""
    return QSvgRenderer(str(resource("art", f"{name}.svg")))
