"""The league draws people and rivals alike, as faces."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QListWidget,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from bullscows_qt.game.people import Avatar
from bullscows_qt.qt.kit.animals import Animal, paint_animal
from bullscows_qt.qt.kit.avatars import paint_avatar
from bullscows_qt.qt.kit.models import Index
from bullscows_qt.qt.kit.painting import (
    CENTRE,
    elided,
    paint_box,
    paint_disc,
    paint_strokes,
    paint_text,
    square,
)
from bullscows_qt.qt.kit.speech import repeat_current
from bullscows_qt.qt.kit.theme import line_height, px, scaled_font, theme
from bullscows_qt.text.joining import with_commas
from bullscows_qt.text.language import tr

_EQUALS = [(-1.6, -0.8, 1.6, -0.8), (-1.6, 0.8, 1.6, 0.8)]
_DASH = [(-1.2, 0.0, 1.2, 0.0)]


class Face(NamedTuple):
    """This is all that the league shows of a person or a rival."""

    name: str
    picture: Avatar | Animal | None
    caption: str = ""


def _paint_face(painter: QPainter, box: QRectF, face: Face) -> None:
    if isinstance(face.picture, Animal):
        paint_disc(painter, box.center(), box.width(), theme().pen)
        paint_animal(painter, square(box.center(), box.width() * 0.84), face.picture)
    else:
        paint_avatar(painter, box, face.picture)


class FacePicture(QWidget):
    """It grows with the room that it has, between two sizes."""

    def __init__(self, least: int, most: int) -> None:
        super().__init__()
        self._least, self._most = least, most
        self._face: Face | None = None
        self._drawn = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.rescale()

    def rescale(self) -> None:
        self.setMinimumHeight(px(self._least))
        self.setMaximumHeight(px(self._most))

    def show_face(self, face: Face | None, drawn: bool = False) -> None:
        """With no face it shows an equals sign for a game that was `drawn`, or else a dash."""
        self._face, self._drawn = face, drawn
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = square(QRectF(self.rect()).center(), min(self.width(), self.height()))
        with QPainter(self) as painter:
            if self._face:
                _paint_face(painter, box, self._face)
            else:
                paint_disc(painter, box.center(), box.width(), theme().tile)
                paint_strokes(painter, box, _EQUALS if self._drawn else _DASH, theme().muted)


class FaceList(QListWidget):
    """The faces stand two abreast, and the arrow keys move among them."""

    def __init__(self, faces: Sequence[Face]) -> None:
        super().__init__()
        self.faces = faces
        self.addItems([with_commas(filter(None, (each.name, each.caption))) for each in faces])
        self.setAccessibleName(tr("Opponents"))
        self.setItemDelegate(_FaceDelegate(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.rescale()

    def rescale(self) -> None:
        self.setFixedWidth(2 * _cell().width() + px(16))
        self.scheduleDelayedItemsLayout()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        repeat_current(self)


def _cell() -> QSize:
    return QSize(px(96), px(80) + 2 * line_height())


class _FaceDelegate(QStyledItemDelegate):
    def __init__(self, view: FaceList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _cell()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours, box = self._view, theme(), QRectF(option.rect)
        face = view.faces[index.row()]
        painter.save()
        if view.currentRow() == index.row():
            paint_box(painter, box, px(12), colours.active, colours.accent, 1 + 2 * view.hasFocus())
        _paint_face(painter, square(QPointF(box.center().x(), box.top() + px(40)), px(64)), face)
        line = QRectF(box.left() + px(4), box.top() + px(74), box.width() - px(8), line_height())
        for text, ink, font in (
            (face.name, colours.text, scaled_font(bold=True)),
            (face.caption, colours.muted, scaled_font(0.9)),
        ):
            paint_text(painter, line, elided(text, font, line.width()), ink, CENTRE, font)
            line.translate(0, line_height())
        painter.restore()
