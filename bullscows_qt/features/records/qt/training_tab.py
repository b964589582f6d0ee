"""This tab shows the puzzle rating, the trend of skill, and the techniques."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from bullscows_qt.features.coach.qt.skill_and_luck import Measure
from bullscows_qt.features.puzzles.qt.training_card import TrainingCard
from bullscows_qt.features.puzzles.record import TrainingRecord
from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.standing import Category
from bullscows_qt.qt.kit.chart import LineChart
from bullscows_qt.qt.kit.widgets import GAP, Card, Label, column, row, scrolling
from bullscows_qt.qt.shell import Shell
from bullscows_qt.storage.game_rows import past_games
from bullscows_qt.text.language import number, tr

from ..statistics import TREND_GAMES
from .store_reader import StoreReader

if TYPE_CHECKING:
    from bullscows_qt.engine.reasoning import steps
    from bullscows_qt.features.coach import step_wording
else:
    steps = OnFirstUse("bullscows_qt.engine.reasoning.steps")
    step_wording = OnFirstUse("bullscows_qt.features.coach.step_wording")

_LEAST_TRIES = 3
_LATEST_GAMES = 300


class TrainingTab(QWidget):
    """A technique is named as strong or weak only after a few tries."""

    def __init__(self, shell: Shell, reader: StoreReader) -> None:
        super().__init__()
        self.trend, self._trend_note = LineChart(), Label(tone="muted", focusable=True)
        title = Label(tr("Skill in your recent wins"), bold=True)
        skill = Card(title, self._trend_note, (self.trend, 50), 1)
        self.verdict = Label(focusable=True)
        self._techniques = Card(Label(tr("Techniques"), bold=True), self.verdict, spacing=10)
        cards = row(
            (column((TrainingCard(shell), 1), (skill, 1), spacing=GAP), 1),
            (self._techniques, 1),
            spacing=GAP,
        )
        self.setLayout(column(scrolling(cards)))
        self._show_techniques(shell.play.data.record(TrainingRecord).techniques)
        reader.ask("skill", _skills, self._show_skills)

    def _show_skills(self, skills: list[float]) -> None:
        self.trend.setVisible(len(skills) > 1)
        self.trend.show_line(tr("Skill in your recent wins"), skills)
        text = tr("Win two games without help, and the trend will show here.")
        if len(skills) > 1:
            half = len(skills) // 2
            text = tr(
                "Earlier wins averaged {before}%, and the later ones {now}%. Perfect play is 100%."
            )
            before, now = (number(sum(part) / len(part)) for part in (skills[:half], skills[half:]))
            text = text.format(before=before, now=now)
        self._trend_note.setText(text)

    def _show_techniques(self, tries: Mapping[str, tuple[int, int]]) -> None:
        """`tries` says how often each technique was got right, and how often it came up."""
        # With no tries, NumPy need not be loaded for the techniques' names.
        tried = [each for each in steps.Technique if each in tries] if tries else []
        tried.sort(key=lambda each: -(tries[each][0] + 1) / (tries[each][1] + 2))
        ranked = [(step_wording.technique_name(each), *tries[each]) for each in tried]
        for name, right, count in ranked:
            measure = Measure(name)
            text = tr("{right} of {count} right").format(right=right, count=count)
            measure.show_measure(text, right / count)
            self._techniques.box.addWidget(measure)
        self._techniques.box.addStretch(1)
        self.verdict.setText(_verdict(ranked))


def _verdict(ranked: list[tuple[str, int, int]]) -> str:
    if not ranked:
        return tr("Puzzles and the journey will show which techniques you are best at.")
    known = [(name, right == count) for name, right, count in ranked if count >= _LEAST_TRIES]
    if len(known) < 2:
        return tr("A few more tries will show the strongest and the weakest.")
    (strong, _), (weak, always_right) = known[0], known[-1]
    if always_right:
        return tr("Strongest: “{strong}”. No weak spot so far.").format(strong=strong)
    return tr("Strongest: “{strong}”. Weakest: “{weak}”.").format(strong=strong, weak=weak)


def _skills(connection: Connection) -> list[float]:
    """Return each win's skill in per cent, oldest first: 1 less the average cost of a guess."""
    skills = [
        100 * max(0.0, 1 - row["cost"] / row["guesses"])
        for row in past_games(connection, None, _LATEST_GAMES)
        if row["cost"] is not None and row["record"] == Category.UNAIDED and row["guesses"]
    ]
    return skills[:TREND_GAMES][::-1]
