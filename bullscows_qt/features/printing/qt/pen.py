"""The pen draws in black on white. Lengths are in tenths of a millimetre."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from bullscows_qt.qt.kit.painting import CENTRE, LEFT
from bullscows_qt.qt.kit.shapes import peg_looks
from bullscows_qt.rules import Code, Kind, Rules

ROW = 76
TEXT, SMALL, SYMBOL = 35, 28, 44
_ANY_HEIGHT = 10_000


def cell_width(rules: Rules) -> int:
    """A peg has its shape and its letter side by side. Two of the longest words share a line."""
    return {Kind.NUMBERS: 88, Kind.COLOURS: 108, Kind.WORDS: 66}[rules.kind]


def text_height(text: str, width: float, size: int = TEXT) -> float:
    box = QRectF(0, 0, width, _ANY_HEIGHT)
    return QFontMetricsF(_font(size)).boundingRect(box, Qt.TextFlag.TextWordWrap, text).height()


def _font(size: int, bold: bool = False) -> QFont:
    font = QFont("Inter")
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


class Pen:
    """It ignores the theme and the text size, which are for the screen."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

    def text(
        self,
        box: QRectF,
        text: str,
        size: int = TEXT,
        align: Qt.AlignmentFlag = LEFT,
        bold: bool = False,
    ) -> None:
        """Write one line, made smaller if it would not fit."""
        width = QFontMetricsF(_font(size, bold)).horizontalAdvance(text)
        size = min(size, int(size * box.width() / max(1, width)))
        self._write(box, text, _font(max(1, size), bold), int(align))

    def paragraph(self, box: QRectF, text: str, size: int = TEXT) -> None:
        self._write(box, text, _font(size), int(Qt.TextFlag.TextWordWrap))

    def frame(self, box: QRectF, thick: bool = False) -> None:
        self.painter.setPen(QPen(Qt.GlobalColor.black, 5 if thick else 2))
        self.painter.drawRect(box)

    def line(self, start: QPointF, end: QPointF) -> None:
        self.painter.setPen(QPen(Qt.GlobalColor.black, 2))
        self.painter.drawLine(start, end)

    def symbol(self, box: QRectF, rules: Rules, symbol: int, size: int = SYMBOL) -> None:
        if rules.kind is Kind.COLOURS:
            size = round(size * 0.85)
            self.painter.save()
            self.painter.translate(box.center() - QPointF(size * 0.58, 0))
            self.painter.scale(size * 0.85, size * 0.85)
            self.painter.fillPath(peg_looks()[symbol].shape, Qt.GlobalColor.black)
            self.painter.restore()
            box = box.translated(size * 0.62, 0)
        self.text(box, rules.alphabet[symbol], size, CENTRE, bold=size > SMALL)

    def code(self, corner: QPointF, rules: Rules, code: Code = (), thick: bool = False) -> None:
        """Draw a box for each place. With no code they are left empty."""
        width = cell_width(rules)
        backwards = rules.words and rules.words.right_to_left
        for place in range(rules.length):
            box = QRectF(corner.x() + place * width, corner.y(), width, ROW)
            self.frame(box, thick)
            if code:
                self.symbol(box, rules, code[-1 - place if backwards else place])

    def _write(self, box: QRectF, text: str, font: QFont, flags: int) -> None:
        self.painter.setFont(font)
        self.painter.setPen(Qt.GlobalColor.black)
        self.painter.drawText(box, flags | Qt.TextFlag.TextDontClip, text)
