"""This button lets a player choose a face."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from bullscows_qt.game.people import Avatar

from .avatars import paint_avatar
from .keys import is_enter
from .painted_button import PaintedButton
from .painting import LEFT, elided, paint_choice, paint_chosen_tick, paint_text, square
from .theme import line_height, px, theme


class FaceButton(PaintedButton):
    """A chosen face has a tick, as well as a colour."""

    def __init__(self, face: Avatar | None, name: str, captioned: bool) -> None:
        """A `captioned` button is a small face with its name beside it."""
        super().__init__(Qt.FocusPolicy.StrongFocus)
        self._face = face
        self._captioned = captioned
        self.setAccessibleName(name)  # Not its text, in which Qt would read & as a shortcut.
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = max(px(36), line_height() + px(8)) if self._captioned else px(84)
        return QSize(side, side)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter chooses it. Once it is the one choice of its group, Enter is the dialog's."""
        if is_enter(event) and self.isChecked() and self.group():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        side = box.height()
        middle = QPointF(side / 2 + px(1), side / 2) if self._captioned else box.center()
        with QPainter(self) as painter:
            paint_choice(painter, box, self, 2)
            paint_avatar(painter, square(middle, side * 0.8), self._face)
            if self.isChecked():
                corner = middle + QPointF(side * 0.29, side * 0.23)
                paint_chosen_tick(painter, corner, max(px(15), side * 0.28))
            if self._captioned:
                room = box.adjusted(side + px(3), 0, -px(4), 0)
                name = elided(self.accessibleName(), self.font(), room.width())
                paint_text(painter, room, name, theme().text, LEFT)
