"""This tab shows how well the player does with each technique that they have tried."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from bullscows_qt.engine.reasoning.steps import Technique
from bullscows_qt.features.coach.qt.skill_and_luck import Measure
from bullscows_qt.features.coach.step_wording import technique_name
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import GAP, Card, Label, column, scrolling
from bullscows_qt.text.language import tr

_LEAST_TRIES = 3


class TechniquesTab(QWidget):
    """A technique is named as strong or weak only after a few tries."""

    def __init__(self, tries: Mapping[str, tuple[int, int]]) -> None:
        """`tries` says how often each technique was got right, and how often it came up."""
        super().__init__()
        tried = [each for each in Technique if each in tries]
        tried.sort(key=lambda each: -(tries[each][0] + 1) / (tries[each][1] + 2))
        ranked = [(technique_name(each), *tries[each]) for each in tried]
        self.verdict = Label(_verdict(ranked), bold=True, focusable=True)
        parts = column(self.verdict, spacing=GAP)
        measures = [Measure(name) for name, _, _ in ranked]
        for measure, (_, right, count) in zip(measures, ranked, strict=True):
            text = tr("{right} of {count} right").format(right=right, count=count)
            measure.show_measure(text, right / count)
        if measures:
            parts.addWidget(CardGrid([Card(each) for each in measures], 16, most=2))
        self.setLayout(column(scrolling(column(parts, 1))))


def _verdict(ranked: list[tuple[str, int, int]]) -> str:
    known = [(name, right == count) for name, right, count in ranked if count >= _LEAST_TRIES]
    if len(known) < 2:
        return tr("A few more tries will show the strongest and the weakest.")
    (strong, _), (weak, always_right) = known[0], known[-1]
    if always_right:
        return tr("Strongest: “{strong}”. No weak spot so far.").format(strong=strong)
    return tr("Strongest: “{strong}”. Weakest: “{weak}”.").format(strong=strong, weak=weak)
