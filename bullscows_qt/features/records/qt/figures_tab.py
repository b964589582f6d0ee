"""This tab shows the figures for one set of rules."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.standing import Category
from bullscows_qt.game.way import Extra, Tally, Way
from bullscows_qt.game.ways import SOLO
from bullscows_qt.progress import Progress
from bullscows_qt.qt.kit.chart import Bar, Chart
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import GAP, Card, Label, column, row, scrolling, tab_through
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import labelled, paragraph, with_commas
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.match_wording import category_name, difficulty_name, is_plain_way, way_name
from bullscows_qt.text.wording import notation_name, time_text

from ..statistics import (
    Figures,
    PlayedSets,
    every_length,
    figures,
    is_whole_list,
    puzzles_solved,
    with_whole_lists,
)
from .store_reader import StoreReader

if TYPE_CHECKING:
    from bullscows_qt.features.coach import guide_figures
else:
    guide_figures = OnFirstUse("bullscows_qt.features.coach.guide_figures")

_LEAST_SHOWN = 0.05
"""A smaller cost is written as 0.0."""


class FigureTile(Card):
    def __init__(self, caption: str, text: str) -> None:
        self.caption = caption
        self.figure = Label(text, scale=2, bold=True, wrap=False, focusable=True)
        self.figure.setAccessibleName(f"{caption}: {text}")
        super().__init__(self.figure, Label(caption, tone="muted"), 1, margin=12, spacing=0)


class FiguresTab(QWidget):
    """It offers only what has been played, and leaves out a figure that says nothing."""

    def __init__(self, shell: Shell, reader: StoreReader, sets: PlayedSets) -> None:
        super().__init__()
        on_board, self._timed = shell.play.state.view, shell.play.preferences.now.clock
        sets = with_whole_lists(sets)
        self._reader, self._sets = reader, sets
        titles = shell.play.data.lists.titles()
        self.rules = Choice((_set_name(*each, titles), each) for each in sets)
        self.category = Choice()
        self.rules.name(tr("Rules"))
        self.category.name(tr("Which games"))
        way = on_board.way if on_board.way.tally is Tally.STATISTICS else SOLO
        for rules in (str(on_board.rules), every_length(str(on_board.rules))):
            if (way, rules) in sets:
                self.rules.choose((way, rules))
        self._heading = Label(bold=True, scale=1.2, wrap=False, focusable=True)
        self.tiles: list[FigureTile] = []
        self._tiles = column()
        self.guesses, self.trend = Chart(), Chart()
        self._guesses_title, self._trend_title = Label(bold=True), Label(bold=True)
        self._note = Label(tone="muted")
        self._charts = (
            Card(self._guesses_title, (self.guesses, 1)),
            Card(self._trend_title, (self.trend, 1)),
        )
        charts = row(*((chart, 1) for chart in self._charts), spacing=GAP)
        choices = row(self.rules, self.category, self._heading, 1)
        parts = (choices, self._tiles, self._note, (charts, 99), 1)
        self.setLayout(column(scrolling(column(*parts, spacing=GAP))))
        for part in (*self._charts, self._note):
            part.hide()
        self.rules.setVisible(len(sets) > 1)
        self.rules.currentIndexChanged.connect(self._offer_categories)
        self.category.currentIndexChanged.connect(self._refresh)
        self._offer_categories()

    def _offer_categories(self) -> None:
        played = self._sets[self.rules.value]
        options: list[tuple[str, Category | None]] = []
        if Category.UNAIDED in played and Category.ASSISTED in played:
            options.append((tr("With or without help"), None))
        options += [(category_name(each).capitalize(), each) for each in played]
        with QSignalBlocker(self.category):
            self.category.offer(options)
        self.category.setVisible(len(options) > 1)
        # Where there is nothing to choose, plain words say what the figures cover.
        fixed = [each.currentText() for each in (self.rules, self.category) if each.count() == 1]
        self._heading.setText(" · ".join(fixed))
        self._heading.setVisible(bool(fixed))
        self._refresh()

    def _refresh(self) -> None:
        way, rules = self.rules.value
        query = partial(figures, way=way, rules=rules, category=self.category.value)
        self._reader.ask("figures", query, partial(self._show, way, rules, self.category.value))

    def _show(self, way: Way, rules: str, category: Category | None, found: Figures) -> None:
        self._showing = found
        reviewed = Extra.REVIEW in way.allows
        self._show_tiles(found, reviewed)
        self._note.setText(_note(found, reviewed and found.won > 0, category))
        self._note.setVisible(bool(self._note.text()))
        self._charts[1].setVisible(len(found.costs) > 1 and max(found.costs) >= _LEAST_SHOWN)
        self._show_trend(found.costs)
        if reviewed:
            self._show_guesses(found, {})
        else:
            self._charts[0].hide()
            query = partial(puzzles_solved, rules=rules, category=category)
            self._reader.ask("figures", query, self._show_puzzles)
        if is_plain_way(way) and found.won and not is_whole_list(rules):

            def work(progress: Progress) -> dict[int, float]:
                return guide_figures.perfect_shares(rules, progress)

            self._reader.work_out("perfect play", work, partial(self._show_guesses, found))

    def _show_tiles(self, found: Figures, reviewed: bool) -> None:
        best_time = found.best_time if self._timed else None
        offers = (
            (True, tr("Played"), number(found.played)),
            (found.won, tr("Won") if reviewed else tr("Solved"), number(found.won)),
            (found.won and reviewed, tr("Average guesses"), number(found.average, 2)),
            (found.streak, tr("Streak"), number(found.streak)),
            (found.best_streak > found.streak, tr("Best streak"), number(found.best_streak)),
            (best_time, tr("Best time"), time_text(best_time or 0)),
        )
        if (old := self._tiles.takeAt(0)) and (grid := old.widget()):
            grid.hide()
            grid.deleteLater()
        self.tiles = [FigureTile(caption, text) for wanted, caption, text in offers if wanted]
        self._tiles.addWidget(CardGrid(self.tiles, 6))
        tab_through(self._heading, *(tile.figure for tile in self.tiles))

    def _show_puzzles(self, solved: dict[Difficulty, int]) -> None:
        names = {difficulty_name(each): count for each, count in solved.items()}
        bars = [Bar(name, n, number(n), f"{name}: {n}", strong=True) for name, n in names.items()]
        self._show_first_chart(tr("Puzzles solved, by difficulty"), bars)

    def _show_first_chart(self, title: str, bars: list[Bar]) -> None:
        self._guesses_title.setText(title)
        self.guesses.show_bars(title, bars)
        self._charts[0].setVisible(any(bar.value for bar in bars))

    def _show_guesses(self, found: Figures, perfect: dict[int, float]) -> None:
        if found is not self._showing:
            return
        outlined = tr("Wins by guesses taken; perfect play is in outline")
        title = outlined if perfect else tr("Wins by guesses taken")
        bars = []
        for taken in range(1, max(8, *found.wins_by_guesses, *perfect, 0) + 1):
            wins, share = found.wins_by_guesses.get(taken, 0), perfect.get(taken, 0)
            spoken = f"{taken}: " + tr_n("{n} win", "{n} wins", wins)
            if perfect:
                spoken += ", " + tr("perfect play {share}%").format(share=number(100 * share, 1))
            figure, beside = number(wins) if wins else "", share * found.won if perfect else None
            bars.append(Bar(str(taken), wins, figure, spoken, beside=beside, strong=True))
        self._show_first_chart(title, bars)

    def _show_trend(self, costs: list[float]) -> None:
        title = tr("Guesses lost against perfect play in recent wins: {mean} on average")
        title = title.format(mean=number(sum(costs) / max(1, len(costs)), 2))
        bars = [Bar("", cost, number(cost, 1), number(cost, 1)) for cost in costs]
        if bars:
            latest = tr("Latest", "the last game that was won")
            spoken = labelled(latest, bars[-1].figure)
            bars[-1] = bars[-1]._replace(label=latest, spoken=spoken, picked=True)
        self._trend_title.setText(title)
        self.trend.show_bars(title, bars)


def _set_name(way: Way, rules: str, titles: dict[str, str]) -> str:
    title = titles.get(rules.partition("@")[2].partition("+")[0], "")
    name = notation_name(rules.replace("*", ""), title)
    if is_whole_list(rules):
        name = with_commas((name, tr("all lengths")))
    return name if is_plain_way(way) else f"{name} · {way_name(way)}"


def _note(found: Figures, has_average: bool, category: Category | None) -> str:
    sentences = []
    if has_average and found.played > found.won:
        sentences.append(tr("In the average, a game not won counts as one more than the limit."))
        if category is Category.UNAIDED:
            sentences.append(tr("It counts against your unaided games even if you had help."))
    if found.left_open:
        text = tr_n(
            "{n} game left open: counted as not won until finished.",
            "{n} games left open: counted as not won until finished.",
            found.left_open,
        )
        sentences.append(text)
    return paragraph(*sentences)
