"""The head of the room's page has the hidden code and the timer."""

import math
import time

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bullscows_qt.qt.board.code_header import CodeHeader
from bullscows_qt.qt.board.row_layout import RowLayout
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.theme import px
from bullscows_qt.qt.kit.widgets import Label
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import time_text

from ..room import Room

_HURRY = 10
"""With so many seconds left, the timer changes its colour and is spoken."""


class HiddenCode(CodeHeader):
    """Its tiles stand alone in the middle, and turn over when the round ends."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(0, px(58))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_room(self, room: Room | None) -> None:
        """With None it is empty, but keeps its place."""
        before, secret = self.code, room.round.secret if room else None
        if not room:
            self._rules = self.code = None
            self.setAccessibleName("")
            self.update()
        elif (room.rules, secret) != (self._rules, before):
            self.show_alone(room.rules, secret, tr("The code"))
            if secret:
                self.turn_over()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (rules := self._rules):
            return
        pitch = min(self.height() * 1.05, self.width() / rules.length)
        left = (self.width() - pitch * rules.length) / 2
        backwards = bool(rules.words and rules.words.right_to_left)
        layout = RowLayout(rules.length, round(pitch * 1.2), pitch, left, 0, backwards)
        with QPainter(self) as painter:
            for place in range(rules.length):
                self._paint_place(painter, layout.peg_box(QRectF(self.rect()), place), rules, place)


class RoundTimer(Label):
    """It counts down by itself between the room's changes."""

    def __init__(self) -> None:
        super().__init__(bold=True, scale=2.3, wrap=False, focusable=True)
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._ends = 0.0
        self._ticking = QTimer(self, interval=200)
        self._ticking.timeout.connect(self._tick)

    def count_down(self, seconds: float | None, otherwise: str) -> None:
        if seconds is None:
            self._ticking.stop()
            self.setAccessibleName("")
            self.say(otherwise)
        else:
            self._ends = time.monotonic() + seconds
            self._ticking.start()
            self._tick()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.text() else Qt.FocusPolicy.NoFocus)

    def _tick(self) -> None:
        left = max(0, math.ceil(self._ends - time.monotonic()))
        if time_text(left) != self.text():
            self.say(time_text(left), "costly" if left <= _HURRY else "")
            spoken = labelled(tr("Time left"), self.text())
            if not self.hasFocus():  # Or a screen reader would speak at every second.
                self.setAccessibleName(spoken)
            if left == _HURRY:
                announce(self, spoken)
