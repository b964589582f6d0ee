"""This card shows the puzzle rating, and the ways to train."""

from datetime import timedelta
from typing import TYPE_CHECKING

from bullscows_qt import today
from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.chart import LineChart
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import Button, Card, Label, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import number, tr, tr_n

from ..rating_wording import signed
from ..strength import Strength
from ..training import Training

if TYPE_CHECKING:
    from . import slips_page
else:
    slips_page = OnFirstUse(".slips_page", __package__)

_PUZZLES_CHARTED = 30


class TrainingCard(Card):
    """It follows the record, which a puzzle that has just ended may yet change."""

    def __init__(self, shell: Shell) -> None:
        self._training, puzzle = shell.play.part(Training), shell.commands["rated_puzzle"].trigger
        self.rating = Label(bold=True, scale=2, wrap=False, focusable=True)
        self._week, self._chart = Label(bold=True, scale=0.92), LineChart()
        why = tr("The first few puzzles move it a lot, while the game finds your level.")
        self._provisional = Label(why, tone="muted", scale=0.95, focusable=True)
        self._slips = Label(tone="muted", scale=0.95, focusable=True)
        self.retry = Button(tr("Retry slips"), lambda: shell.show(slips_page.SlipsPage(shell)))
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
        follow(self, self._training.changed, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        record, day = self._training.record, today.now().date()
        now, history = round(record.strength.rating), [each.strength for each in record.ratings]
        earlier = [each.strength for each in record.ratings if each.day <= day - timedelta(7)]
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
        due, waiting = len(record.slips_due(day)), len(record.slips)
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
