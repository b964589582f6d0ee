"""This tab shows how well the player does with each technique that they have tried."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from bullscows_qt.engine.reasoning.steps import Technique
from bullscows_qt.features.coach.qt.skill_and_luck import Measure
from bullscows_qt.features.coach.step_wording import technique_name
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, column, row, scrolling
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr

_LEAST_TRIES = 3


class TechniquesTab(QWidget):
    """A technique is named as strong or weak only after a few tries."""

    def __init__(
        self, tries: Mapping[str, tuple[int, int]], practise: Callable[[str], None]
    ) -> None:
        """`tries` says how often each technique was got right, and how often it came up."""
        super().__init__()
        tried = [each for each in Technique if each in tries]
        tried.sort(key=lambda each: -(tries[each][0] + 1) / (tries[each][1] + 2))
        known = [each for each in tried if tries[each][1] >= _LEAST_TRIES]
        missed = [each for each in known or tried if tries[each][0] < tries[each][1]]
        self.verdict = Label(_verdict(known, missed), bold=True, focusable=True)
        heading = row((self.verdict, 1))
        if missed:
            text = tr("Practise “{technique}”").format(technique=technique_name(missed[-1]))
            heading.addWidget(Button(text, partial(practise, missed[-1]), "primary"))
        parts = column(heading, spacing=GAP)
        if cards := [_card(each, *tries[each], partial(practise, each)) for each in tried]:
            parts.addWidget(CardGrid(cards, 16, most=2))
        self.setLayout(column(scrolling(column(parts, 1))))


def _card(technique: Technique, right: int, count: int, practise: Callable[[], None]) -> Card:
    measure, button = Measure(technique_name(technique)), Button(tr("Practise"), practise, "link")
    text = tr("{right} of {count} right").format(right=right, count=count)
    measure.show_measure(text, right / count)
    button.setAccessibleName(labelled(tr("Practise"), technique_name(technique)))
    return Card(row((measure, 1), button), margin=9)


def _verdict(known: list[Technique], missed: list[Technique]) -> str:
    if len(known) < 2:
        return tr("A few more tries will show the strongest and the weakest.")
    strong = technique_name(known[0])
    if not missed or missed[-1] is known[0]:
        return tr("Strongest: “{strong}”. No weak spot so far.").format(strong=strong)
    weak = technique_name(missed[-1])
    return tr("Strongest: “{strong}”. Weakest: “{weak}”.").format(strong=strong, weak=weak)
