"""A switch turns one thing on or off."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox

from bullscows_qt.text.joining import without_mnemonic

from .painting import LEFT, paint_box, paint_disc, paint_sign, paint_text, square
from .theme import line_height, px, theme


class Switch(QCheckBox):
    """This check box looks like a switch. Its side and a tick, not only colour, say it is on."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(without_mnemonic(self.text()))
        return QSize(round(self._knob() * 1.8) + px(20) + width, self._knob() + px(8))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return position.x() <= self.sizeHint().width()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, size, on = theme(), self._knob(), self.isChecked()
        track = QRectF(px(3), (self.height() - size) / 2, size * 1.8, size)
        knob = QPointF(track.left() + size * (1.3 if on else 0.5), track.center().y())
        with QPainter(self) as painter:
            if self.hasFocus():
                ring = track.adjusted(-px(3), -px(3), px(3), px(3))
                paint_box(painter, ring, size, None, colours.text, 2)
            if on:
                paint_box(painter, track, size, colours.accent)
                paint_disc(painter, knob, size * 0.78, colours.card)
                paint_sign(painter, square(knob, size * 0.8), True, colours.accent)
            else:
                paint_box(painter, track, size, None, colours.muted)
                paint_disc(painter, knob, size * 0.6, colours.muted)
            words = QRectF(self.rect()).adjusted(track.right() + px(10), 0, 0, 0)
            paint_text(painter, words, without_mnemonic(self.text()), colours.text, LEFT)

    @staticmethod
    def _knob() -> int:
        return max(px(22), line_height())
