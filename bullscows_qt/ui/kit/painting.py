"""The one painter of pegs and score marks, for the history, the entry row and the palette."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from ...game.notes import Mark
from ...rules import Code, Kind, Rules, Score
from .shapes import peg_looks
from .theme import scaled_font, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def paint_peg(
    painter: QPainter, box: QRectF, rules: Rules, symbol: int, mark: Mark | None = None
) -> None:
    """A colour with its shape, or a character on a tile, and any mark from the notes."""
    _paint_symbol(painter, box, rules, symbol, faded=mark is Mark.OUT)
    if mark is Mark.OUT:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        inset = box.width() * 0.2
        line = QLineF(
            box.left() + inset, box.bottom() - inset, box.right() - inset, box.top() + inset
        )
        painter.setPen(
            QPen(QColor(theme().text), max(1.5, box.width() / 20), c=Qt.PenCapStyle.RoundCap)
        )
        painter.drawLine(line)
    elif mark:
        size = max(10, box.width() * 0.38)
        badge = square(box.topRight() + QPointF(-size / 2.4, size / 2.4), size)
        if mark is Mark.HERE:
            paint_body(painter, box, rules, None, theme().good, 2.5)
        fill, sign = (theme().text, "×") if mark is Mark.NOT_HERE else (theme().good, "✓")
        paint_box(painter, badge, size / 2, fill, theme().card)
        _paint_character(painter, badge.adjusted(-3, -3, 3, 3), sign, theme().card)


def paint_code(painter: QPainter, box: QRectF, pitch: float, rules: Rules, code: Code) -> None:
    """A whole code, from the left of the box."""
    backwards = rules.words and rules.words.right_to_left
    for place, symbol in enumerate(code[::-1] if backwards else code):
        centre = QPointF(box.left() + pitch * (place + 0.5), box.center().y())
        paint_peg(painter, square(centre, pitch * 0.9), rules, symbol)


def _paint_symbol(painter: QPainter, box: QRectF, rules: Rules, symbol: int, faded: bool) -> None:
    if rules.kind is not Kind.COLOURS:
        paint_body(painter, box, rules, theme().tile, theme().line)
        _paint_character(
            painter, box, rules.alphabet[symbol], theme().muted if faded else theme().text
        )
        return
    look = peg_looks()[symbol]
    # The rim keeps white on white, and black on black, in sight.
    plain = QColor(look.colour).saturation() < 80
    painter.save()
    painter.setOpacity(painter.opacity() * (0.35 if faded else 1))
    paint_body(painter, box, rules, look.colour, "#8B909B" if plain else None)
    painter.translate(box.center())
    painter.scale(box.width() / 2, box.height() / 2)
    painter.fillPath(look.shape, QColor(look.ink))
    painter.restore()


def paint_hidden(painter: QPainter, box: QRectF, rules: Rules) -> None:
    paint_body(painter, box, rules, theme().text, None)
    _paint_character(painter, box, "?", theme().card)


def paint_body(
    painter: QPainter,
    box: QRectF,
    rules: Rules,
    fill: str | None,
    rim: str | None,
    rim_width: float = 1,
) -> None:
    """The outline that pegs of this kind have: a disc or a tile."""
    radius = box.width() / 2 if rules.kind is Kind.COLOURS else box.height() * 0.22
    paint_box(painter, box, radius, fill, rim, rim_width)


def paint_box(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | None,
    rim: str | None = None,
    rim_width: float = 1,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(rim), rim_width) if rim else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    inset = rim_width / 2 if rim else 0
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def paint_disc(painter: QPainter, centre: QPointF, size: float, fill: str) -> None:
    paint_box(painter, square(centre, size), size / 2, fill)


def paint_mark(painter: QPainter, centre: QPointF, size: float, score: Score, index: int) -> None:
    """One of a score's marks: discs for bulls, then rings for cows, then specks."""
    if index < score.bulls:
        paint_disc(painter, centre, size, theme().text)
    elif index < score.bulls + score.cows:
        paint_box(painter, square(centre, size), size / 2, None, theme().text, size / 6)
    else:
        paint_disc(painter, centre, size / 4, theme().muted)


def paint_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
    font: QFont | None = None,
    wrap: bool = False,
) -> None:
    painter.setFont(font or scaled_font())
    painter.setPen(QColor(colour))
    painter.drawText(box, int(align) | (Qt.TextFlag.TextWordWrap if wrap else 0), text)


def square(centre: QPointF, size: float) -> QRectF:
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)


def _paint_character(painter: QPainter, box: QRectF, character: str, colour: str) -> None:
    font = scaled_font(bold=True)
    font.setPixelSize(max(1, round(box.height() * 0.54)))
    paint_text(painter, box, character, colour, CENTRE, font)
