"""Each way of playing has a picture, drawn on a canvas 200 wide and 120 high."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bullscows_qt.game import ways
from bullscows_qt.game.way import Way
from bullscows_qt.rules import Kind, Score, parse_rules

from ..kit.animals import Animal, paint_animal
from ..kit.painting import paint_body, paint_box, paint_code, paint_hidden, paint_peg, square
from ..kit.scores import paint_score
from ..kit.theme import LIGHT, px, theme

_WIDTH, _HEIGHT = 200, 120
_LOWEST = 80
_INK, _PAPER = "#2A2220", "#FFFEFA"
_CODES = {
    Kind.NUMBERS: ("4271", "1389"),
    Kind.COLOURS: ("RYBG", "BYPW"),
    Kind.WORDS: ("FARM", "COWS"),
}


class Canvas:
    """A canvas draws the few things that the pictures are made of."""

    def __init__(self, painter: QPainter, kind: Kind) -> None:
        self.painter = painter
        self.rules = parse_rules(kind)
        self.codes = [self.rules.read(text) for text in _CODES[kind]]

    def animal(self, animal: Animal, x: float, y: float, size: float, tilt: float = 0) -> None:
        paint_animal(self.painter, square(QPointF(x, y), size), animal, tilt)

    def code(self, which: int, y: float, pitch: float) -> None:
        box = QRectF(_WIDTH / 2 - pitch * 2, y - pitch / 2, pitch * 4, pitch)
        paint_code(self.painter, box, pitch, self.rules, self.codes[which])

    def hidden(self, y: float, pitch: float) -> None:
        for place in range(4):
            centre = QPointF(_WIDTH / 2 + pitch * (place - 1.5), y)
            paint_hidden(self.painter, square(centre, pitch * 0.88), self.rules)


def _solo(canvas: Canvas) -> None:
    canvas.code(0, 38, 40)
    paint_score(canvas.painter, QRectF(32, 68, 136, 38), Score(1, 2), 4)


def _duel(canvas: Canvas) -> None:
    canvas.animal(Animal.COW, 50, 68, 76, -8)
    paint_box(canvas.painter, QRectF(102, 18, 88, 74), 9, _PAPER, _INK, 3)
    paint_box(canvas.painter, QRectF(126, 98, 40, 5), 2, _INK)
    canvas.animal(Animal.BULL, 146, 55, 62)


def _friends(canvas: Canvas) -> None:
    canvas.animal(Animal.HAPPY_COW, 54, 62, 84, -9)
    canvas.animal(Animal.HAPPY_BULL, 146, 60, 88, 9)


def _party(canvas: Canvas) -> None:
    canvas.animal(Animal.BULL, 76, 38, 58, 6)
    canvas.animal(Animal.HAPPY_BULL, 166, 40, 58, 10)
    canvas.animal(Animal.HAPPY_COW, 34, 78, 58, -10)
    canvas.animal(Animal.COW, 122, 80, 58, -4)


def _race(canvas: Canvas) -> None:
    runners = (Animal.COW, 96), (Animal.HAPPY_BULL, 142), (Animal.COW, 60)
    for lane, (animal, reached) in enumerate(runners):
        y = 24 + lane * 36
        paint_box(canvas.painter, QRectF(14, y - 4, reached - 14, 10), 5, _PAPER)
        canvas.animal(animal, reached, y, 40, 8)
    for index in range(20):
        down, across = divmod(index, 2)
        fill = _INK if (down + across) % 2 else _PAPER
        paint_box(canvas.painter, QRectF(168 + across * 10, 10 + down * 10, 10, 10), 0, fill)


def _puzzle(canvas: Canvas) -> None:
    canvas.code(0, 26, 33)
    canvas.code(1, 60, 33)
    canvas.hidden(94, 33)


def _hide(canvas: Canvas) -> None:
    canvas.animal(Animal.BULL, 100, 42, 74)
    canvas.hidden(97, 33)


def _evasive(canvas: Canvas) -> None:
    for x, opacity in ((54, 0.22), (96, 0.5), (142, 1)):
        canvas.painter.setOpacity(opacity)
        canvas.animal(Animal.COW, x, 60, 84)


def _helper(canvas: Canvas) -> None:
    paint_box(canvas.painter, QRectF(34, 10, 132, 100), 7, theme().card, theme().bar)
    canvas.code(0, 32, 26)
    canvas.code(1, 60, 26)
    for place in range(4):
        blank = square(QPointF(100 + 26 * (place - 1.5), 88), 23)
        paint_body(canvas.painter, blank, canvas.rules, None, theme().muted)


def _swap(canvas: Canvas) -> None:
    canvas.animal(Animal.HAPPY_COW, 100, 40, 66)
    paint_box(canvas.painter, QRectF(36, 62, 128, 46), 8, theme().card, _INK, 2.5)
    canvas.hidden(85, 28)


def _daily(canvas: Canvas) -> None:
    """No guess is drawn, since it might be taken for a clue."""
    for place in range(3):
        peg = square(QPointF(100 + 44 * (place - 1), 38 - 8 * (place == 1)), 38)
        paint_peg(canvas.painter, peg, canvas.rules, place + (canvas.rules.kind is Kind.NUMBERS))
    canvas.hidden(90, 36)


def _daily_puzzle(canvas: Canvas) -> None:
    paint_score(canvas.painter, QRectF(32, 14, 136, 42), Score(1, 2), 4)
    canvas.hidden(90, 36)


Sketch: TypeAlias = tuple[str, Callable[[Canvas], None]]
"""A sketch pairs the tint of its ground with what draws on it."""
DAILY_PUZZLE: Sketch = ("#E6DCF5", _daily_puzzle)
DAILIES: dict[Kind, Sketch] = {
    Kind.NUMBERS: ("#D9E5F8", _daily),
    Kind.COLOURS: ("#FCEFBF", _daily),
    Kind.WORDS: ("#F7DCE0", _daily),
}
_SKETCHES: dict[Way, Sketch] = {
    ways.SOLO: ("#E9DFC2", _solo),
    ways.DUEL_WITH_COMPUTER: ("#FCE2C2", _duel),
    ways.DUEL_WITH_FRIEND: ("#D9E5F8", _friends),
    ways.PARTY: ("#F7DCE0", _party),
    ways.RACE: ("#CFE5BE", _race),
    ways.PUZZLE: ("#E6DCF5", _puzzle),
    ways.COMPUTER_GUESSES: ("#FCEFBF", _hide),
    ways.EVASIVE_HOST: ("#D3EAE8", _evasive),
    ways.HELPER: ("#EAE5D4", _helper),
    ways.LIVE_DUEL: ("#D9E5F8", _friends),
    ways.LIVE_RACE: ("#CFE5BE", _race),
    ways.CHALLENGE: ("#FAD9CB", _swap),
}


def sketch_of(way: Way) -> Sketch:
    """A way with no sketch of its own gets the plain one."""
    return _SKETCHES.get(way, _SKETCHES[ways.SOLO])


def ground_colour(tint: str) -> str:
    """A pale tint would glare in a dark theme."""
    return tint if theme() is LIGHT else QColor.fromHslF(QColor(tint).hslHueF(), 0.4, 0.72).name()


class WayPicture(QWidget):
    """This draws a sketch on a tinted ground, with the symbols of one kind."""

    def __init__(self, sketch: Sketch, kind: Kind, least: int) -> None:
        """With a `least` height of nothing, it is drawn only where there is room."""
        super().__init__()
        self._sketch, self._kind, self._least = sketch, kind, least
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_kind(self, kind: Kind) -> None:
        self._kind = kind
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(self._least))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        if box.height() < px(_LOWEST) * 0.7:
            return
        ground, draw = self._sketch
        scale = min(box.width() / _WIDTH, box.height() / _HEIGHT)
        with QPainter(self) as painter:
            paint_box(painter, box, px(11), ground_colour(ground))
            painter.translate(box.center())
            painter.scale(scale, scale)
            painter.translate(-_WIDTH / 2, -_HEIGHT / 2)
            draw(Canvas(painter, self._kind))
