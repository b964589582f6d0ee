"""Whose turn it is shows from across a table: on a banner, around the board, and at a handover."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from ..kit.avatars import paint_avatar
from ..kit.painting import CENTRE, elided, fitted_font, paint_box, paint_text, square
from ..kit.theme import px, scaled_font
from ..kit.widgets import Card
from .badges import INK, Badge

_DISC = "#FFFEFA"


class Sign(QLabel):
    """A sign has a face and a few large words on the player's colour."""

    def __init__(self) -> None:
        super().__init__()
        self.badge = Badge()

    def show_sign(self, badge: Badge, words: str) -> None:
        self.badge = badge
        self.setAccessibleName(words)
        self.update()

    def paint_words(self, painter: QPainter, box: QRectF, scale: float) -> None:
        """Long words shrink, down to the size of body text, before they are cut short."""
        words = self.accessibleName()
        font = fitted_font(scaled_font(scale, bold=True), words, box)
        font = max(font, scaled_font(0.9, bold=True), key=lambda each: each.pointSizeF())
        words = elided(words, font, box.width() + 1)
        paint_text(painter, box, words, INK, CENTRE, font)


class TurnBanner(Sign):
    """It keeps one size whoever is to play, so that nothing beside it moves."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, max(px(52), self.fontMetrics().height() + px(16)))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        height = box.height()
        with QPainter(self) as painter:
            paint_box(painter, box, height / 2, self.badge.colour)
            face = square(QPointF(height / 2, height / 2), height - px(6))
            paint_avatar(painter, face, self.badge.face, _DISC)
            self.paint_words(painter, box.adjusted(height + px(4), 0, -px(16), 0), 2)


class HandoverCard(Sign):
    """It lies in the place of a racer's board, and calls the next racer."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, line = QRectF(self.rect()), QFontMetrics(scaled_font(2.8, bold=True)).height()
        size = max(0, min(box.height() - line - px(36), px(220)))
        top = (box.height() - size - line - px(8)) / 2
        with QPainter(self) as painter:
            paint_box(painter, box, px(14), self.badge.colour)
            face = square(QPointF(box.center().x(), top + size / 2), size)
            paint_avatar(painter, face, self.badge.face, _DISC)
            words = QRectF(px(16), face.bottom() + px(8), box.width() - px(32), line)
            self.paint_words(painter, words, 2.8)


class RimmedCard(Card):
    """A thick rim marks the board in play. It is painted, so it moves nothing within the card."""

    rim = ""

    def show_rim(self, colour: str) -> None:
        if colour != self.rim:
            self.rim = colour
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.rim:
            with QPainter(self) as painter:
                paint_box(painter, QRectF(self.rect()), px(16), None, self.rim, px(5))
