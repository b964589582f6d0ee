"""Statistics, past games and the league table. Each tab is built when first shown."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from ...game.game import Game
from ...game.match import Match
from ...game.players import Player
from ...game.standing import category
from ...game.way import Cast
from ...storage.game_rows import Loaded, load_games
from ...storage.statistics import Standing, league, league_rules, past_games
from ...storage.store import Store
from ...word_lists.lists import ListSource
from ..control.worker import Worker
from ..kit.forms import Choice
from ..kit.text_table import TextTable
from ..kit.widgets import Button, Card, Label, row
from ..text.ending_wording import ending_title
from ..text.language import number, tr
from ..text.match_wording import category_name, game_title, level_name, player_name, started_text
from ..text.wording import notation_name, rules_name
from .figures_tab import FiguresTab
from .page import Page
from .store_reader import StoreReader

_AT_A_TIME = 60


class PastGamesTab(Card):
    def __init__(
        self,
        reader: StoreReader,
        lists: ListSource,
        review: Callable[[Game], None],
        report: Callable[[Exception], None],
    ) -> None:
        self._reader = reader
        self._lists = lists
        self._report = report
        self._games: list[Game] = []
        headings = (tr("When"), tr("Rules"), tr("Game"), tr("Result"), tr("Counted as"))
        self.table = TextTable(tr("Past games"), headings)
        self.review = Button(
            tr("Review"), lambda: review(self._games[self.table.currentIndex().row()])
        )
        super().__init__(self.table, row(1, self.review), margin=8)
        self.table.activated.connect(self.review.click)
        self.review.setEnabled(False)
        self._fetch(None)

    def _fetch(self, before: int | None) -> None:
        def query(connection: Connection) -> tuple[Loaded, int | None]:
            rows = past_games(connection, before, _AT_A_TIME)
            return load_games(rows, self._lists), rows[-1]["sequence"] if rows else None

        self._reader.ask("past games", query, self._add)

    def _add(self, found: tuple[Loaded, int | None]) -> None:
        (games, errors), last = found
        self._games += games
        more = partial(self._fetch, last) if last else None
        self.table.texts.extend([_describe(game) for game in games], more)
        if self._games and not self.review.isEnabled():
            self.table.selectRow(0)
            self.review.setEnabled(True)
        for error in errors:
            self._report(error)


class LeagueTab(Card):
    def __init__(self, reader: StoreReader) -> None:
        self._reader = reader
        self.rules = Choice([(tr("All rules"), None)])
        self.rules.name(tr("Rules"))
        headings = (
            tr("Player"),
            tr("Average guesses"),
            tr("Duels won"),
            tr("Drawn"),
            tr("Lost"),
            tr("Party rounds won"),
        )
        self.table = TextTable(tr("League table"), headings)
        note = tr("From duels and parties. The average is over the codes cracked without help.")
        super().__init__(row(self.rules, 1), self.table, Label(note, tone="muted"), margin=10)
        reader.ask("league", league_rules, self._offer_rules)

    def _offer_rules(self, played: list[str]) -> None:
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
    failed = Signal(object)
    """With the error of a game that could not be read."""

    def __init__(self, store: Store, lists: ListSource, worker: Worker, on_board: Match) -> None:
        super().__init__(tr("Statistics"))
        reader = StoreReader(self, store, worker)
        self._makers: dict[str, Callable[[], QWidget]] = {
            tr("Figures"): lambda: FiguresTab(reader, on_board),
            tr("Past games"): lambda: PastGamesTab(
                reader, lists, self.reviewed.emit, self.failed.emit
            ),
            tr("League"): lambda: LeagueTab(reader),
        }
        self._tabs: dict[str, QWidget] = {}
        self.stack = QStackedWidget()
        buttons, group = [Button(name, look="tab") for name in self._makers], QButtonGroup(self)
        for button, name in zip(buttons, self._makers, strict=True):
            button.setCheckable(True)
            button.toggled.connect(partial(self._show, name))
            group.addButton(button)
        self.head.insertWidget(1, Card(row(*buttons, spacing=2), margin=3))
        self.body.addWidget(self.stack, 1)
        buttons[0].setChecked(True)
        self.first = buttons[0]

    def _show(self, name: str, chosen: bool) -> None:
        if not chosen:
            return
        if name not in self._tabs:
            self._tabs[name] = self._makers[name]()
            self.stack.addWidget(self._tabs[name])
        self.stack.setCurrentWidget(self._tabs[name])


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
