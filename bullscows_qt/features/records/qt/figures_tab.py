"""This tab shows the figures for one set of rules."""

from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.standing import Category
from bullscows_qt.game.way import Extra, Tally, Way
from bullscows_qt.game.ways import SOLO
from bullscows_qt.progress import Progress
from bullscows_qt.qt.kit.chart import Bar, Chart
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import GAP, Card, Label, column, row, scrolling
from bullscows_qt.qt.pages.empty_card import EmptyCard
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import number, percent, tr, tr_n
from bullscows_qt.text.match_wording import category_name, is_plain_way, way_name
from bullscows_qt.text.wording import notation_name, time_text

from ..statistics import Figures, figures, first_category, played_sets
from .store_reader import StoreReader

if TYPE_CHECKING:
    from bullscows_qt.features.coach import guide_figures
else:
    guide_figures = OnFirstUse("bullscows_qt.features.coach.guide_figures")


class Tile(Card):
    def __init__(self, caption: str) -> None:
        self._caption = caption
        self.figure = Label(scale=2, bold=True, wrap=False, focusable=True)
        super().__init__(self.figure, Label(caption, tone="muted"), 1, margin=12, spacing=0)

    def show_figure(self, text: str) -> None:
        self.figure.setText(text)
        self.figure.setAccessibleName(f"{self._caption}: {text}")


class FiguresTab(QWidget):
    def __init__(self, shell: Shell, reader: StoreReader) -> None:
        super().__init__()
        on_board, timed = shell.play.state.view, shell.play.preferences.now.clock
        self._reader = reader
        way = on_board.way if on_board.way.tally is Tally.STATISTICS else SOLO
        self._current = (way, str(on_board.rules))
        self.rules = Choice([(_set_name(*self._current), self._current)])
        self.rules.name(tr("Rules"))
        self.category = Choice(
            [
                (tr("With or without help"), None),
                *((category_name(each).capitalize(), each) for each in Category),
            ]
        )
        self.category.name(tr("Which games"))
        captions = (tr("Played"), tr("Won"), tr("Average guesses"), tr("Streak"), tr("Best streak"))
        self.tiles = [Tile(caption) for caption in (*captions, *[tr("Best time")] * timed)]
        self.guesses, self.trend = Chart(), Chart()
        self._guesses_title, self._trend_title = Label(bold=True), Label(bold=True)
        self._note = Label(tone="muted")
        self._charts = (
            Card(self._guesses_title, (self.guesses, 1), self._note),
            Card(self._trend_title, (self.trend, 1)),
        )
        self._tiles = CardGrid(self.tiles, 6)
        self._empty = EmptyCard(
            tr("No games here yet"),
            tr("Finish a game, and your wins, your average and your streak will show here."),
            tr("Play a game"),
            shell.commands["play"].trigger,
        )
        charts = row(*((chart, 1) for chart in self._charts), spacing=GAP)
        parts = (row(self.rules, self.category, 1), self._tiles, self._empty, (charts, 1), 0)
        self.setLayout(column(scrolling(column(*parts, spacing=GAP))))
        reader.ask("figures", self._find_sets, self._offer_sets)

    def _find_sets(self, connection: Connection) -> tuple[list[tuple[Way, str]], Category]:
        """With no games like the one on the board, the page opens on some that there are."""
        sets = played_sets(connection)
        first = self._current if self._current in sets or not sets else sets[0]
        return [first, *sets, self._current], first_category(connection, *first)

    def _offer_sets(self, found: tuple[list[tuple[Way, str]], Category]) -> None:
        sets, category = found
        self.rules.offer((_set_name(*each), each) for each in dict.fromkeys(sets))
        self.category.choose(
            category if category in (Category.PRACTICE, Category.REPLAYED) else None
        )
        self.rules.currentIndexChanged.connect(self._refresh)
        self.category.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        way, rules = self.rules.value
        query = partial(figures, way=way, rules=rules, category=self.category.value)
        self._reader.ask("figures", query, partial(self._show, way, rules))

    def _show(self, way: Way, rules: str, found: Figures) -> None:
        self._empty.setVisible(not found.played)
        self._tiles.setVisible(found.played > 0)
        reviewed = Extra.REVIEW in way.allows
        texts = (
            number(found.played),
            number(found.won),
            number(found.average, 2) if found.played and reviewed else "–",
            number(found.streak),
            number(found.best_streak),
            "–" if found.best_time is None else time_text(found.best_time),
        )
        for tile, text in zip(self.tiles, texts, strict=False):
            tile.show_figure(text)
        self._charts[0].setVisible(reviewed)
        self._charts[1].setVisible(reviewed and len(found.costs) > 1)
        self._note.setVisible(found.played > found.won)
        self._note.setText(_note(found))
        self._showing = found
        self._show_guesses(found, {})
        self._show_trend(found.costs)
        if is_plain_way(way):

            def work(progress: Progress) -> dict[int, float]:
                return guide_figures.perfect_shares(rules, progress)

            self._reader.work_out("perfect play", work, partial(self._show_guesses, found))

    def _show_guesses(self, found: Figures, perfect: dict[int, float]) -> None:
        if found is not self._showing:
            return
        if not perfect:
            title = tr("Wins by guesses taken")
        elif found.won:
            title = tr("Wins by guesses taken; perfect play is in outline")
        else:
            title = tr("The mark to aim for: how many guesses perfect play takes")
        bars = []
        for taken in range(1, max(8, *found.wins_by_guesses, *perfect, 0) + 1):
            wins, share = found.wins_by_guesses.get(taken, 0), perfect.get(taken, 0)
            spoken = f"{taken}: " + tr_n("{n} win", "{n} wins", wins)
            if perfect:
                spoken += ", " + tr("perfect play {share}%").format(share=number(100 * share, 1))
            beside = share * max(found.won, 1) if perfect else None
            if perfect and not found.won:
                bars.append(Bar(str(taken), share, percent(100 * share), spoken))
            else:
                bars.append(Bar(str(taken), wins, number(wins), spoken, beside=beside, strong=True))
        self._guesses_title.setText(title)
        self.guesses.show_bars(title, bars)

    def _show_trend(self, costs: list[float]) -> None:
        title = tr("Guesses lost against perfect play in recent wins: {mean} on average")
        title = title.format(mean=number(sum(costs) / max(1, len(costs)), 2))
        texts = [number(cost, 1) for cost in costs]
        bars = [
            Bar("", cost, texts[i], texts[i], i == len(costs) - 1) for i, cost in enumerate(costs)
        ]
        self._trend_title.setText(title)
        self.trend.show_bars(title, bars)


def _set_name(way: Way, rules: str) -> str:
    return notation_name(rules) + ("" if is_plain_way(way) else f" · {way_name(way)}")


def _note(found: Figures) -> str:
    sentences = [
        tr("In the average, a game not won counts as one more than the limit."),
        tr("It counts against your unaided games even if you had help."),
    ]
    if found.left_open:
        text = tr_n(
            "{n} game left open: counted as not won until finished.",
            "{n} games left open: counted as not won until finished.",
            found.left_open,
        )
        sentences.append(text)
    return paragraph(*sentences)
