"""These functions paint every peg, and the boxes, signs and text that widgets are drawn with."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton

from bullscows_qt.game.notes import Mark
from bullscows_qt.rules import Code, Kind, Rules

from .shapes import peg_looks
from .theme import line_height, px, scaled_font, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def paint_peg(
    painter: QPainter,
    box: QRectF,
    rules: Rules,
    symbol: int,
    mark: Mark | None = None,
    lit: bool = False,
    pretend: bool = False,
) -> None:
    """Paint a colour with its shape, or a character on a tile, and any mark from the notes."""
    colours = theme()
    if lit:  # The frame shows it without colour.
        spread = box.width() * 0.055
        frame = box.adjusted(-spread, -spread, spread, spread)
        paint_box(painter, frame, box.height() * 0.27, colours.lit, colours.costly, 2)
    if rules.kind is Kind.COLOURS:
        pad = box.width() * 0.04 * lit
        inner = box.adjusted(pad, pad, -pad, -pad)
        _paint_colour(painter, inner, rules, symbol, faded=mark is Mark.OUT)
    else:
        ink = colours.muted if mark is Mark.OUT else colours.text
        fill = colours.lit if lit else colours.tile
        _paint_tile(painter, box, rules, rules.character(symbol), fill, ink, mark is Mark.OUT)
    if mark:
        paint_mark(painter, box, rules, mark, pretend)


def paint_mark(
    painter: QPainter, box: QRectF, rules: Rules, mark: Mark, pretend: bool = False
) -> None:
    """A stroke is out and a ring is in. A badge is about the place: a tick, or no entry."""
    colours, width = theme(), max(1.5, box.width() / 18)
    ink = colours.pretend if pretend else colours.strike if mark is Mark.OUT else colours.good
    pen = QPen(QColor(ink), width, c=Qt.PenCapStyle.RoundCap)
    if pretend:
        pen.setDashPattern([1.3, 2])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if mark is Mark.OUT:
        inner = square(box.center(), box.width() * 0.62)
        painter.setPen(pen)
        painter.drawLine(QLineF(inner.bottomLeft(), inner.topRight()))
        return
    if mark is not Mark.NOT_HERE:
        if rules.kind is Kind.COLOURS:  # A gap parts the ring from a peg of any colour.
            ring = square(box.center(), box.width() - width)
            painter.setPen(QPen(QColor(colours.card), width * 3))
            painter.drawEllipse(square(box.center(), box.width() - width * 2.4))
        else:
            ring = square(box.center() - QPointF(0, box.height() * 0.025), box.width() * 0.82)
        painter.setPen(pen)
        painter.drawEllipse(ring)
    if mark is not Mark.IN:
        size = max(11, box.width() * 0.38)
        badge = square(box.topRight() + QPointF(-size / 2.6, size / 2.6), size)
        ink = ink if pretend or mark is Mark.HERE else colours.text
        # A badge that is only pretend is hollow, and its rim is dashed.
        paint_box(painter, badge, size / 2, colours.card if pretend else ink, colours.card)
        if pretend:
            painter.setPen(QPen(QColor(ink), max(1, width / 2), Qt.PenStyle.DotLine))
            painter.drawEllipse(badge)
        if mark is Mark.HERE:
            paint_sign(painter, badge, True, ink if pretend else colours.card)
        else:
            paint_strokes(painter, badge, [(-2.4, 0, 2.4, 0)], ink if pretend else colours.card)


def paint_noted_peg(
    painter: QPainter,
    box: QRectF,
    rules: Rules,
    symbol: int,
    mark: Mark | None,
    pretend: Mark | None,
    lit: bool = False,
) -> None:
    """Paint a real mark over a pretend one, so that only what is pretended besides is dashed."""
    if pretend and mark is not Mark.OUT:
        paint_peg(painter, box, rules, symbol, pretend, lit, pretend=True)
        if mark:
            paint_mark(painter, box, rules, mark)
    else:
        paint_peg(painter, box, rules, symbol, mark, lit)
        if pretend and pretend is not Mark.OUT:
            paint_mark(painter, box, rules, pretend, pretend=True)


def paint_verdict(painter: QPainter, box: QRectF, fits: bool) -> None:
    """Paint a disc with a tick, or with an exclamation mark."""
    colours = theme()
    paint_box(painter, box, box.width() / 2, colours.good if fits else colours.strike)
    if fits:
        paint_sign(painter, box, True, colours.card)
    else:
        paint_strokes(painter, box, [(0, -2.4, 0, 0.5), (0, 2.3, 0, 2.4)], colours.card)


def paint_sign(painter: QPainter, box: QRectF, tick: bool, colour: str) -> None:
    """Paint a tick or a cross in the middle of a square."""
    ticked = [(-2.2, 0, -0.6, 1.7), (-0.6, 1.7, 2.2, -1.7)]
    crossed = [(-2, -2, 2, 2), (-2, 2, 2, -2)]
    paint_strokes(painter, box, ticked if tick else crossed, colour)


def paint_choice(painter: QPainter, box: QRectF, button: QAbstractButton, rim_width: float) -> None:
    """Paint the ground of a button that can be chosen, hovered over or focused."""
    colours, chosen = theme(), button.isChecked()
    fill = colours.active if chosen else colours.tile if button.underMouse() else colours.card
    rim = colours.text if button.hasFocus() else colours.accent if chosen else colours.line
    paint_box(painter, box, px(11), fill, rim, rim_width)
    if button.hasFocus() and colours.outlined:  # Its neighbours' rims are as bright as its own.
        inner = box.adjusted(px(4), px(4), -px(4), -px(4))
        paint_box(painter, inner, px(7), None, colours.accent, rim_width)


def paint_chosen_tick(painter: QPainter, centre: QPointF, size: float) -> None:
    paint_disc(painter, centre, size, theme().accent)
    paint_sign(painter, square(centre, size), True, theme().card)


def paint_strokes(
    painter: QPainter, box: QRectF, lines: Iterable[tuple[float, float, float, float]], colour: str
) -> None:
    """Paint lines that are measured from the middle of a box, in tenths of its height."""
    unit, centre = box.height() / 10, box.center()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(colour), max(1.3, unit * 1.1), c=Qt.PenCapStyle.RoundCap))
    for x1, y1, x2, y2 in lines:
        painter.drawLine(centre + QPointF(x1, y1) * unit, centre + QPointF(x2, y2) * unit)


def paint_code(
    painter: QPainter, box: QRectF, pitch: float, rules: Rules, code: Code, revealed: bool = False
) -> None:
    """Paint a whole code, from the left of the box."""
    backwards = rules.words and rules.words.right_to_left
    for place, symbol in enumerate(code[::-1] if backwards else code):
        peg = square(QPointF(box.left() + pitch * (place + 0.5), box.center().y()), pitch * 0.88)
        (paint_revealed if revealed else paint_peg)(painter, peg, rules, symbol)


def paint_hidden(painter: QPainter, box: QRectF, rules: Rules) -> None:
    _paint_tile(painter, box, rules, "?", theme().text, theme().card)


def paint_revealed(painter: QPainter, box: QRectF, rules: Rules, symbol: int) -> None:
    """Paint a symbol of the secret, so that it stands apart from the symbols of a guess."""
    if rules.kind is Kind.COLOURS:
        paint_peg(painter, box, rules, symbol)
    else:
        _paint_tile(painter, box, rules, rules.alphabet[symbol], theme().accent, theme().card)


def _paint_tile(
    painter: QPainter,
    box: QRectF,
    rules: Rules,
    character: str,
    fill: str,
    ink: str,
    sunk: bool = False,
) -> None:
    colours, depth = theme(), 0 if sunk else box.height() * 0.05
    if sunk:
        paint_body(painter, box, rules, None, colours.line)
    else:
        paint_body(painter, box, rules, colours.edge, None)
        rim = colours.line if colours.outlined else None
        paint_body(painter, box.adjusted(0, 0, 0, -depth), rules, fill, rim)
    font = scaled_font(bold=True)
    size = max(box.height() * 0.5, min(box.height() * 0.7, line_height()))
    font.setPixelSize(max(1, round(size)))
    paint_text(painter, box.adjusted(0, 0, 0, -depth), character, ink, CENTRE, font)


def _paint_colour(painter: QPainter, box: QRectF, rules: Rules, symbol: int, faded: bool) -> None:
    look = peg_looks()[symbol]
    # The rim keeps white on white, and black on black, in sight.
    plain = "#8B909B" if QColor(look.colour).saturation() < 80 else None
    painter.save()
    opacity = painter.opacity()
    painter.setOpacity(opacity * (0.3 if faded else 1))
    paint_body(painter, box, rules, look.colour, theme().line if theme().outlined else plain)
    painter.translate(box.center())
    painter.scale(box.width() / 2, box.height() / 2)
    painter.setOpacity(opacity)  # A faded peg is still known by its shape.
    painter.fillPath(look.shape, QColor(theme().muted if faded else look.ink))
    painter.restore()


def paint_body(
    painter: QPainter,
    box: QRectF,
    rules: Rules,
    fill: str | None,
    rim: str | None,
    rim_width: float = 1,
) -> None:
    """Paint the outline that pegs of this kind have: a disc or a tile."""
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
    radius = min(radius, box.width() / 2, box.height() / 2)
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def paint_disc(painter: QPainter, centre: QPointF, size: float, fill: str) -> None:
    paint_box(painter, square(centre, size), size / 2, fill)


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


def paint_fitted(painter: QPainter, box: QRectF, text: str, colour: str, font: QFont) -> None:
    """Paint text in the middle of a box, made smaller if it would not fit."""
    paint_text(painter, box, text, colour, CENTRE, fitted_font(font, text, box))


def square(centre: QPointF, size: float) -> QRectF:
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)


def fitted_font(font: QFont, text: str, box: QRectF) -> QFont:
    """Return this font, made smaller if the text would not fit the box."""
    while font.pointSizeF() > 6:
        size = QFontMetricsF(font).size(0, text)
        if size.width() <= box.width() and size.height() <= box.height():
            break
        font.setPointSizeF(font.pointSizeF() * 0.94)
    return font


def elided(text: str, font: QFont, width: float, in_the_middle: bool = False) -> str:
    """Cut a text short with an ellipsis. The end of a name may be what tells two apart."""
    cut = Qt.TextElideMode.ElideMiddle if in_the_middle else Qt.TextElideMode.ElideRight
    return QFontMetrics(font).elidedText(text, cut, int(width))


def blank_picture(size: QSizeF, ratio: float = 1) -> QPixmap:
    """Return a clear picture for a screen that has `ratio` dots to a pixel."""
    picture = QPixmap((size * ratio).toSize().expandedTo(QSize(1, 1)))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture
