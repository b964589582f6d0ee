"""This card shows the puzzle rating, and how it has moved."""

from datetime import timedelta

from PySide6.QtWidgets import QSizePolicy

from bullscows_qt import today
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.chart import LineChart
from bullscows_qt.qt.kit.widgets import Card, Label, column, row
from bullscows_qt.text.language import number, tr

from ..rating_wording import signed
from ..strength import Strength
from ..training import Training

_PUZZLES_CHARTED = 30


class RatingCard(Card):
    """It follows the record, which a puzzle that has just ended may yet change."""

    def __init__(self, training: Training) -> None:
        self._training = training
        self.rating = Label(bold=True, scale=2, wrap=False, focusable=True)
        self._trend, self._chart = Label(scale=0.93), LineChart()
        words = column(1, Label(tr("Puzzle rating"), bold=True), self._trend, 1, spacing=0)
        parts = row(self.rating, (words, 3), (self._chart, 2), spacing=14)
        super().__init__(parts, margin=10, look="tinted")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        follow(self, training.changed, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        record, day = self._training.record, today.now().date()
        now, history = round(record.strength.rating), [each.strength for each in record.ratings]
        change = now - round(record.strength_on(day - timedelta(7)).rating)
        if not history:
            self._trend.say(tr("Solve puzzles to move it"), "muted")
        elif record.strength.is_provisional:
            self._trend.say(tr("Provisional: it moves a lot at first."), "muted")
        else:
            week = tr("{change} this week").format(change=signed(change))
            self._trend.say(week, "good" if change > 0 else "muted")
        self.rating.setText(number(now))
        self.rating.setAccessibleName(f"{tr('Puzzle rating')}: {number(now)}")
        self.rating.setAccessibleDescription(self._trend.text())
        points = [each.rating for each in (Strength(), *history)][-_PUZZLES_CHARTED:]
        self._chart.show_line(tr("Puzzle rating"), points)
