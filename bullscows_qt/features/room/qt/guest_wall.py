"""This wall has a lane for each guest."""

from PySide6.QtCore import QEasingCurve, QRectF
from PySide6.QtGui import QPainter

from bullscows_qt.qt.kit.motion import animate
from bullscows_qt.text.language import tr

from ..lanes import Lane, lanes
from ..room import Room, RoomStage
from ..terms import RoomWay
from .lane_painting import WIDE, paint_lane
from .wall import Wall

_POPPING = QEasingCurve(QEasingCurve.Type.OutBack)
_MOST_POPPING = 6
_MOST_IN_WIDE_LANES = 16
_MOST_IN_TALL_LANES = 3
_USUAL_SHAPE, _HIGHEST = 3.4, 116


class GuestWall(Wall[Lane]):
    """A face pops up when its guest joins, or cracks the code."""

    def __init__(self) -> None:
        super().__init__(tr("Guests"), _USUAL_SHAPE, _HIGHEST)
        self._tall = False
        self._length = 0
        self._popping: set[int] = set()
        self._grown = 1.0

    def show_room(self, room: Room) -> None:
        before, now = {lane.guest: lane.cracked for lane in self.items}, lanes(room)
        racing = room.stage in (RoomStage.GUESSING, RoomStage.REVEALED)
        racing = racing and room.terms.way is RoomWay.RACE
        self._tall = racing and len(now) <= _MOST_IN_TALL_LANES
        wide = racing and _MOST_IN_TALL_LANES < len(now) <= _MOST_IN_WIDE_LANES
        self.shape = WIDE + 0.5 if wide else _USUAL_SHAPE
        self.highest = _HIGHEST * (2 if self._tall else 1)
        self._length = room.rules.length
        self.show_items(now)
        news = {row for row, lane in enumerate(now) if before.get(lane.guest, -1) < lane.cracked}
        if 0 < len(news) <= _MOST_POPPING:
            self._pop(news)

    def paint_cell(self, painter: QPainter, box: QRectF, item: Lane) -> None:
        grown = self._grown if item.guest in self._popping else 1
        paint_lane(painter, box, item, self._length, grown, self._tall)

    def _pop(self, rows: set[int]) -> None:
        guests = {self.items[row].guest for row in rows}

        def step(share: float) -> None:
            self._popping, self._grown = guests, _POPPING.valueForProgress(share)
            for row in rows:
                self.update(self.model().index(row, 0))

        animate(self, 350, step)
