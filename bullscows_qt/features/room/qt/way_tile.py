"""Each of a room's ways has a picture beside its words."""

from PySide6.QtGui import QResizeEvent

from bullscows_qt.game import ways
from bullscows_qt.qt.board.way_pictures import WayPicture, sketch_of
from bullscows_qt.qt.kit.theme import line_height
from bullscows_qt.qt.kit.widgets import Label, column, pad, row
from bullscows_qt.qt.lobby.panel import heading
from bullscows_qt.qt.lobby.radio_cards import RadioCard
from bullscows_qt.rules import Kind

from ..host_wording import way_words
from ..terms import RoomWay

_LOOKS_LIKE = {
    RoomWay.RACE: ways.RACE,
    RoomWay.PARTY: ways.PARTY,
    RoomWay.TOGETHER: ways.DUEL_WITH_FRIEND,
}


def way_picture(way: RoomWay) -> WayPicture:
    return WayPicture(sketch_of(_LOOKS_LIKE[way]), Kind.NUMBERS, 64)


class WayTile(RadioCard):
    """Where it is narrow, its words take the picture's room."""

    def __init__(self, way: RoomWay) -> None:
        title, text = way_words(way)
        self._picture = way_picture(way)
        words = column(heading(title), Label(text, tone="muted", scale=0.93), 1, spacing=2)
        parts = row((self._picture, 2), (pad(words, 5, 0), 3), spacing=4)
        super().__init__(title, text, pad(parts, 7, 7))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture.setVisible(self.width() > line_height() * 12.5)
