"""This module paints a result as a picture that gives nothing away."""

import textwrap

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from bullscows_qt.game.ids import game_id
from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.qt.kit.animals import Animal, paint_animal
from bullscows_qt.qt.kit.meadow import paint_hills
from bullscows_qt.qt.kit.painting import (
    CENTRE,
    RIGHT,
    fitted_font,
    paint_box,
    paint_hidden,
    paint_text,
    square,
)
from bullscows_qt.qt.kit.scores import paint_score, pen_columns
from bullscows_qt.qt.kit.theme import scaled_font, theme
from bullscows_qt.text.language import app_name

from ..result_wording import how_to_play_it, result_line, shared_game_name

_WIDTH, _ROW, _TOP, _BOTTOM = 560, 46, 214, 108
_ID_ACROSS, _ID_LINE = 50, 20
_SHARPNESS = 2


def result_picture(match: Match) -> QImage:
    colours, turns, length = theme(), match.board.turns, match.rules.length
    id_lines = textwrap.wrap(game_id(match), _ID_ACROSS)
    id_top = _TOP + _ROW * len(turns) + _BOTTOM - 70
    height = id_top + _ID_LINE * (len(id_lines) - 1) + 70
    image = QImage(_WIDTH * _SHARPNESS, height * _SHARPNESS, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_SHARPNESS)
    image.fill(QColor(colours.window))
    whole, won = QRectF(0, 0, _WIDTH, height), match.outcome is Outcome.WON
    with QPainter(image) as painter:

        def write(text: str, top: float, points: float, ink: str, margin: int = 36) -> None:
            font = scaled_font(bold=points > 13)
            font.setPointSizeF(points)
            box = QRectF(margin, top, _WIDTH - 2 * margin, points * 2)
            paint_text(painter, box, text, ink, CENTRE, fitted_font(font, text, box))

        paint_hills(painter, whole, 130, whole)
        paint_box(painter, whole.adjusted(18, 18, -18, -18), 20, colours.card, colours.line)
        bull = Animal.HAPPY_BULL if won else Animal.SORRY_BULL
        cow = Animal.HAPPY_COW if won else Animal.SORRY_COW
        paint_animal(painter, square(QPointF(84, 84), 96), bull, -8)
        paint_animal(painter, square(QPointF(_WIDTH - 84, 84), 96), cow, 8)
        write(app_name(), 42, 22, colours.text, 136)
        write(shared_game_name(match), 88, 13, colours.muted, 136)
        write(result_line(match), 146, 20, colours.accent)
        pitch, pen = min(40, 200 / length), 38 * pen_columns(length) + 16
        left = (_WIDTH - pitch * length - pen - 14) / 2 + 12
        for index, turn in enumerate(turns):
            top = _TOP - 10 + _ROW * index
            font = QFont(scaled_font().family(), 11)
            number_box = QRectF(0, top, left - 10, _ROW)
            paint_text(painter, number_box, str(index + 1), colours.muted, RIGHT, font)
            for place in range(length):
                centre = QPointF(left + pitch * (place + 0.5), top + _ROW / 2)
                paint_hidden(painter, square(centre, pitch * 0.85), match.rules)
            score_box = QRectF(left + pitch * length + 14, top + 3, pen, _ROW - 6)
            paint_score(painter, score_box, turn.score, length)
        write(how_to_play_it(), id_top - 26, 11, colours.muted)
        for index, line in enumerate(id_lines):
            write(line, id_top + _ID_LINE * index, 15 if len(id_lines) == 1 else 11, colours.text)
    return image
