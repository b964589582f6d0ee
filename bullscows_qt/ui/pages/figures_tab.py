"""The figures for one set of rules."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...game.setup import Mode
from ...game.standing import Record
from ...storage.statistics import Figures, figures, first_record, played_sets
from ..control import jobs
from ..kit.chart import Bar, Chart
from ..kit.forms import Choice
from ..kit.widgets import GAP, Card, Label, column, row, scrolling
from ..parts import Parts
from ..text.language import number, tr
from ..text.match_wording import mode_name, record_name
from ..text.wording import notation_name
from .page import Page


class Tile(Card):
    def __init__(self, caption: str) -> None:
        self._caption = caption
        self.figure = Label(scale=1.8, bold=True, wrap=False, focusable=True)
        super().__init__(self.figure, Label(caption, tone="muted"), 1, margin=10, spacing=0)

    def show_figure(self, text: str) -> None:
        self.figure.setText(text)
        self.figure.setAccessibleName(f"{self._caption}: {text}")


class FiguresTab(QWidget):
    def __init__(self, parts: Parts, page: Page) -> None:
        super().__init__()
        self._parts = parts
        self._page = page
        match = parts.controller.match
        current = (match.mode if match.mode.alone else Mode.SOLO, str(match.rules))
        sets = dict.fromkeys([current, *played_sets(parts.store.connection)])
        self.rules = Choice((_set_name(*each), each) for each in sets)
        self.rules.name(tr("Rules"))
        self.record = Choice((record_name(record).capitalize(), record) for record in Record)
        self.record.name(tr("Which games"))
        captions = (tr("Played"), tr("Won"), tr("Average guesses"), tr("Streak"), tr("Best streak"))
        self.tiles = [Tile(caption) for caption in captions]
        self.guesses, self.trend = Chart(), Chart()
        self._guesses_title, self._trend_title = Label(bold=True), Label(bold=True)
        note = Label(
            tr("In the average, a game not won counts as one more than the limit."), tone="muted"
        )
        self._charts = (
            Card(self._guesses_title, self.guesses, note, margin=10),
            Card(self._trend_title, self.trend, margin=10),
        )
        tiles = row(*self.tiles, spacing=8)
        for index in range(len(self.tiles)):
            tiles.setStretch(index, 1)
        parts_shown = column(
            row(self.rules, self.record, 1), tiles, *self._charts, 0, spacing=GAP - 2
        )
        for chart in self._charts:
            parts_shown.setStretchFactor(chart, 1)
        self.setLayout(column(scrolling(parts_shown)))
        self.record.choose(first_record(parts.store.connection, *current))
        self.rules.currentIndexChanged.connect(self._refresh)
        self.record.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        mode, rules = self.rules.value
        found = figures(self._parts.store.connection, mode, rules, self.record.value)
        averaged = found.played and mode is not Mode.PUZZLE
        average = number(found.average, 2) if averaged else "–"
        texts = (
            number(found.played),
            number(found.won),
            average,
            number(found.streak),
            number(found.best_streak),
        )
        for tile, text in zip(self.tiles, texts, strict=True):
            tile.show_figure(text)
        for chart in self._charts:
            chart.setVisible(mode is not Mode.PUZZLE)
        self._show_guesses(found, {})
        self._show_trend(found.costs)
        self._page.stop()
        if mode is Mode.SOLO:
            work = partial(jobs.perfect_shares, rules)
            self._page.run(self._parts.background, work, partial(self._show_guesses, found))

    def _show_guesses(self, found: Figures, perfect: dict[int, float]) -> None:
        title = (
            tr("Wins by guesses taken; perfect play is in outline")
            if perfect
            else tr("Wins by guesses taken")
        )
        bars = []
        for taken in range(1, max(8, *found.wins_by_guesses, *perfect, 0) + 1):
            wins, share = found.wins_by_guesses.get(taken, 0), perfect.get(taken, 0)
            spoken = f"{taken}: " + tr("%n win(s)", None, wins)
            if perfect:
                spoken += ", " + tr("perfect play {share}%").format(share=number(100 * share, 1))
            beside = share * max(found.won, 1) if perfect else None
            bars.append(Bar(str(taken), wins, number(wins), spoken, beside=beside, strong=True))
        self._guesses_title.setText(title)
        self.guesses.show_bars(title, bars)

    def _show_trend(self, costs: list[float]) -> None:
        title = tr("What your choices cost in each win will show here")
        if costs:
            title = tr(
                "Guesses lost against perfect play in your last %n win(s): {mean} on average",
                None,
                len(costs),
            )
            title = title.format(mean=number(sum(costs) / len(costs), 2))
        texts = [number(cost, 1) for cost in costs]
        bars = [
            Bar("", cost, texts[i], texts[i], i == len(costs) - 1) for i, cost in enumerate(costs)
        ]
        self._trend_title.setText(title)
        self.trend.show_bars(title, bars)


def _set_name(mode: Mode, rules: str) -> str:
    return notation_name(rules) + ("" if mode is Mode.SOLO else f" · {mode_name(mode)}")
