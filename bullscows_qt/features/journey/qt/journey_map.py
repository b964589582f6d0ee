"""Each chapter of the map has its steps along a winding path."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from bullscows_qt.qt.kit.animals import Animal, paint_animal
from bullscows_qt.qt.kit.celebration import paint_stars, stars_text
from bullscows_qt.qt.kit.keys import is_enter
from bullscows_qt.qt.kit.painting import (
    CENTRE,
    fitted_font,
    paint_box,
    paint_disc,
    paint_text,
    square,
)
from bullscows_qt.qt.kit.theme import line_height, px, scaled_font, theme
from bullscows_qt.qt.kit.widgets import Label, column, pad
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr

from ..journey_wording import lesson_words, step_number
from ..lessons import Lesson

_TINTS = ("#7DC355", "#F2B134", "#EE7F62", "#A58BD9", "#55AEE0", "#E58BB5", "#4FC2A4", "#E3C53C")
_TINT_STRENGTH = 0.17
_WAVE = 14


class StepButton(QAbstractButton):
    """A step is a disc with its number and its stars. The cow stands on the one to do next."""

    focused = Signal()

    def __init__(self, parent: QWidget, lesson: Lesson, stars: int, is_next: bool) -> None:
        super().__init__(parent)
        self.lesson, self._stars, self._is_next = lesson, stars, is_next
        title = labelled(step_number(lesson), lesson_words(lesson)[0])
        self.setToolTip(title)
        earned = stars_text(stars) if stars else tr("Not done yet")
        self.setAccessibleName(f"{title}. {earned}")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Tab stops once, and arrows go on from there, or it would be a long way round.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_next else Qt.FocusPolicy.NoFocus)

    @property
    def disc(self) -> QRectF:
        size = min(self.width() - px(8), self.height() - px(30))
        return square(QPointF(self.width() / 2, size / 2 + px(4)), size)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self.click()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, disc, done = theme(), self.disc, self._stars and not self._is_next
        fill = colours.pen if self._is_next else colours.accent if done else colours.card
        rim = colours.accent if done or self._is_next or self.underMouse() else colours.bar
        with QPainter(self) as painter:
            paint_box(painter, disc.translated(0, px(3)), disc.width(), colours.edge)
            paint_box(painter, disc, disc.width(), fill, rim, px(3))
            if self.hasFocus():
                ring = square(disc.center(), disc.width() + px(8))
                paint_box(painter, ring, ring.width(), None, colours.text, 2)
            inner = square(disc.center(), disc.width() * 0.74)
            if self._is_next:
                paint_animal(painter, inner, Animal.COW)
            else:
                text = str(self.lesson.number)
                font = fitted_font(scaled_font(1.25, bold=True), text, inner)
                paint_text(
                    painter, disc, text, colours.card if done else colours.muted, CENTRE, font
                )
            if self._stars:
                under = QPointF(disc.center().x(), disc.bottom() + px(15))
                paint_stars(painter, under, min(px(15), self.width() / 4.5), self._stars)


class Chapter(QWidget):
    """Every other one runs from right to left, so that the path winds down the page."""

    def __init__(
        self,
        index: int,
        name: str,
        lessons: Sequence[Lesson],
        stars: Mapping[str, int],
        upcoming: Lesson,
    ) -> None:
        super().__init__()
        self._index = index
        self._title = Label(f"{index + 1}  {name}", bold=True, scale=1.1)
        self.steps = [
            StepButton(self, each, stars.get(each.id, 0), each is upcoming) for each in lessons
        ]
        self._path = QWidget()
        self._path.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(pad(column(self._title, self._path, spacing=0), 16, 10))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.rescale()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        size = QSize(0, max(px(56), line_height() * 2) + px(30))
        self._path.setFixedHeight(size.height() + px(_WAVE) * 2 + px(6))
        pitch = (self.width() - px(16)) / len(self.steps)
        size.setWidth(max(1, round(min(pitch, size.height()))))
        top = self.height() - px(6) - size.height() - px(_WAVE)
        for place, step in enumerate(self.steps[::-1] if self._index % 2 else self.steps):
            left = px(8) + pitch * (place + 0.5) - size.width() / 2
            step.resize(size)
            step.move(round(left), round(top + px(_WAVE) * math.sin(place * 1.5 + self._index * 2)))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setOpacity(_TINT_STRENGTH * (not colours.outlined))
            paint_box(painter, box, px(12), _TINTS[self._index % len(_TINTS)])
            painter.setOpacity(1)
            paint_box(painter, box, px(12), None, colours.line if colours.outlined else None)
            centres = [step.disc.center() + QPointF(step.pos()) for step in self.steps]
            for line in (QLineF(*ends) for ends in pairwise(centres)):
                dots = max(1, round(line.length() / px(13)))
                for dot in range(dots):
                    paint_disc(painter, line.pointAt(dot / dots), px(6), colours.bar)
