"""The top of a board shows the hidden code, and the pips that count the guesses."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from bullscows_qt.game.match import Match
from bullscows_qt.game.notes import Mark, Notes
from bullscows_qt.rules import Code, Rules
from bullscows_qt.text.match_wording import (
    code_line,
    guesses_left,
    is_last_guess,
    must_answer_a_crack,
    shown_code,
)
from bullscows_qt.text.wording import spoken_code

from ..kit.motion import animate
from ..kit.painting import (
    LEFT,
    RIGHT,
    fitted_font,
    paint_box,
    paint_hidden,
    paint_peg,
    paint_revealed,
    paint_text,
    square,
)
from ..kit.theme import px, scaled_font, theme
from .row_layout import RowLayout

_TURN_OVER_MS = 600


class CodeHeader(QLabel):
    """It is given a view, so it does not even have the code until that may be seen."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.row_layout = RowLayout()
        self.code: Code | None = None
        self.covered = False
        self.counter = ""
        self._rules: Rules | None = None
        self._pips = (0, 0)
        self._names_code = False
        self._warning = False
        self._turned = 1.0
        self._notes = Notes()

    def show_code(self, view: Match, board: int) -> None:
        self._rules, self.code = view.rules, shown_code(view, board)
        played, answering = len(view.boards[board].turns), must_answer_a_crack(view, board)
        self.counter, self._names_code = guesses_left(view, board), False
        self._warning = answering or is_last_guess(view, board)
        self._pips = played, played + 1 if answering else view.limit_at(board) or 0
        self.setAccessibleName(code_line(view, board))
        self.update()

    def show_alone(self, rules: Rules, code: Code | None, caption: str) -> None:
        """Show a code with a caption in the place of the count of guesses."""
        self._rules, self.code, self.counter = rules, code, caption
        self._names_code = code is not None
        self.setAccessibleName(f"{caption}: {spoken_code(rules, code)}" if code else caption)
        self.update()

    def show_notes(self, notes: Notes) -> None:
        """A symbol that is marked in its place stands in for that place's question mark."""
        if notes != self._notes:
            self._notes = notes
            self.update()

    def turn_over(self) -> None:
        """Show the code, tile by tile."""

        def step(share: float) -> None:
            self._turned = share
            self.update()

        animate(self, _TURN_OVER_MS, step)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._rules:
            return
        layout = self.row_layout
        box = QRectF(0, 0, self.width(), layout.height)
        with QPainter(self) as painter:
            for place in range(0 if self.covered else self._rules.length):
                self._paint_place(painter, layout.peg_box(box, place), self._rules, place)
            beside = box.adjusted(layout.pegs_right + px(8), 0, -px(10), 0)
            if self._names_code:
                beside.adjust(px(12), 0, 0, 0)
                font = fitted_font(scaled_font(1.25, bold=True), self.counter, beside)
                paint_text(painter, beside, self.counter, theme().text, LEFT, font)
            else:
                self._paint_counter(painter, beside)
            line = QRectF(px(6), (box.bottom() + self.height()) / 2 - 1, self.width() - px(12), 1)
            paint_box(painter, line, 0, theme().line)

    def _paint_place(self, painter: QPainter, box: QRectF, rules: Rules, place: int) -> None:
        turned = min(1, max(0, self._turned * 2 - place / rules.length)) if self.code else 0
        painter.save()
        painter.translate(box.center())
        painter.scale(max(0.02, abs(math.cos(turned * math.pi))), 1)
        tile = square(QPointF(), box.width() * 0.9)
        if self.code and turned > 0.5:
            paint_revealed(painter, tile, rules, self.code[place])
        elif (noted := self._notes.as_if.placed(place)) is not None:
            pretend = noted != self._notes.placed(place)
            paint_peg(painter, tile, rules, noted, Mark.HERE, pretend=pretend)
        else:
            paint_hidden(painter, tile, rules)
        painter.restore()

    def _paint_counter(self, painter: QPainter, box: QRectF) -> None:
        colours, (used, limit) = theme(), self._pips
        ink = colours.costly if self._warning else colours.accent
        font = fitted_font(scaled_font(0.95, bold=self._warning), self.counter, box)
        text_height = QFontMetrics(font).height()
        step = min(px(19), box.width() / max(limit, 1), box.height() - text_height)
        top = box.center().y() - (text_height + step * bool(limit)) / 2
        words = QRectF(box.left(), top, box.width(), text_height)
        words_ink = ink if self._warning else colours.muted
        paint_text(painter, words, self.counter, words_ink, RIGHT, font)
        for pip in range(limit):
            centre = QPointF(box.right() - step * (limit - pip - 0.6), words.bottom() + step * 0.55)
            fill, rim = ink if pip < used else None, max(1, step / 12)
            paint_box(painter, square(centre, step * 0.72), step, fill, ink, rim)
