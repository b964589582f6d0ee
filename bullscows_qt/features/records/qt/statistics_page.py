"""Statistics, past games and the league table. Each tab is built when first shown."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.features.puzzles.qt.training_card import TrainingCard
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match
from bullscows_qt.game.players import Level, Player
from bullscows_qt.game.standing import category
from bullscows_qt.game.way import Cast
from bullscows_qt.play.ending_wording import ending_title
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.tabs import Tabs
from bullscows_qt.qt.kit.text_table import TextTable
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, Stack, column, row, scrolling
from bullscows_qt.qt.pages.empty_card import EmptyCard
from bullscows_qt.qt.pages.page import Page, Section
from bullscows_qt.qt.worker import Workers
from bullscows_qt.storage.game_rows import Loaded, load_games
from bullscows_qt.storage.store import Store
from bullscows_qt.text.language import number, tr
from bullscows_qt.text.match_wording import (
    category_name,
    game_title,
    level_name,
    player_name,
    started_text,
)
from bullscows_qt.text.wording import notation_name, rules_name
from bullscows_qt.word_lists.lists import ListSource

from ..rivals import head_to_head
from ..statistics import Standing, league, league_rules, past_games
from .figures_tab import FiguresTab
from .rivals_card import RivalsCard
from .store_reader import StoreReader
from .training_tab import TrainingTab

_AT_A_TIME = 60


class PastGamesTab(QWidget):
    def __init__(
        self,
        reader: StoreReader,
        lists: ListSource,
        review: Callable[[Game], None],
        solve: Callable[[Game], None],
        report: Callable[[Exception], None],
        play: Callable[[], None],
    ) -> None:
        super().__init__()
        self._reader = reader
        self._lists = lists
        self._report = report
        self._games: list[Game] = []
        headings = (tr("Started"), tr("Rules"), tr("Game"), tr("Result"), tr("Counted as"))
        self.table = TextTable(tr("Past games"), headings)
        self.review = Button(
            tr("Review"), lambda: review(self._games[self.table.currentIndex().row()])
        )
        self.solution = Button(
            tr("Solution"), lambda: solve(self._games[self.table.currentIndex().row()])
        )
        self._card = Card(self.table, row(1, self.solution, self.review), margin=12)
        self._empty = EmptyCard(
            tr("No finished games yet"),
            tr("Each game that you finish is kept here, with a review of every guess."),
            tr("Play a game"),
            play,
        )
        self.setLayout(column((self._card, 1), (self._empty, 1)))
        self.table.activated.connect(self.review.click)
        self.review.setEnabled(False)
        self.solution.hide()
        self.table.selectionModel().currentRowChanged.connect(self._offer_solution)
        self._fetch(None)

    def _offer_solution(self) -> None:
        index = self.table.currentIndex().row()
        self.solution.setVisible(
            index >= 0 and bool(self._games[index].match.setup.origin.difficulty)
        )

    def _fetch(self, before: int | None) -> None:
        def query(connection: Connection) -> tuple[Loaded, int | None]:
            rows = past_games(connection, before, _AT_A_TIME)
            return load_games(rows, self._lists), rows[-1]["sequence"] if rows else None

        self._reader.ask("past games", query, self._add)

    def _add(self, found: tuple[Loaded, int | None]) -> None:
        (games, errors), last = found
        self._games += games
        self._card.setVisible(bool(self._games))
        self._empty.setVisible(not self._games)
        more = partial(self._fetch, last) if last else None
        self.table.texts.extend([_describe(game) for game in games], more)
        if self._games and not self.review.isEnabled():
            self.table.selectRow(0)
            self.review.setEnabled(True)
        for error in errors:
            self._report(error)


class LeagueTab(QWidget):
    def __init__(
        self, reader: StoreReader, play: Callable[[], None], duel: Callable[[Level], None]
    ) -> None:
        super().__init__()
        self._reader = reader
        self.rules = Choice([(tr("All rules"), None)])
        self.rules.name(tr("Rules"))
        headings = (
            tr("Player"),
            tr("Average"),
            tr("Duels won"),
            tr("Drawn"),
            tr("Lost"),
            tr("Rounds"),
        )
        self.table = TextTable(tr("League table"), headings, least_rows=5)
        note = tr(
            "Rounds are those won in parties and races. The average is of guesses in codes cracked "
            "without help. A duel with the computer that you leave open counts as lost once you "
            "finish a later one. A race with a friend far away counts as a duel."
        )
        self._card = Card(row(self.rules, 1), self.table, Label(note, tone="muted"), margin=12)
        self._empty = EmptyCard(
            tr("Nobody is in the league yet"),
            tr("Play a duel, a party or a race, and each player gets a line here."),
            tr("Choose a game"),
            play,
        )
        self._rivals = RivalsCard(duel)
        cards = column((self._card, 1), (self._empty, 1), self._rivals, spacing=GAP)
        self.setLayout(column(scrolling(cards)))
        reader.ask("rivals", head_to_head, self._rivals.show_records)
        reader.ask("league", league_rules, self._offer_rules)

    def _offer_rules(self, played: list[str]) -> None:
        self._card.setVisible(bool(played))
        self._empty.setVisible(not played)
        self.rules.offer([(tr("All rules"), None), *((notation_name(r), r) for r in played)])
        self.rules.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._reader.ask(
            "league",
            partial(league, rules=self.rules.value),
            lambda table: self.table.texts.show([_line(each) for each in table]),
        )


class StatisticsPage(Page):
    reviewed = Signal(object)
    solution_wanted = Signal(object)
    failed = Signal(object)
    """With the error of a game that could not be read."""

    play_wanted = Signal()
    duel_wanted = Signal(object)
    """With the rival's level."""

    def __init__(
        self,
        store: Store,
        lists: ListSource,
        workers: Workers,
        on_board: Match,
        timed: bool,
        training_card: Callable[[], "TrainingCard"],
    ) -> None:
        super().__init__(tr("Your record"), Section.RECORD)
        reader, play = StoreReader(self, store, workers), self.play_wanted.emit
        self._makers: dict[str, Callable[[], QWidget]] = {
            tr("Figures"): lambda: FiguresTab(reader, on_board, timed, play),
            tr("Past games"): lambda: PastGamesTab(
                reader, lists, self.reviewed.emit, self.solution_wanted.emit, self.failed.emit, play
            ),
            tr("Training"): lambda: TrainingTab(reader, training_card()),
            tr("League"): lambda: LeagueTab(reader, play, self.duel_wanted.emit),
        }
        self._made: dict[str, QWidget] = {}
        self.stack = Stack()
        first = next(iter(self._makers))
        tabs = Tabs(((name, name) for name in self._makers), first)
        tabs.chosen.connect(self._show)
        self.head.addWidget(tabs)
        self.body.addWidget(self.stack, 1)
        self._show(first)
        self.first = tabs.buttons[first]

    def _show(self, name: str) -> None:
        if name not in self._made:
            self._made[name] = self._makers[name]()
            self.stack.parts.addWidget(self._made[name])
        self.stack.parts.setCurrentWidget(self._made[name])


def _describe(game: Game) -> list[str]:
    match = game.match
    counted = "" if match.way.cast is Cast.COMPUTER else category_name(category(match))
    return [
        started_text(game),
        rules_name(match.rules),
        game_title(match),
        ending_title(match),
        counted,
    ]


def _with_help(wins: int, helped: int) -> str:
    text = tr("{wins} (+{helped} with help)") if helped else "{wins}"
    return text.format(wins=number(wins), helped=number(helped))


def _line(standing: Standing) -> list[str]:
    name = player_name(Player(standing.name, level=standing.level))
    party = tr("{won} of {played}").format(
        won=_with_help(standing.party_wins, standing.helped_rounds), played=standing.party_rounds
    )
    return [
        f"{name} · {level_name(standing.level)}" if standing.level else name,
        "–" if standing.average is None else number(standing.average, 2),
        _with_help(standing.duels[0], standing.helped_duels),
        *map(number, standing.duels[1:]),
        party if standing.party_rounds else "–",
    ]
