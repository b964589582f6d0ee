"""The record has a tab for each thing that it can say of the player, built when first shown."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from bullscows_qt.features.puzzles.record import TrainingRecord
from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.tabs import Tabs
from bullscows_qt.qt.kit.widgets import Stack
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.pages.empty_card import EmptyCard
from bullscows_qt.qt.shell import Shell
from bullscows_qt.storage.game_rows import past_games
from bullscows_qt.text.language import tr

from ..league import Opponent, opponents
from ..statistics import PlayedSets, played_sets
from .figures_tab import FiguresTab
from .store_reader import StoreReader

if TYPE_CHECKING:
    from . import league_tab, past_games_tab, techniques_tab
else:
    league_tab = OnFirstUse(".league_tab", __package__)
    past_games_tab = OnFirstUse(".past_games_tab", __package__)
    techniques_tab = OnFirstUse(".techniques_tab", __package__)


class _Contents(NamedTuple):
    sets: PlayedSets
    opponents: list[Opponent]
    has_games: bool
    added_tabs: list[str]
    """These tabs of other features have something to show."""


def _read_contents(shell: Shell, connection: Connection) -> _Contents:
    has_games = bool(past_games(connection, None, 1))
    added = [tab.name for tab in shell.record_tabs if tab.has_contents(connection)]
    return _Contents(played_sets(connection), opponents(connection), has_games, added)


class RecordPage(Page):
    """It offers only the tabs that have something to show."""

    def __init__(self, shell: Shell, first_tab: str = "") -> None:
        super().__init__(tr("Your record"), "record")
        self._shell, self._reader = shell, StoreReader(self, shell.play)
        self._tab = first_tab
        self._makers: dict[str, Callable[[], QWidget]] = {}
        self._made: dict[str, QWidget] = {}
        self.stack = Stack()
        self.body.addWidget(self.stack, 1)
        self.first = self  # It holds the focus until it knows which tabs there are.
        self._reader.ask("contents", partial(_read_contents, shell), self._offer_tabs)
        if shell.play.state.is_provisional:
            follow(self, shell.play.controller.changed, lambda _: self._follow_friend())

    def _follow_friend(self) -> None:
        """Their computer may confirm or correct the last result while this page is open."""
        if not (self._shell.play.state.is_provisional or self._stopped):
            self._shell.show(RecordPage(self._shell, self._tab))

    def _offer_tabs(self, found: _Contents) -> None:
        shell, reader, others = self._shell, self._reader, found.opponents
        tries = shell.play.data.record(TrainingRecord).techniques
        offers: list[tuple[object, str, Callable[[], QWidget]]] = [
            (found.sets, tr("Figures"), lambda: FiguresTab(shell, reader, found.sets)),
            (others, tr("League"), lambda: league_tab.LeagueTab(shell, reader, others)),
            (found.has_games, tr("Past games"), lambda: past_games_tab.PastGamesTab(shell, reader)),
            (tries, tr("Techniques"), lambda: techniques_tab.TechniquesTab(tries, self._practise)),
        ]
        offers += [
            (tab.name in found.added_tabs, tab.name, partial(tab.make, self))
            for tab in shell.record_tabs
        ]
        self._makers = {name: make for contents, name, make in offers if contents}
        had_focus = self.hasFocus()
        if self._makers:
            first = self._tab if self._tab in self._makers else next(iter(self._makers))
            tabs = Tabs([(name, name) for name in self._makers], first)
            tabs.chosen.connect(self._show)
            self.head.addWidget(tabs)
            tabs.show()
            self._show(tabs.value)
            self.first = tabs.buttons[tabs.value]
        else:
            empty = EmptyCard(
                tr("Your record starts with your first game"),
                tr("Finish a game, and your wins, your past games and your rivals will show here."),
                tr("Play a game"),
                shell.commands["play"].trigger,
            )
            self.stack.parts.addWidget(empty)
            self.first = empty.button
        if had_focus:
            self.first.setFocus()

    def _practise(self, technique: str) -> None:
        shell, tab = self._shell, tr("Techniques")
        shell.practice_wanted.emit(technique, lambda: shell.show(RecordPage(shell, tab)))

    def _show(self, name: str) -> None:
        self._tab = name
        if name not in self._made:
            self._made[name] = self._makers[name]()
            self.stack.parts.addWidget(self._made[name])
        self.stack.parts.setCurrentWidget(self._made[name])
