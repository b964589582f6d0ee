"""A peg is a button, so that screen readers can find and press it."""

from PySide6.QtCore import QByteArray, QMimeData, QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QDrag, QDragEnterEvent, QDropEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from bullscows_qt.game.notes import Mark
from bullscows_qt.rules import Rules

from ..kit.motion import animate
from ..kit.painted_button import SymbolButton
from ..kit.painting import blank_picture, paint_body, paint_disc, paint_noted_peg, paint_peg, square
from ..kit.theme import theme

MIME_TYPE = "application/x-bullscows-peg"
_DROP_MS = 130
RING = 3
"""This room is left around a peg for the ring that shows the cursor or the focus."""


class PegButton(SymbolButton):
    """This is a key of the palette, or a place in the entry row."""

    dropped = Signal(int, int)
    """This carries the dropped symbol, and the place that it came from, or -1 for the palette."""

    def __init__(self, parent: QWidget, rules: Rules, symbol: int | None, place: int = -1) -> None:
        super().__init__(parent)
        self.rules = rules
        self.symbol = symbol
        self.place = place
        self.current = False
        self.faulty = False
        self.mark: Mark | None = None
        self.pretend: Mark | None = None
        self.lit = False
        self.tried = False
        """This key's letter has been played."""
        self.discreet = False
        """A discreet peg shows no sign of being pressed, since a secret is being entered."""
        self._pressed_at = QPoint()
        self._fallen = 1.0
        self.setAcceptDrops(place >= 0)

    def show_marks(self, mark: Mark | None, pretend: Mark | None, lit: bool) -> None:
        if (mark, pretend, lit) != (self.mark, self.pretend, self.lit):
            self.mark, self.pretend, self.lit = mark, pretend, lit
            self.update()

    def drop_in(self) -> None:
        """Let the symbol fall into the place."""

        def step(share: float) -> None:
            self._fallen = share
            self.update()

        animate(self, _DROP_MS, step)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        whole = square(QRectF(self.rect()).center(), min(self.width(), self.height()))
        inset = RING + (self.isDown() and not self.discreet)
        box = whole.adjusted(inset, inset, -inset, -inset)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            if self.symbol is None or self._fallen < 1:
                paint_body(painter, box, self.rules, colours.card, colours.muted, 1.5)
            if self.symbol is not None:
                fall = box.translated(0, -box.height() * 0.3 * (1 - self._fallen) ** 2)
                marks = self.mark, self.pretend
                paint_noted_peg(painter, fall, self.rules, self.symbol, *marks, self.lit)
            if self.tried and not (self.mark or self.pretend):
                self._paint_tried(painter, box)
            if self.faulty or self.current or self.hasFocus():
                ring = colours.costly if self.faulty else colours.accent
                paint_body(painter, whole, self.rules, None, ring, 3 if self.current else 2)
            elif self.underMouse() and self.isEnabled() and not self.discreet:
                paint_body(painter, whole, self.rules, None, colours.bar, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # A child's click wobbles, so a drag begins later than Qt's default.
        far = max(QApplication.startDragDistance(), self.width() // 2)
        moved = (event.position().toPoint() - self._pressed_at).manhattanLength()
        if event.buttons() & Qt.MouseButton.LeftButton and self.symbol is not None and moved > far:
            self._drag(self.symbol)
        else:
            super().mouseMoveEvent(event)

    def mime_data(self) -> QMimeData:
        data = QMimeData()
        data.setData(MIME_TYPE, QByteArray(f"{self.symbol} {self.place}".encode()))
        return data

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(MIME_TYPE))

    def dropEvent(self, event: QDropEvent) -> None:
        symbol, place = map(int, bytes(event.mimeData().data(MIME_TYPE).data()).split())
        # Another window may be playing by other rules.
        if symbol < self.rules.symbols and place < self.rules.length:
            event.acceptProposedAction()
            self.dropped.emit(symbol, place)

    def _paint_tried(self, painter: QPainter, box: QRectF) -> None:
        """The key is shaded, and has a dot for those who cannot see that."""
        painter.save()
        painter.setOpacity(0.16)
        paint_body(painter, box, self.rules, theme().text, None)
        painter.restore()
        size = max(4, box.width() * 0.15)
        paint_disc(painter, box.topLeft() + QPointF(size, size) * 1.2, size, theme().text)

    def _drag(self, symbol: int) -> None:
        self.setDown(False)
        size = min(self.width(), self.height())
        picture = blank_picture(QSizeF(size, size), self.devicePixelRatioF())
        with QPainter(picture) as painter:
            paint_peg(painter, QRectF(0, 0, size, size), self.rules, symbol)
        drag = QDrag(self)
        drag.setMimeData(self.mime_data())
        drag.setPixmap(picture)
        drag.setHotSpot(QPoint(size // 2, size // 2))
        drag.exec(Qt.DropAction.CopyAction)
