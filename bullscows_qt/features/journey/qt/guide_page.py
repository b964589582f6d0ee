"""The guide is short and illustrated. The engine works out every example and figure."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.play.worker import Worker
from bullscows_qt.qt.board.rules_card import Example
from bullscows_qt.qt.kit.chart import Bar, Chart, split_bars
from bullscows_qt.qt.kit.widgets import GAP, Card, Label, column, row, scrolling
from bullscows_qt.qt.page import Page
from bullscows_qt.rules import Kind
from bullscows_qt.rules.strategy import Strategy
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.wording import kind_name

if TYPE_CHECKING:
    from bullscows_qt.features.coach import guide_figures
else:
    guide_figures = OnFirstUse("bullscows_qt.features.coach.guide_figures")


class GuidePage(Page):
    def __init__(self, worker: Worker) -> None:
        super().__init__(tr("Guide"), "journey", back=True)
        self._cards = column(spacing=GAP)
        self.body.addWidget(scrolling(self._cards))
        self.first = self._add(
            tr("Scoring"),
            tr(
                "A bull is a symbol in the right place. A cow is a right symbol in the wrong "
                "place. In play you are told only how many, not which."
            ),
            Example(Kind.NUMBERS, "4271", "1374"),
        )
        self._add(
            tr("The repeated-peg trap"),
            tr(
                "Each peg of the code pays once. This code has one red, so only one of the two "
                "reds in the guess scores."
            ),
            Example(Kind.COLOURS, "RGBY", "GRRW"),
        )
        self._waiting = Label(tr("Working out the rest of the guide…"), tone="muted")
        self._cards.addWidget(self._waiting)
        self._cards.addStretch(1)
        self.run(
            worker, lambda progress: guide_figures.work_out_guide(progress), self._add_the_rest
        )

    def _add(self, title: str, text: str, picture: QWidget | None = None) -> Label:
        words = Label(text, focusable=True)
        words.setAccessibleName(f"{title}. {text}")
        words.setAlignment(Qt.AlignmentFlag.AlignTop)
        card = Card(Label(title, scale=1.2, bold=True))
        if isinstance(picture, Example):
            card.box.addLayout(row((column(words, 1), 3), (picture, 2), spacing=24))
        else:
            card.box.addWidget(words)
            if picture:
                card.box.addWidget(picture)
        self._cards.insertWidget(len(self.findChildren(Card)), card)
        return words

    def _add_the_rest(self, figures: "guide_figures.GuideFigures") -> None:
        self._waiting.hide()
        title, common = tr("What an opening tells you"), max(figures.opening.values())
        count, nothing = sum(figures.opening.values()), next(iter(figures.opening.values()))
        text = tr_n(
            "Any first guess in Numbers splits the {n} code like this, by bulls and cows. One cow "
            "is the commonest score, and leaves {common}. Scoring nothing is good news: it leaves "
            "{nothing}.",
            "Any first guess in Numbers splits the {n} codes like this, by bulls and cows. One "
            "cow is the commonest score, and leaves {common}. Scoring nothing is good news: it "
            "leaves {nothing}.",
            count,
        )
        text = text.format(common=number(common), nothing=number(nothing))
        self._add(title, text, _chart(title, split_bars(figures.opening, None)))

        title = tr("How the Hint chooses")
        text = tr(
            "It tries each code that still fits, and takes the one that leaves the fewest on "
            "average. These are the codes left by each pattern of opening in Colours."
        )
        least = min(figures.patterns.values())
        bars = [
            Bar(guess, left, number(left), f"{' '.join(guess)}: {number(left)}", left == least)
            for guess, left in figures.patterns.items()
        ]
        self._add(title, text, _chart(title, bars))

        lines = [tr("Perfect play looks to the end, and may choose a guess that cannot win.")]
        for kind in (Kind.NUMBERS, Kind.COLOURS):
            fair = figures.played[kind, Strategy.FAIR]
            perfect = figures.played[kind, Strategy.PERFECT]
            text = tr(
                "{kind}: {perfect} guesses on average and {worst} at worst. "
                "The fair Hint averages {fair}."
            )
            averages = {"perfect": perfect.total / perfect.codes, "fair": fair.total / fair.codes}
            shown = {name: number(average, 2) for name, average in averages.items()}
            lines.append(text.format(kind=kind_name(kind), worst=perfect.worst, **shown))
        lines.append(tr("The chart shows how many codes of Numbers take each number of guesses."))
        title = tr("What perfect play achieves")
        bars = []
        for taken, codes in figures.played[Kind.NUMBERS, Strategy.PERFECT].distribution.items():
            spoken = f"{taken}: " + tr_n("{n} code", "{n} codes", codes)
            bars.append(Bar(str(taken), codes, number(codes), spoken))
        self._add(title, "\n".join(lines), _chart(title, bars))
        self._add(
            tr("Where the game comes from"),
            tr(
                "Bulls and Cows began as a game for two people with pencil and paper. It was also "
                "one of the first computer games: Frank King wrote it as MOO at Cambridge in 1968, "
                "and J. M. Grochow wrote a MOO at MIT in 1970."
            ),
        )


def _chart(title: str, bars: list[Bar]) -> Chart:
    chart = Chart()
    chart.show_bars(title, bars)
    return chart
