"""These are the pictures on the Puzzles page."""

from PySide6.QtCore import QPointF, QRectF

from bullscows_qt.qt.board.way_pictures import Canvas, Sketch
from bullscows_qt.qt.kit.animals import Animal
from bullscows_qt.qt.kit.painting import paint_box, paint_code, paint_hidden, square
from bullscows_qt.qt.kit.theme import theme
from bullscows_qt.rules import Kind, score

_INK, _PAPER, _BRASS, _STEEL = "#2A2220", "#FFFEFA", "#F2C14E", "#9FB4C7"
_CLUES_AND_CODE = {
    Kind.NUMBERS: ("4271", "1389", "1284"),
    Kind.COLOURS: ("RYBG", "BYPW", "BYGW"),
    Kind.WORDS: ("FARM", "COWS", "CROW"),
}


def _puzzle(canvas: Canvas) -> None:
    painter, rules, pitch = canvas.painter, canvas.rules, 29
    *clues, code = map(rules.read, _CLUES_AND_CODE[rules.kind])
    for line, clue in enumerate(clues):
        top = 12 + line * 32
        paint_code(painter, QRectF(4, top, pitch * 4, pitch), pitch, rules, clue)
        paint_box(painter, QRectF(123, top + 2, 69, pitch - 4), 12, theme().pen)
        bulls, cows = score(code, clue)
        for place, animal in enumerate([Animal.BULL] * bulls + [Animal.COW] * cows):
            canvas.animal(animal, 158 + 21 * (place - (bulls + cows - 1) / 2), top + pitch / 2, 22)
    for place in range(4):
        paint_hidden(painter, square(QPointF(4 + pitch * (place + 0.5), 94), pitch * 0.88), rules)
    canvas.animal(Animal.OWL, 160, 95, 44, 6)


def _padlock(canvas: Canvas) -> None:
    paint_box(canvas.painter, QRectF(68, 10, 64, 84), 32, None, _INK, 9)
    paint_box(canvas.painter, QRectF(34, 52, 132, 58), 12, _BRASS, _INK, 3)
    canvas.hidden(81, 29)


def _second_chance(canvas: Canvas) -> None:
    canvas.animal(Animal.HAPPY_COW, 100, 42, 76, -8)
    canvas.code(1, 97, 31)


def _printer(canvas: Canvas) -> None:
    paint_box(canvas.painter, QRectF(60, 8, 80, 34), 4, _PAPER, _INK, 3)
    paint_box(canvas.painter, QRectF(28, 30, 144, 52), 12, _STEEL, _INK, 3)
    paint_box(canvas.painter, QRectF(150, 40, 10, 10), 5, _BRASS, _INK, 2)
    paint_box(canvas.painter, QRectF(48, 58, 104, 56), 4, _PAPER, _INK, 3)
    canvas.code(0, 75, 22)
    canvas.hidden(98, 22)


PUZZLE: Sketch = ("#E6DCF5", _puzzle)
RIDDLE: Sketch = ("#DCEBD0", _padlock)
SLIPS: Sketch = ("#FCE2C2", _second_chance)
PRINTING: Sketch = ("#D9E5F8", _printer)
