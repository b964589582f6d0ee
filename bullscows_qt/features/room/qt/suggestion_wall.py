"""This wall has Together's suggestions, each with how many made it and whether it fits."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from bullscows_qt.qt.kit.models import Index
from bullscows_qt.qt.kit.painting import (
    paint_box,
    paint_code,
    paint_fitted,
    paint_verdict,
    square,
)
from bullscows_qt.qt.kit.theme import px, theme
from bullscows_qt.rules import Code, Rules
from bullscows_qt.text.joining import with_commas
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import spoken_code

from ..host_wording import guests_text
from ..room import Room
from .lane_painting import sized_font
from .wall import Wall

_CHOOSING_KEYS = {
    Qt.Key[f"Key_{name}"] for name in ("Space", "Up", "Down", "Left", "Right", "Home", "End")
}


class Suggestion(NamedTuple):
    rules: Rules
    code: Code
    guests: int
    fits: bool | None
    """It is None until there is a row to fit."""
    in_row: bool
    """It is in the entry row, so Guess would play it."""

    @property
    def spoken(self) -> str:
        parts = [spoken_code(self.rules, self.code), guests_text(self.guests)]
        if self.fits is not None:
            parts.append(tr("Fits") if self.fits else tr("Does not fit"))
        return with_commas(parts)


class SuggestionWall(Wall[Suggestion]):
    """The most popular come first."""

    pointed_at = Signal(object)
    """A click, Space or an arrow key chose this code."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(tr("Suggestions"), rules.length * 0.8 + 2, 68)
        self._rules = rules
        self.pressed.connect(self._point_at)

    def show_room(self, room: Room, in_row: Code | None) -> None:
        counted = Counter(room.round.suggestions.values()).most_common()
        has_rows = bool(room.round.board().turns)
        self.show_items(
            [
                Suggestion(self._rules, c, n, room.fits(c) if has_rows else None, c == in_row)
                for c, n in counted
            ]
        )
        # The keyboard stays on its suggestion when that moves up or down.
        for row, each in enumerate(self.items):
            if each.in_row:
                self.setCurrentIndex(self.model().index(row, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Tab alone chooses nothing, or passing through would replace what the host has typed."""
        super().keyPressEvent(event)
        if event.key() in _CHOOSING_KEYS and self.items:
            event.accept()
            self._point_at(self.currentIndex())

    def _point_at(self, index: Index) -> None:
        self.pointed_at.emit(self.items[index.row()].code)

    def paint_cell(self, painter: QPainter, box: QRectF, item: Suggestion) -> None:
        colours, height = theme(), box.height()
        fill, rim = (
            (colours.active, colours.accent) if item.in_row else (colours.card, colours.line)
        )
        paint_box(painter, box, min(px(16), height * 0.3), fill, rim, px(3) if item.in_row else 1)
        pitch = min(height * 0.84, (box.width() - height * 0.2) / (len(item.code) + 2.1))
        paint_code(painter, box.adjusted(height * 0.12, 0, 0, 0), pitch, item.rules, item.code)
        sign = QPointF(box.right() - pitch * 0.55, box.center().y())
        if item.fits is not None:
            paint_verdict(painter, square(sign, pitch * 0.68), item.fits)
        count = QRectF(box.right() - pitch * 2.1, box.top(), pitch * 1.15, height)
        paint_fitted(painter, count, f"×{item.guests}", colours.text, sized_font(height * 0.38))
