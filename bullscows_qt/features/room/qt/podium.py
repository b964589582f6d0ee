"""A room's game ends on this podium, which is as large as its page allows."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from bullscows_qt.qt.board_page.badges import INK
from bullscows_qt.qt.kit.avatars import paint_avatar
from bullscows_qt.qt.kit.celebration import Picture
from bullscows_qt.qt.kit.painting import CENTRE, paint_box, paint_fitted, square
from bullscows_qt.qt.kit.theme import px, theme
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr

from ..host_wording import guests_text
from ..lanes import Lane
from ..room_wording import points_text
from .lane_painting import paint_line, sized_font

_STEPS = {2: ("#C9CED6", 0.38), 1: ("#F7C518", 0.5), 3: ("#DFA06A", 0.29)}
"""From left to right, each place has its metal and its share of the height."""
_MOST_NAMED, _MOST_FACES = 3, 5


class RoomPodium(Picture):
    """Guests who are level share a step. Nobody stands on it without a point."""

    def __init__(self) -> None:
        super().__init__(70, 4000)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.standing: list[Lane] = []

    def show_lanes(self, ranked: list[Lane]) -> None:
        had_anyone = bool(self.standing)
        self.standing = [lane for lane in ranked if lane.points and lane.place in _STEPS]
        spoken = [lane.spoken for lane in self.standing] or [tr("Nobody has any points.")]
        self.setAccessibleName(as_sentences(*spoken))
        self.update()
        if self.standing and not had_anyone:
            self.play(900)

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width() / len(_STEPS), self.height()
        with QPainter(self) as painter:
            if self.standing:
                self.paint_confetti(painter)
            else:
                above = QRectF(px(8), 0, self.width() - px(16), height / 2)
                font = sized_font(height * 0.07)
                paint_fitted(painter, above, self.accessibleName(), theme().muted, font)
            for across, place in enumerate(_STEPS):
                self._paint_step(painter, QRectF(width * across, 0, width, height), place)

    def _paint_step(self, painter: QPainter, box: QRectF, place: int) -> None:
        (metal, share), unit = _STEPS[place], min(box.height(), box.width() * 3)
        step = box.adjusted(px(3), box.height() * (1 - share * self.time), -px(3), 0)
        paint_box(painter, step, px(14), metal)
        number = QRectF(step.left(), step.top(), step.width(), unit * 0.18)
        paint_fitted(painter, number, str(place), INK, sized_font(unit * 0.14))
        if lanes := [lane for lane in self.standing if lane.place == place]:
            under = QRectF(step.left() + px(4), number.bottom(), step.width() - px(8), unit * 0.09)
            points = points_text(lanes[0].points or 0)
            paint_fitted(painter, under, points, INK, sized_font(unit * 0.055))
            box.setBottom(step.top())
            _paint_guests(painter, box, lanes, unit)


def _paint_guests(painter: QPainter, box: QRectF, lanes: list[Lane], unit: float) -> None:
    names = [lane.name for lane in lanes]
    names = names if len(names) <= _MOST_NAMED else [guests_text(len(names))]
    line = unit * (0.1 if len(names) == 1 else 0.07)
    for name in reversed(names):
        box.setBottom(box.bottom() - line)
        words = QRectF(box.left() + px(3), box.bottom(), box.width() - px(6), line)
        paint_line(painter, words, name, theme().text, sized_font(line * 0.62), CENTRE)
    faces = lanes[:_MOST_FACES]
    size = min(box.height() * 0.95, box.width() * 0.9 / (0.4 + 0.6 * len(faces)))
    for index, lane in enumerate(faces):
        across = (index - (len(faces) - 1) / 2) * size * 0.6
        centre = QPointF(box.center().x() + across, box.bottom() - size / 2)
        paint_avatar(painter, square(centre, size), lane.face)
