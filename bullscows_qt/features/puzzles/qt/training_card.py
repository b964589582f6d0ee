"""The puzzle rating, and the ways to train."""

from collections.abc import Callable
from datetime import timedelta

from bullscows_qt.features.coach.rating_wording import provisional_text, signed
from bullscows_qt.features.daily import codes as daily
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.line_chart import LineChart
from bullscows_qt.qt.kit.widgets import Button, Card, Label, row
from bullscows_qt.text.language import number, tr, tr_n

from ..learning_recorder import LearningRecorder
from ..strength import Strength

_PUZZLES_CHARTED = 30


class TrainingCard(Card):
    """It follows the record, which a puzzle that has just ended may yet change."""

    def __init__(
        self, learning: LearningRecorder, puzzle: Callable[[], None], retry: Callable[[], None]
    ) -> None:
        self.record = learning.record
        self.rating = Label(bold=True, scale=2, wrap=False, focusable=True)
        self._week, self._chart = Label(bold=True, scale=0.92), LineChart()
        self._provisional = Label(provisional_text(), tone="muted", scale=0.95, focusable=True)
        self._slips = Label(tone="muted", scale=0.95, focusable=True)
        self.retry = Button(tr("Retry slips"), retry)
        super().__init__(
            Label(tr("Puzzle rating"), tone="muted", scale=0.92),
            row(self.rating, (self._week, 1), spacing=12),
            self._provisional,
            (self._chart, 5),
            1,
            self._slips,
            CardGrid([Button(tr("Next puzzle"), puzzle), self.retry], 0),
            spacing=4,
        )
        learning.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        record, today = self.record, daily.now().date()
        now, history = round(record.strength.rating), [each.strength for each in record.ratings]
        earlier = [each.strength for each in record.ratings if each.day <= today - timedelta(7)]
        change = now - round([Strength(), *earlier][-1].rating)
        self.rating.setText(number(now))
        self.rating.setAccessibleName(f"{tr('Puzzle rating')}: {number(now)}")
        week = tr("{change} this week").format(change=signed(change))
        # The first few swings say little about the player, so they are not shown as a trend.
        settled = not record.strength.is_provisional
        early = tr("Provisional") if history else tr("Solve puzzles to move it")
        self._week.say(week if settled else early, "good" if settled and change > 0 else "muted")
        self._provisional.setVisible(bool(history) and not settled)
        points = [each.rating for each in (Strength(), *history)][-_PUZZLES_CHARTED:]
        self._chart.show_line(tr("Puzzle rating"), points)
        self._chart.setVisible(settled)
        due, waiting = len(record.slips_due(today)), len(record.slips)
        text = tr("Slips from your own games come back here.")
        if due:
            text = tr_n(
                "{n} slip from your games to retry.", "{n} slips from your games to retry.", due
            )
        elif waiting:
            text = tr_n(
                "{n} slip will come back on another day.",
                "{n} slips will come back on another day.",
                waiting,
            )
        self._slips.setText(text)
        self.retry.setEnabled(due > 0)
