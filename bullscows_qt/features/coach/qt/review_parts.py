"""The review pictures a code, the coach's face, and how a guess splits the codes."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from bullscows_qt.qt.kit.animals import Animal, paint_animal
from bullscows_qt.qt.kit.chart import Bar, Chart, split_bars
from bullscows_qt.qt.kit.painting import paint_code
from bullscows_qt.qt.kit.theme import line_height, px
from bullscows_qt.qt.kit.widgets import Label, column, row
from bullscows_qt.rules import Code, Rules, Score
from bullscows_qt.text.language import number, tr_n
from bullscows_qt.text.wording import spoken_code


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
        pitch = max(px(34), round(line_height() * 1.2))
        return QSize(pitch * self._rules.length, pitch)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(16) * self._rules.length, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(self.height(), self.width() / self._rules.length)
        with QPainter(self) as painter:
            paint_code(painter, QRectF(self.rect()), pitch, self._rules, self.code, self._revealed)


class CoachCow(QWidget):
    """The cow is only decoration: the words beside it say the same."""

    def __init__(self) -> None:
        super().__init__()
        self._animal = Animal.COW
        self.rescale()

    def rescale(self) -> None:
        self.setFixedSize(px(54), px(54))

    def show_pleasure(self, pleased: bool) -> None:
        self._animal = Animal.HAPPY_COW if pleased else Animal.COW
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_animal(painter, QRectF(self.rect()), self._animal)


class _LowChart(Chart):
    """Two must share a card with the words, so each asks for little and grows if it can."""

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(line_height() * 2.5) + px(28))


class SplitChart(QWidget):
    """It shows a guess, and a bar for the codes that each of its scores would leave."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.name, self.code = Label(bold=True, wrap=False), CodePicture(rules)
        self.gist, self.chart = Label(tone="muted", scale=0.9), _LowChart()
        heading = row(self.name, self.code, (self.gist, 100), 1, spacing=10)
        self.setLayout(column(heading, (self.chart, 1), spacing=0))

    def show_split(
        self,
        name: str,
        guess: Code,
        split: dict[Score, int],
        beside: dict[Score, int],
        received: Score | None = None,
    ) -> None:
        """It is drawn to the same scale as the split that it is `beside`."""
        gist = tr_n(
            "{n} score; at worst {worst} left", "{n} scores; at worst {worst} left", len(split)
        )
        # With one code left a chart is a single bar, which says nothing.
        several = sum(split.values()) > 1
        self.chart.setVisible(several)
        self.gist.setVisible(several)
        down = QSizePolicy.Policy.Preferred if several else QSizePolicy.Policy.Fixed
        self.setSizePolicy(QSizePolicy.Policy.Preferred, down)
        self.name.setText(name)
        self.code.show_code(name, guess)
        self.gist.setText(gist.format(worst=number(max(split.values()))))
        title = f"{self.code.accessibleName()}. {self.gist.text()}"
        self.chart.show_bars(title, _largest_first(split, received), _largest_first(beside, None))


def _largest_first(split: dict[Score, int], received: Score | None) -> list[Bar]:
    bars = sorted(split_bars(split, received), key=lambda bar: -bar.value)
    return bars if received else [bar._replace(strong=True) for bar in bars]
