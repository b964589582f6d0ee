"""This says where the parts of a row go. The header, the history and the entry row share it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetrics

from bullscows_qt.rules import Rules, Score
from bullscows_qt.text.wording import score_lines, score_text

from ..kit.painting import square
from ..kit.scores import animal_size, pen_columns, shows_animals
from ..kit.theme import line_height, px, scaled_font

# The width of one animal, or of one plain mark, as a share of a peg's pitch.
_ANIMAL, _SMALL_ANIMAL, _MARK = 0.68, 0.56, 0.4
_AROUND_PEN = 0.72
_VERDICT = 7.4
"""A sign and a few words beside a row would like this width, in lines of text."""


def lowest_row() -> int:
    """A row must hold a score's two lines of words."""
    return max(round(line_height() * 1.68), px(32))


def words_font() -> QFont:
    """At large text sizes it is a little smaller, so that more rows show."""
    return scaled_font(0.88 if line_height() < px(24) else 0.82)


class RowLayout(NamedTuple):
    """From the left, a row has its number, its pegs, the pen, and the score in words."""

    length: int = 4
    height: int = 40
    pitch: float = 42
    left: float = 50
    pen: float = 100
    right_to_left: bool = False

    @classmethod
    def fit(cls, width: int, height: float, rules: Rules, named: bool = False) -> "RowLayout":
        """Fit the largest pegs that leave room for the score and, if rows are `named`, a name."""
        length, metrics = rules.length, QFontMetrics(words_font())
        left = metrics.horizontalAdvance("00") + px(16)
        texts = [*score_lines(Score(length, length)), *[score_text(Score(0, 0))] * named]
        words = max(map(metrics.horizontalAdvance, texts))
        room = width - left - words - px(6)
        columns, height = pen_columns(length), max(height, lowest_row())
        for share in (_ANIMAL, _SMALL_ANIMAL, _MARK):
            pitch = min(height * 0.93, room / (length + share * columns + _AROUND_PEN))
            roomy = pitch >= min(height * 0.85, px(44))
            fits = shows_animals(min(pitch * share, pitch * 0.7 * columns / length))
            if fits and (roomy or share == _SMALL_ANIMAL):
                break
        pitch = max(pitch, 16)
        spare = max(0, room - pitch * (length + share * columns + _AROUND_PEN))
        return cls(
            length,
            int(max(min(height, pitch * 1.5), lowest_row())),
            pitch,
            left + max(0, min(spare / 2, spare + words - line_height() * _VERDICT)),
            pitch * (share * columns + 0.22),
            bool(rules.words and rules.words.right_to_left),
        )

    @property
    def peg(self) -> float:
        return min(self.height * 0.84, self.pitch * 0.9)

    @property
    def pegs_right(self) -> float:
        return self.left + self.pitch * self.length

    @property
    def fits_animals(self) -> bool:
        return shows_animals(animal_size(self.pen_box(QRectF()), self.length))

    def number_box(self, row: QRectF) -> QRectF:
        return QRectF(row.left(), row.top(), self.left - max(px(6), self.pitch * 0.2), row.height())

    def peg_box(self, row: QRectF, place: int) -> QRectF:
        place = self.length - 1 - place if self.right_to_left else place
        x = row.left() + self.left + self.pitch * (place + 0.5)
        return square(QPointF(x, row.center().y()), self.peg)

    def pen_box(self, row: QRectF) -> QRectF:
        height = self.peg * (0.9 if pen_columns(self.length) == self.length else 1.1)
        left = row.left() + self.pegs_right + self.pitch * 0.25
        return QRectF(left, row.center().y() - height / 2, self.pen, height)

    def words_box(self, row: QRectF) -> QRectF:
        return row.adjusted(self.pegs_right + self.pen + self.pitch * 0.48, 0, 0, 0)
