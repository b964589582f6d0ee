"""The rules in two lines, with a worked example."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from ...rules import Kind, Rules, Score, Turn, parse_code, parse_rules, score
from ..kit.painting import CENTRE, paint_mark, paint_peg, paint_text, square
from ..kit.theme import scaled_font, theme
from ..kit.widgets import Card, Label
from ..text.language import tr
from ..text.wording import score_text, spoken_code, spoken_turn

_EXAMPLES = {
    Kind.NUMBERS: ("4271", "1234"),
    Kind.COLOURS: ("BYGR", "RYPB"),
    Kind.WORDS: ("HEAT", "TEAL"),
    "words@es": ("GATO", "TACO"),
}


class Example(QLabel):
    """A code, a guess, and under each guessed symbol what it earned."""

    def __init__(self, notation: str, secret: str, guess: str) -> None:
        super().__init__()
        self.show_example(notation, secret, guess)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(round(self.fontMetrics().height() * 8.4))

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

    def _earned(self) -> list[Score]:
        pairs = list(zip(self._secret, self._turn.guess, strict=True))
        unpaid = [hidden for hidden, guessed in pairs if hidden != guessed]
        earned = []
        for hidden, guessed in pairs:
            cow = hidden != guessed and guessed in unpaid
            if cow:
                unpaid.remove(guessed)
            earned.append(Score(hidden == guessed, cow))
        return earned

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)  # The sign of focus.
        line, colours = self.fontMetrics().height(), theme()
        names = (tr("Code"), tr("Guess", "noun"))
        left = max(map(self.fontMetrics().horizontalAdvance, names)) + 6
        pitch = min(line * 2.3, (self.width() - left) / self._rules.length)
        middles = [left + pitch * (place + 0.5) for place in range(self._rules.length)]
        with QPainter(self) as painter:
            for y, name, code in zip(
                (line * 1.2, line * 3.5), names, (self._secret, self._turn.guess), strict=True
            ):
                paint_text(painter, QRectF(0, y - line, left, line * 2), name, colours.muted)
                for x, symbol in zip(middles, code, strict=True):
                    paint_peg(painter, square(QPointF(x, y), pitch * 0.88), self._rules, symbol)
            for x, earned in zip(middles, self._earned(), strict=True):
                paint_mark(painter, QPointF(x, line * 5.3), line * 0.8, earned, 0)
                word = tr("bull") if earned.bulls else tr("cow") if earned.cows else ""
                box = QRectF(x - pitch, line * 5.8, pitch * 2, line)
                paint_text(painter, box, word, colours.muted, CENTRE, scaled_font(0.9))
            total = QRectF(left, line * 7.2, pitch * self._rules.length, line * 1.2)
            words = score_text(self._turn.score)
            paint_text(painter, total, words, colours.text, CENTRE, scaled_font(bold=True))


class RulesCard(Card):
    def __init__(self) -> None:
        self._bull, self._cow = Label(focusable=True), Label(focusable=True)
        self._example = Example(Kind.NUMBERS, *_EXAMPLES[Kind.NUMBERS])
        super().__init__(Label(tr("How to play"), bold=True), self._bull, self._cow, self._example)

    def show_rules(self, rules: Rules) -> None:
        bull, cow = {
            Kind.NUMBERS: (
                tr("Bull: right digit, right place."),
                tr("Cow: right digit, wrong place."),
            ),
            Kind.COLOURS: (
                tr("Bull: right peg, right place."),
                tr("Cow: right peg, wrong place."),
            ),
            Kind.WORDS: (
                tr("Bull: right letter, right place."),
                tr("Cow: right letter, wrong place."),
            ),
        }[rules.kind]
        self._bull.setText(f"● {bull}")
        self._cow.setText(f"○ {cow}")
        spanish = rules.words and rules.words.name == "es"
        notation = "words@es" if spanish else rules.kind
        self._example.show_example(notation, *_EXAMPLES[notation])
