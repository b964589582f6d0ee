"""Under the coach's card, a strip shows how far its help has climbed."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.text.advice import Ladder

from ..kit.painting import paint_box, paint_fitted
from ..kit.theme import line_height, px, scaled_font, theme
from ..kit.widgets import row
from .offer_button import OfferButton


class RungButton(OfferButton):
    """A bar over its name is filled once the rung is reached. The current one is checked."""

    def __init__(self) -> None:
        super().__init__()
        self.reached = False
        self.setCheckable(True)

    def nextCheckState(self) -> None:
        """Only the coach's next advice checks a rung."""

    def sizeHint(self) -> QSize:
        width = QFontMetrics(scaled_font(0.88, bold=True)).horizontalAdvance(self.text())
        return QSize(width + px(8), line_height() + px(14))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(self.sizeHint().width() * 0.8), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box, current = theme(), QRectF(self.rect()), self.isChecked()
        with QPainter(self) as painter:
            if self.hasFocus() or self.underMouse():
                rim = colours.text if self.hasFocus() else None
                paint_box(painter, box, px(6), colours.tile, rim, 2)
            bar = QRectF(px(2), px(4), box.width() - px(4), px(5))
            paint_box(painter, bar, px(3), colours.accent if self.reached else colours.line)
            ink, font = colours.text if current else colours.muted, scaled_font(0.88, bold=current)
            paint_fitted(painter, box.adjusted(0, px(10), 0, 0), self.text(), ink, font)


class LadderStrip(QWidget):
    def __init__(self, ladder: Ladder) -> None:
        super().__init__()
        self.rungs = [RungButton() for _ in ladder.rungs]
        self.setLayout(row(*self.rungs, spacing=2))

    def show_ladder(self, ladder: Ladder) -> None:
        for index, (rung, offer) in enumerate(zip(self.rungs, ladder.rungs, strict=True)):
            rung.show_offer(offer)
            rung.reached = index <= ladder.reached
            rung.setChecked(index == ladder.reached)
            rung.update()
