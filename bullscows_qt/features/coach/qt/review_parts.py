"""The review pictures a code, and how a guess splits the codes that were left."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from bullscows_qt.qt.kit.chart import Bar, Chart, split_bars
from bullscows_qt.qt.kit.painting import paint_box, paint_code, paint_text
from bullscows_qt.qt.kit.scores import paint_score
from bullscows_qt.qt.kit.theme import line_height, px, scaled_font, theme
from bullscows_qt.qt.kit.widgets import Gauge, Label, column, row
from bullscows_qt.rules import Code, Rules, Score, score
from bullscows_qt.text.joining import as_sentences, labelled, with_commas
from bullscows_qt.text.language import number
from bullscows_qt.text.wording import score_text, spoken_code

from ..story import Pictured

_STACKED = 3
"""A group's codes stand in so many lines, if the card is wide enough."""
_ROOMY = 6


_MOST_FULL_SIZE = 7
"""A longer code has smaller tiles, so that its caption keeps some room."""


class CodePicture(QLabel):
    def __init__(self, rules: Rules, revealed: bool = False) -> None:
        super().__init__()
        self._rules = rules
        self._revealed = revealed
        self.code: Code = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_code(self, name: str, code: Code) -> None:
        self.code = code
        self.setAccessibleName(f"{name}: {spoken_code(self._rules, code)}")
        self.update()

    def sizeHint(self) -> QSize:
        pitch = max(px(38), round(line_height() * 1.2))
        return QSize(pitch * min(self._rules.length, _MOST_FULL_SIZE), pitch)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(14) * self._rules.length, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(self.height(), self.width() / self._rules.length)
        with QPainter(self) as painter:
            paint_code(painter, QRectF(self.rect()), pitch, self._rules, self.code, self._revealed)


class CodeLine(QWidget):
    """A board is headed by a name, and by its code if that is known."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.name = Label(bold=True, wrap=False, focusable=True)
        self.code = CodePicture(rules, revealed=True)
        self.setLayout(row(self.name, self.code, 1, spacing=10))

    def show_secret(self, name: str, secret: Code | None) -> None:
        self.name.setText(name)
        self.code.show_code(name, secret or ())
        self.name.setAccessibleName(self.code.accessibleName())
        self.setVisible(secret is not None)


class ScoreGroups(QLabel):
    """Each score that a guess could get has a box, with the codes that give it or their count."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._received: Score | None = None
        self._largest = 1
        self.counts: dict[Score, int] = {}
        self.groups: dict[Score, list[Code]] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_groups(self, shown: Pictured, codes: Sequence[Code], beside: Pictured) -> None:
        self._received, self.counts = shown.received, {} if codes else shown.split
        self._largest = max(*shown.split.values(), *beside.split.values())
        scores = sorted(shown.split, key=lambda each: (-shown.split[each], sum(each), each))
        self.groups = {
            each: [code for code in codes if score(code, shown.guess) == each] for each in scores
        }
        self.updateGeometry()
        self.update()

    @property
    def spoken(self) -> Iterator[str]:
        for each, codes in self.groups.items():
            named = with_commas(spoken_code(self._rules, code) for code in codes)
            yield labelled(score_text(each), named or number(self.counts[each]))

    def heightForWidth(self, width: int) -> int:
        return math.ceil(max((box.bottom() for box in self._boxes(width)), default=0))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, pitch, length = theme(), self._pitch(self.width()), self._rules.length
        with QPainter(self) as painter:
            for box, each in zip(self._boxes(self.width()), self.groups, strict=True):
                frame = (colours.accent, px(3)) if each == self._received else (colours.line, 1)
                paint_box(painter, box, px(11), None, *frame)
                line = QRectF(box.left() + px(5), box.top() + px(5), pitch * length, pitch)
                pen = line.adjusted(0, 0, box.width() - px(10) - line.width(), 0)
                paint_score(painter, pen, each, length)
                if self.counts:
                    below = QRectF(pen.bottomLeft(), box.bottomRight())
                    self._paint_count(painter, below.adjusted(px(3), 0, -px(8), -px(3)), each)
                columns = round(box.width() / (line.width() + px(10)))
                for index, code in enumerate(self.groups[each]):
                    down, across = divmod(index, columns)
                    place = line.translated(across * (line.width() + px(10)), pitch * (down + 1.1))
                    paint_code(painter, place, pitch, self._rules, code)

    def _paint_count(self, painter: QPainter, line: QRectF, each: Score) -> None:
        """The bars of both guesses are to one scale, and leave room for the longest figure."""
        count, font = self.counts[each], scaled_font(0.85, bold=True)
        room = line.width() - QFontMetricsF(font).horizontalAdvance(number(self._largest)) - px(4)
        length = max(px(2), room * count / self._largest)
        bar = QRectF(line.left(), line.center().y() - px(4), length, px(8))
        paint_box(painter, bar, px(2), theme().accent)
        after = line.adjusted(length + px(3), 0, px(6), 0)
        paint_text(painter, after, number(count), theme().text, font=font)

    def _pitch(self, width: int) -> float:
        """The fewer the codes, the larger they are drawn."""
        count = sum(map(len, self.groups.values()))
        across = 4 if 0 < count <= _ROOMY else 5
        least = max(px(12), px(84) / self._rules.length)
        return max(least, min(px(32), ((width + px(5)) / across - px(16)) / self._rules.length))

    def _boxes(self, width: int) -> Iterator[QRectF]:
        pitch, left, top, bottom = self._pitch(width), 0.0, 0.0, 0.0
        for codes in self.groups.values():
            cell = pitch * self._rules.length + px(10)
            columns = max(1, min(int(width // cell), math.ceil(len(codes) / _STACKED)))
            wide = cell * columns
            if left and left + wide > width:
                left, top = 0, bottom + px(5)
            lines = 0.1 + math.ceil(len(codes) / columns)
            below = pitch * lines if codes else line_height() * 0.8
            yield (box := QRectF(left, top, wide, pitch + below + px(10)))
            left, bottom = box.right() + px(5), max(bottom, box.bottom())


class _LowChart(Chart):
    """Two must share a card with the words, so each asks for little."""

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(line_height() * 2.5) + px(64))


class GuessPicture(QWidget):
    """It shows a guess with its scores or its bar. In detail it shows a chart instead."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.name, self.code = Label(bold=True, focusable=True), CodePicture(rules)
        self.caption = Label(tone="muted", scale=0.9)
        self.groups, self.bar, self.chart = ScoreGroups(rules), Gauge(), _LowChart()
        heading = row(self.code, (column(self.name, self.caption, spacing=0), 1), spacing=10)
        self.setLayout(column(heading, self.groups, self.bar, self.chart, spacing=4))

    def show_guess(
        self, shown: Pictured, codes: Sequence[Code], in_detail: bool, beside: Pictured
    ) -> None:
        """A chart is drawn to the same scale as that of the guess that it is `beside`."""
        self.name.setText(shown.name)
        self.code.show_code(shown.name, shown.guess)
        self.caption.setText(shown.caption)
        self.groups.show_groups(shown, codes, beside)
        self.bar.show_share(shown.bar or 0)
        title = as_sentences(self.code.accessibleName(), shown.caption)
        self.name.setAccessibleName(as_sentences(title, *self.groups.spoken))
        self.chart.show_bars(
            self.code.accessibleName(), _largest_first(shown), _largest_first(beside)
        )
        by_bar = shown.bar is not None and not codes
        several = len(codes) != 1  # A picture of one code's score would say nothing.
        self.groups.setVisible(several and not in_detail and not by_bar)
        self.bar.setVisible(not in_detail and by_bar)
        self.chart.setVisible(several and in_detail)


def _largest_first(shown: Pictured) -> list[Bar]:
    return sorted(split_bars(shown.split, shown.received), key=lambda bar: -bar.value)
