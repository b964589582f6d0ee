"""This delegate draws one row of the history of guesses."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from bullscows_qt.text.advice import Advice
from bullscows_qt.text.check_wording import check_wordings
from bullscows_qt.text.wording import bulls_text, score_lines, score_text

from ..kit.models import Index
from ..kit.painting import (
    RIGHT,
    elided,
    paint_body,
    paint_box,
    paint_disc,
    paint_hidden,
    paint_noted_peg,
    paint_text,
)
from ..kit.scores import paint_bull_or_cow, paint_score
from ..kit.theme import px, theme
from .history_model import HistoryModel, Row
from .row_layout import RowLayout, words_font
from .row_verdict import paint_row_verdict

NO_ADVICE = Advice("", "")


class HistoryDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, history: HistoryModel) -> None:
        super().__init__(view)
        self._view = view
        self._history = history
        self.row_layout = RowLayout()
        self.arriving = (-1, math.inf)
        """This holds the row whose score is arriving, and how many of its animals have come."""
        self.advice = NO_ADVICE
        """What it takes as known shows in place of the player's marks."""
        self.place: int | None = None
        """The keyboard is on this peg of the current row."""
        self.stale = QRegion()
        """Only this part of the view is being painted."""
        self.plain = False
        """This makes scores plain marks, even where animals would fit."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self.row_layout.height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._history.rows[index.row()]
        layout, colours, box = self.row_layout, theme(), QRectF(option.rect)
        band, radius = box.adjusted(0, 1, 0, -1), min(px(16), box.height() * 0.3)
        painter.save()
        if row.in_play or (row.score and row.score.bulls == row.rules.length):
            paint_box(painter, band, radius, colours.active)
        advice = self.advice
        broken = row.broken
        if advice.broken and advice.broken[0] == index.row():
            broken = advice.broken[1]
        if row.doubtful or broken:
            paint_box(painter, band, radius, None, colours.strike if broken else colours.costly, 2)
        # Asking `option.state` would have PySide build all of QStyle's enums, 20 ms of start-up.
        focused = self._view.hasFocus() and self._view.currentIndex() == index
        if focused:
            paint_box(painter, band, radius, None, colours.accent, 2)
        number = f"{'! ' * row.doubtful}{index.row() + 1}"
        ink = colours.costly if row.doubtful else colours.muted
        if self._is_stale(number_box := layout.number_box(box)):
            paint_text(painter, number_box, number, ink, RIGHT, words_font())
        pegs = QRectF(box.left(), box.top(), layout.pegs_right + layout.pitch * 0.2, box.height())
        for place in range(row.rules.length if self._is_stale(pegs) else 0):
            peg, inset = layout.peg_box(box, place), layout.peg * 0.07
            inner = peg.adjusted(inset, inset, -inset, -inset)
            if row.guess:
                self._paint_played(painter, peg, row, (index.row(), place))
                if focused and place == self.place:
                    paint_body(
                        painter, peg.adjusted(-2, -2, 2, 2), row.rules, None, colours.text, 3
                    )
            elif row.hidden:
                paint_hidden(painter, inner, row.rules)
            else:
                paint_body(painter, inner, row.rules, colours.hollow, None)
        pen = layout.pen_box(box)
        if row.score and self._is_stale(pen):
            arriving, count = self.arriving
            arrived = count if arriving == index.row() else math.inf
            paint_score(painter, pen, row.score, row.rules.length, arrived, self.plain)
        elif not row.score:
            fill = colours.card if row.in_play else colours.hollow
            paint_box(painter, pen, pen.height() / 2, fill)
        if broken:
            paint_row_verdict(painter, layout.words_box(box), False, broken)
        elif row.check:
            wordings = check_wordings(row.check)
            paint_row_verdict(painter, layout.words_box(box), row.check.fits, *wordings)
        else:
            self._paint_words(painter, layout.words_box(box), row)
        painter.restore()

    def _is_stale(self, box: QRectF) -> bool:
        return self.stale.intersects(box.toAlignedRect())

    def _paint_played(self, painter: QPainter, box: QRectF, row: Row, at: tuple[int, int]) -> None:
        assert row.guess
        advice, place = self.advice, at[1]
        symbol, (mark, pretend) = row.guess[place], row.marks_at(place)
        pairs = row.check.pairs if row.check and row.explained else ()
        pair = next((each for each in pairs if each.in_row == place), None)
        lit = at in advice.lit or symbol in row.picked or pair is not None
        if advice.pretend.facts:  # The coach's pretending is not mixed with the player's.
            pretend = advice.pretend.mark(symbol, place)
        mark = advice.known.mark(symbol, place) or mark
        paint_noted_peg(painter, box, row.rules, symbol, mark, pretend, lit)
        if pair:
            size = box.width() * 0.5
            corner = box.bottomRight() - QPointF(size, size) * 0.3
            paint_disc(painter, corner, size, theme().pen)
            paint_bull_or_cow(painter, corner, size, pair.is_bull, plain=self.plain)

    @staticmethod
    def _paint_words(painter: QPainter, room: QRectF, row: Row) -> None:
        font, lines = words_font(), list(score_lines(row.score) if row.score else ())
        if row.score and row.before_cows:
            lines = [bulls_text(row.score.bulls)]
        if row.who:
            who = elided(row.who, font, room.width())
            lines = [who, score_text(row.score)] if row.score else [who]
        if lines:
            paint_text(painter, room, "\n".join(filter(None, lines)), theme().muted, font=font)
