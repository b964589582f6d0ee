"""Where the parts of a row go. The header, the history and the entry row share one layout."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetrics

from ...rules import Rules, Score
from ..kit.painting import square
from ..kit.theme import scaled_font
from ..text.language import tr
from ..text.wording import score_text

_TALLEST = 78
_MARK = 0.46
"""A mark's pitch, as a share of a peg's."""


@dataclass(frozen=True)
class RowLayout:
    length: int = 4
    height: int = 40
    pitch: float = 42
    left: float = 50
    right_to_left: bool = False

    @classmethod
    def fit(cls, width: int, height: float, rules: Rules) -> "RowLayout":
        """The largest pegs that leave room for a score's marks and words."""
        length = rules.length
        metrics = QFontMetrics(scaled_font())
        left = max(metrics.horizontalAdvance(text) for text in (tr("Code"), "000")) + 16
        # The words can fold onto two lines.
        words = metrics.horizontalAdvance(score_text(Score(length, 0)).partition(" ")[2]) * 0.7
        pitch = (width - left - words - 12) / (length + _MARK * _columns(length) + 0.55)
        height = max(min(height, _TALLEST, pitch * 1.3), metrics.height() * 1.8)
        return cls(
            length,
            int(height),
            max(16, min(pitch, height * 1.08)),
            left,
            bool(rules.words and rules.words.right_to_left),
        )

    @property
    def peg(self) -> float:
        return min(self.height * 0.86, self.pitch * 0.86)

    @property
    def mark(self) -> float:
        return self.pitch * _MARK * 0.78

    @property
    def pegs_right(self) -> float:
        return self.left + self.pitch * self.length

    def font(self) -> QFont:
        return scaled_font(max(1, min(1.35, self.pitch / 46)))

    def number_box(self, row: QRectF) -> QRectF:
        return QRectF(row.left(), row.top(), self.left - 12, row.height())

    def peg_box(self, row: QRectF, place: int) -> QRectF:
        place = self.length - 1 - place if self.right_to_left else place
        x = row.left() + self.left + self.pitch * (place + 0.5)
        return square(QPointF(x, row.center().y()), self.peg)

    def mark_centre(self, row: QRectF, index: int) -> QPointF:
        columns, step = _columns(self.length), self.pitch * _MARK
        line, across = divmod(index, columns)
        lines = math.ceil(self.length / columns)
        x = row.left() + self.pegs_right + self.pitch * 0.3 + step * (across + 0.5)
        return QPointF(x, row.center().y() + step * (line - (lines - 1) / 2))

    def words_box(self, row: QRectF) -> QRectF:
        marks = self.pitch * (_MARK * _columns(self.length) + 0.55)
        return row.adjusted(self.pegs_right + marks, 0, -4, 0)


def _columns(length: int) -> int:
    return length if length <= 5 else math.ceil(length / 2)
