"""This card gives the rules in two lines, with a worked example."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy

from bullscows_qt.rules import Kind, Rules, Turn, parse_code, parse_rules, score
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import score_meaning, score_text, spoken_code, spoken_turn

from ..kit.animal_disc import AnimalDisc
from ..kit.animals import Animal
from ..kit.painting import paint_box, paint_code, paint_fitted, paint_text
from ..kit.scores import paint_bull_or_cow, paint_score
from ..kit.theme import line_height, px, scaled_font, theme
from ..kit.widgets import Button, Card, Label, column, row

# In each guess the bull is not the first symbol, so the pen's order plainly is not the row's.
_EXAMPLES = {
    Kind.NUMBERS: ("4271", "1374"),
    Kind.COLOURS: ("BYGR", "RPGB"),
    Kind.WORDS: ("HEAT", "THAW"),
    "words@de": ("HAND", "DANK"),
    "words@es": ("GATO", "ALTO"),
    "words@fr": ("LUNE", "NUIT"),
    "words@pt": ("GATO", "ALTO"),
    "words@ru": ("РУКА", "КУСТ"),
}


class Example(QLabel):
    """This shows a code, a guess and the guess's score, as the board would."""

    def __init__(self, notation: str, secret: str, guess: str) -> None:
        super().__init__()
        self.plain = False
        self.show_example(notation, secret, guess)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_example(self, notation: str, secret: str, guess: str) -> None:
        self._rules = rules = parse_rules(notation)
        self._secret, guessed = parse_code(rules, secret), parse_code(rules, guess)
        self._turn = Turn(guessed, score(self._secret, guessed))
        self.setAccessibleName(
            tr("Example. The code is {code}. The guess is {turn}.").format(
                code=spoken_code(rules, self._secret), turn=spoken_turn(rules, self._turn)
            )
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(180), self._row_height() * 3 + line_height() + px(6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _row_height(self) -> int:
        return max(px(40), line_height() + px(12))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)  # The sign of focus.
        colours, height, length = theme(), self._row_height(), self._rules.length
        names = (tr("Code"), tr("Guess", "noun"), tr("Score", "noun"))
        left = max(map(self.fontMetrics().horizontalAdvance, names)) + px(10)
        pitch = min(height, (self.width() - left) / length)
        rows = [QRectF(left, height * index, pitch * length, height) for index in range(3)]
        with QPainter(self) as painter:
            for box, name in zip(rows, names, strict=True):
                paint_text(painter, QRectF(0, box.top(), left, height), name, colours.muted)
            paint_code(painter, rows[0], pitch, self._rules, self._secret, revealed=True)
            paint_code(painter, rows[1], pitch, self._rules, self._turn.guess)
            pen = rows[2].adjusted(0, px(3), 0, 0)
            paint_score(painter, pen, self._turn.score, length, plain=self.plain)
            words = score_text(self._turn.score)
            under = QRectF(left - px(8), height * 3 + px(3), pitch * length + px(16), line_height())
            paint_fitted(painter, under, words, colours.text, scaled_font(bold=True))


class BullOrCow(AnimalDisc):
    """This shows a bull or a cow as a score would: as an animal, or as a plain mark."""

    def __init__(self, bull: bool, size: int = 42) -> None:
        super().__init__(Animal.BULL if bull else Animal.COW, size)
        self.plain = False

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            paint_box(painter, box, box.width() / 2, theme().pen)
            is_bull = self.animal is Animal.BULL
            paint_bull_or_cow(painter, box.center(), box.width() * 0.84, is_bull, plain=self.plain)


class RulesCard(Card):
    """It stays until the player puts it away."""

    def __init__(self, put_away: Callable[[], None], offers: QLayout) -> None:
        self._bull, self._cow = Label(focusable=True), Label(focusable=True)
        self._how_many = Label(tone="muted", focusable=True)
        self._example = Example(Kind.NUMBERS, *_EXAMPLES[Kind.NUMBERS])
        self._signs = BullOrCow(True), BullOrCow(False)
        self._shown = ""
        self.put_away = Button(tr("Got it"), put_away, "link")
        super().__init__(
            row((Label(tr("How to play"), bold=True, scale=1.15), 1), self.put_away),
            offers,
            column(
                row(self._signs[0], (self._bull, 1)),
                row(self._signs[1], (self._cow, 1)),
                spacing=4,
            ),
            self._example,
            self._how_many,
            spacing=8,
        )

    def set_plain(self, plain: bool) -> None:
        """The card is the board's key, so it has plain marks whenever the board does."""
        for picture in (*self._signs, self._example):
            if picture.plain != plain:
                picture.plain = plain
                picture.update()

    def show_rules(self, rules: Rules, brief: bool = False) -> None:
        """A `brief` card only says what a bull and a cow are."""
        self._example.setHidden(brief)
        self._how_many.setHidden(brief)
        own = f"words@{rules.words.name}" if rules.words else ""
        notation = own if own in _EXAMPLES else rules.kind
        if notation == self._shown:
            return
        self._shown = notation
        bull, cow, how_many = score_meaning(rules.kind)
        self._bull.setText(bull)
        self._cow.setText(cow)
        self._how_many.setText(how_many)
        self._example.show_example(notation, *_EXAMPLES[notation])
