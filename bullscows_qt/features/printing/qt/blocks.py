"""A block is a grid of guesses or a puzzle's answer.

It has a `size`, draws itself from the origin, and is never split between pages.
"""

import math
from collections.abc import Sequence
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF, QSizeF

from bullscows_qt.qt.kit.painting import CENTRE, RIGHT
from bullscows_qt.rules import Code, Kind, Rules, Turn
from bullscows_qt.text.language import tr

from .pen import ROW, SMALL, SYMBOL, TEXT, Pen, cell_width, text_height

_TITLE, _HEADINGS, _GAP = 56, 44, 22
_NUMBER, _SCORE = 52, 88
_KEY_ROW = 50
_ANSWER_WIDTH, _WORD_WIDTH = 840, 380


class Grid:
    """A grid has rows of guesses and scores, boxes for the code, and the symbols to cross out."""

    def __init__(
        self, title: str, rules: Rules, rows: Sequence[Turn | None], has_key: bool = True
    ) -> None:
        self._title, self._rules, self._rows = title, rules, rows
        self._scores_at = _NUMBER + rules.length * cell_width(rules) + _GAP
        width = self._scores_at + 2 * _SCORE
        self._key_width = 80 if rules.kind is Kind.COLOURS else 44
        lines = math.ceil(rules.symbols / ((width - _NUMBER) // self._key_width))
        self._keys_a_line = math.ceil(rules.symbols / lines)
        self._code_at = _TITLE + _HEADINGS + len(rows) * ROW + _GAP
        self._keys = range(rules.symbols if has_key else 0)
        self.size = QSizeF(width, self._code_at + ROW + has_key * (_GAP + lines * _KEY_ROW))

    def draw(self, pen: Pen) -> None:
        rules, width = self._rules, self.size.width()
        pen.text(QRectF(_NUMBER, 0, width - _NUMBER, _TITLE), self._title, 38, bold=True)
        box = QRectF(_NUMBER, _TITLE, self._scores_at - _NUMBER, _HEADINGS)
        pen.text(box, tr("Guess", "noun"), SMALL)
        for column, heading in enumerate((tr("Bulls"), tr("Cows"))):
            box = QRectF(self._scores_at + column * _SCORE, _TITLE, _SCORE, _HEADINGS)
            pen.text(box, heading, SMALL, CENTRE)
        for row, turn in enumerate(self._rows):
            self._draw_row(pen, row, turn)
        pen.code(QPointF(_NUMBER, self._code_at), rules, thick=True)
        answer = tr("The word") if rules.words else tr("The code")
        pen.text(QRectF(self._scores_at, self._code_at, 2 * _SCORE, ROW), answer, bold=True)
        for symbol in self._keys:
            line, column = divmod(symbol, self._keys_a_line)
            top = self._code_at + ROW + _GAP + line * _KEY_ROW
            box = QRectF(_NUMBER + column * self._key_width, top, self._key_width, _KEY_ROW)
            pen.symbol(box, rules, symbol, 32)

    def _draw_row(self, pen: Pen, row: int, turn: Turn | None) -> None:
        top = _TITLE + _HEADINGS + row * ROW
        pen.text(QRectF(0, top, _NUMBER - 8, ROW), str(row + 1), SMALL, CENTRE)
        pen.code(QPointF(_NUMBER, top), self._rules, turn.guess if turn else ())
        for column in range(2):
            box = QRectF(self._scores_at + column * _SCORE, top, _SCORE, ROW)
            pen.frame(box)
            if turn:
                pen.text(box, str(turn.score[column]), SYMBOL, CENTRE)


class PuzzleAnswer:
    """This gives a puzzle's code, and any ID that opens the puzzle in the game."""

    def __init__(self, title: str, rules: Rules, secret: Code, game_id: str) -> None:
        self._title, self._rules, self._secret, self._id = title, rules, secret, game_id
        self._id_at = _TITLE + ROW + _GAP / 2
        width = max(_ANSWER_WIDTH, rules.length * cell_width(rules))
        self.size = QSizeF(width, self._id_at + text_height(self._id, width, SMALL))

    def draw(self, pen: Pen) -> None:
        width, height = self.size.width(), self.size.height()
        pen.text(QRectF(0, 0, width, _TITLE), self._title, TEXT, bold=True)
        pen.code(QPointF(0, _TITLE), self._rules, self._secret)
        pen.paragraph(QRectF(0, self._id_at, width, height - self._id_at), self._id, SMALL)


class WordAnswer:
    """A spelling list's answers are many, so each is just a number and a word."""

    size = QSizeF(_WORD_WIDTH, SMALL)

    def __init__(self, number: int, word: str) -> None:
        self._number, self._word = number, word

    def draw(self, pen: Pen) -> None:
        pen.text(QRectF(0, 0, _NUMBER, SMALL), str(self._number), SMALL, RIGHT)
        start = _NUMBER + _GAP
        pen.text(QRectF(start, 0, _WORD_WIDTH - start, SMALL), self._word, bold=True)


Block: TypeAlias = Grid | PuzzleAnswer | WordAnswer
