"""The record has tabs for figures, past games, training and the league, each built when shown."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match
from bullscows_qt.game.players import Player
from bullscows_qt.game.standing import category
from bullscows_qt.game.way import Cast
from bullscows_qt.play.ending_wording import ending_title
from bullscows_qt.play.play import Play
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.tabs import Tabs
from bullscows_qt.qt.kit.text_table import TextTable
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, Stack, column, row, scrolling
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.pages.empty_card import EmptyCard
from bullscows_qt.qt.shell import Shell
from bullscows_qt.storage.game_rows import Loaded, load_games, past_games
from bullscows_qt.text.language import date_and_time, number, tr
from bullscows_qt.text.match_wording import category_name, level_name, player_name
from bullscows_qt.text.wording import notation_name, rules_name

from ..statistics import Standing, head_to_head, league, league_rules
from .figures_tab import FiguresTab
from .rivals_card import RivalsCard
from .store_reader import StoreReader
from .training_tab import TrainingTab

if TYPE_CHECKING:
    from bullscows_qt.features.coach.qt import review_page, solution_page
else:
    review_page = OnFirstUse("bullscows_qt.features.coach.qt.review_page")
    solution_page = OnFirstUse("bullscows_qt.features.coach.qt.solution_page")

_AT_A_TIME = 60
_Tab = Callable[[Shell, StoreReader], QWidget]


class PastGamesTab(QWidget):
    def __init__(self, shell: Shell, reader: StoreReader) -> None:
        super().__init__()
        self._shell, self._reader = shell, reader
        self._games: list[Game] = []
        headings = (tr("Started"), tr("Rules"), tr("Game"), tr("Result"), tr("Counted as"))
        self.table = TextTable(tr("Past games"), headings)
        self.review = Button(
            tr("Review"), lambda: shell.show(review_page.ReviewPage(shell, self._chosen))
        )
        self.solution = Button(
            tr("Solution"), lambda: solution_page.show_solution(shell, self._chosen)
        )
        self._card = Card(self.table, row(1, self.solution, self.review), margin=12)
        self._empty = EmptyCard(
            tr("No finished games yet"),
            tr("Each game that you finish is kept here, with a review of every guess."),
            tr("Play a game"),
            shell.commands["play"].trigger,
        )
        self.setLayout(column((self._card, 1), (self._empty, 1)))
        self.table.activated.connect(self.review.click)
        self.review.setEnabled(False)
        self.solution.hide()
        self.table.selectionModel().currentRowChanged.connect(self._offer_solution)
        self._fetch(None)

    @property
    def _chosen(self) -> Match:
        return self._games[self.table.currentIndex().row()].match

    def _offer_solution(self) -> None:
        index = self.table.currentIndex().row()
        self.solution.setVisible(index >= 0 and bool(self._chosen.setup.origin.difficulty))

    def _fetch(self, before: int | None) -> None:
        def query(connection: Connection) -> tuple[Loaded, int | None]:
            rows = past_games(connection, before, _AT_A_TIME)
            last = rows[-1]["sequence"] if rows else None
            return load_games(rows, self._shell.play.data.lists), last

        self._reader.ask("past games", query, self._add)

    def _add(self, found: tuple[Loaded, int | None]) -> None:
        (games, errors), last = found
        self._games += games
        self._card.setVisible(bool(self._games))
        self._empty.setVisible(not self._games)
        more = partial(self._fetch, last) if last else None
        self.table.texts.extend([_describe(self._shell.play, game) for game in games], more)
        if self._games and not self.review.isEnabled():
            self.table.selectRow(0)
            self.review.setEnabled(True)
        for error in errors:
            self._shell.errors.report(error)


class LeagueTab(QWidget):
    def __init__(self, shell: Shell, reader: StoreReader) -> None:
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
            shell.commands["play"].trigger,
        )
        rivals = RivalsCard(shell.play.chooser.duel)
        cards = column((self._card, 1), (self._empty, 1), rivals, spacing=GAP)
        self.setLayout(column(scrolling(cards)))
        reader.ask("rivals", head_to_head, rivals.show_records)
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
    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Your record"), "record")
        self._shell, self._reader = shell, StoreReader(self, shell.play)
        self._made: dict[_Tab, QWidget] = {}
        self.stack = Stack()
        options: list[tuple[str, _Tab]] = [
            (tr("Figures"), FiguresTab),
            (tr("Past games"), PastGamesTab),
            (tr("Training"), TrainingTab),
            (tr("League"), LeagueTab),
        ]
        tabs = Tabs(options, FiguresTab)
        tabs.chosen.connect(self._show)
        self.head.addWidget(tabs)
        self.body.addWidget(self.stack, 1)
        self._show(FiguresTab)
        self.first = tabs.buttons[FiguresTab]

    def _show(self, tab: _Tab) -> None:
        if tab not in self._made:
            self._made[tab] = tab(self._shell, self._reader)
            self.stack.parts.addWidget(self._made[tab])
        self.stack.parts.setCurrentWidget(self._made[tab])


def _describe(play: Play, game: Game) -> list[str]:
    match = game.match
    counted = "" if match.way.cast is Cast.COMPUTER else category_name(category(match))
    return [
        date_and_time(game.started),
        rules_name(match.rules),
        play.occasion_of(match).title(match),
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
