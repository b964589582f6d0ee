"""This card says how to join: by a QR code, or by an address and a PIN."""

from collections.abc import Callable

import segno
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from bullscows_qt.qt.kit.painting import paint_box, square
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.theme import line_height, px, scaled_font
from bullscows_qt.qt.kit.widgets import Button, Card, Label, column, restyle
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import spelled

from ..hosting import Hosting
from ..room import Room

_QUIET_ZONE = 4
"""A QR code needs a white margin of so many modules."""


class QrCode(QLabel):
    """It is black on white in every theme, and its modules are whole pixels, for poor cameras."""

    def __init__(self) -> None:
        super().__init__()
        self._link, self._image = "", QImage()
        self.setAccessibleName(tr("QR code for joining"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(64))

    def show_link(self, link: str) -> None:
        if link == self._link:
            return
        modules = list(segno.make_qr(link, error="l").matrix_iter(border=_QUIET_ZONE))
        self._link = link
        self._image = QImage(len(modules), len(modules), QImage.Format.Format_RGB32)
        for y, line in enumerate(modules):
            for x, dark in enumerate(line):
                self._image.setPixel(x, y, 0xFF000000 if dark else 0xFFFFFFFF)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, ratio = min(self.width(), self.height()), self.devicePixelRatioF()
        module = side * ratio // max(1, self._image.width()) / ratio
        box = square(QRectF(self.rect()).center(), module * self._image.width())
        box.moveTopLeft(QPointF((box.topLeft() * ratio).toPoint()) / ratio)
        inset = module * _QUIET_ZONE
        code = QRectF(self._image.rect()).adjusted(*[_QUIET_ZONE] * 2, *[-_QUIET_ZONE] * 2)
        with QPainter(self) as painter:
            paint_box(painter, square(box.center(), side), px(10), "#FFFFFF")
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(box.adjusted(inset, inset, -inset, -inset), self._image, code)


class _WideLine(Label):
    """Its one line is as large as its width allows."""

    def __init__(self, largest: float, tone: str = "") -> None:
        self._largest = largest
        super().__init__(tone=tone, bold=True, wrap=False, centred=True, focusable=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_line(self, text: str, spoken: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setAccessibleName(spoken)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        usual = QFontMetrics(scaled_font(bold=True)).horizontalAdvance(self.text())
        self.set_scale(max(0.8, min(self._largest, self.width() * 0.94 / max(1, usual))))


class JoiningCard(Card):
    """It stays on show all through the game, for latecomers."""

    def __init__(
        self,
        lock: Callable[[], object],
        manage: Callable[[], object],
        advise: Callable[[], object],
    ) -> None:
        self.heading = Label(bold=True, scale=1.4, centred=True)
        self.qr = QrCode()
        self.address, self.pin = _WideLine(2.2), _WideLine(2.8, "good")
        self.lock = Button("", lock)
        self.help = Button(tr("Can't join?"), advise, "link")
        self._captions = [Label(tone="muted", centred=True) for _ in range(2)]
        self._captions[0].setText(tr("or go to", "an address follows"))
        self._captions[1].setText(tr("and type the PIN"))
        typed = column(self._captions[0], self.address, self._captions[1], self.pin, spacing=0)
        self._guests = guests = Button(tr("Guests…"), manage)
        self.tab_stops = self.address, self.pin, self.lock, guests, self.help
        buttons = column(self.lock, guests, self.help, spacing=3)
        super().__init__(self.heading, (self.qr, 1), typed, buttons, margin=12)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.rescale()

    def rescale(self) -> None:
        self.setMinimumWidth(line_height() * 11)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_space()

    def _make_space(self) -> None:
        """On a low card, the usual heading and the buttons' frames give way to the QR code."""
        is_low = self.height() < line_height() * 28
        self.heading.setHidden(is_low and self.heading.text() == tr("Scan to join"))
        self.heading.set_scale(1 if is_low else 1.4)
        for button in (self.lock, self._guests):
            restyle(button, "look", "link" if is_low else "")
            button.updateGeometry()

    def show_room(self, room: Room, hosting: Hosting) -> None:
        address = hosting.short_address
        heading = tr("The room is locked") if room.locked else tr("Scan to join")
        if not room.locked and len(room.seated) >= room.terms.most_guests:
            heading = tr("The room is full")
        if hosting.trouble:
            heading = tr("Nobody can reach the room")
        if heading != self.heading.text():
            if self.heading.text():
                announce(self, heading)
            self.heading.setText(heading)
            self._make_space()
        self.qr.show_link(hosting.link)
        self.address.show_line(address, labelled(tr("Address"), address))
        self.pin.show_line(f"{room.pin[:3]} {room.pin[3:]}", labelled(tr("PIN"), spelled(room.pin)))
        self.lock.setText(tr("Unlock the room") if room.locked else tr("Lock the room"))
