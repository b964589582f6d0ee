"""Statistics, past games and the league table. Each tab is built when first shown."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from ...game.players import Player
from ...game.setup import Mode
from ...game.standing import record
from ...storage.matches import UNREADABLE, Saved, replay
from ...storage.statistics import Standing, league, league_rules, past_games
from ..kit.forms import Choice
from ..kit.text_table import TextTable
from ..kit.widgets import Button, Card, Label, row
from ..parts import Parts
from ..text.language import number, tr
from ..text.match_wording import (
    daily_name,
    ending_title,
    level_name,
    mode_name,
    player_name,
    record_name,
)
from ..text.wording import notation_name, rules_name
from .figures_tab import FiguresTab
from .page import Page

_AT_A_TIME = 60


class PastGamesTab(Card):
    def __init__(self, parts: Parts, review: Callable[[Saved], None]) -> None:
        self._store = parts.store
        self._games: list[Saved] = []
        self._last: int | None = None
        headings = (tr("When"), tr("Rules"), tr("Game"), tr("Result"), tr("Counted as"))
        self.table = TextTable(tr("Past games"), headings)
        self.review = Button(
            tr("Review"), lambda: review(self._games[self.table.currentIndex().row()])
        )
        super().__init__(self.table, row(1, self.review), margin=8)
        self.table.texts.show(self._fetch(), self._fetch)
        self.table.selectRow(0)
        self.table.activated.connect(self.review.click)
        self.review.setEnabled(bool(self._games))

    def _fetch(self) -> list[list[str]]:
        lines = []
        for stored in past_games(self._store.connection, self._last, _AT_A_TIME):
            self._last = stored["id"]
            with suppress(*UNREADABLE):
                saved = replay(stored, self._store.lists)
                lines.append(_describe(saved))
                self._games.append(saved)
        return lines


class LeagueTab(Card):
    def __init__(self, parts: Parts) -> None:
        self._store = parts.store
        played = [(notation_name(rules), rules) for rules in league_rules(parts.store.connection)]
        self.rules = Choice([(tr("All rules"), None), *played])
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
        self.rules.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.table.texts.show(
            [_line(each) for each in league(self._store.connection, self.rules.value)]
        )


class StatisticsPage(Page):
    reviewed = Signal(object)

    def __init__(self, parts: Parts) -> None:
        super().__init__(tr("Statistics"))
        self._makers: dict[str, Callable[[], QWidget]] = {
            tr("Figures"): lambda: FiguresTab(parts, self),
            tr("Past games"): lambda: PastGamesTab(parts, self.reviewed.emit),
            tr("League"): lambda: LeagueTab(parts),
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


def _describe(saved: Saved) -> list[str]:
    match, when = saved.match, QDateTime.fromSecsSinceEpoch(int(saved.started))
    names = ", ".join(map(player_name, match.setup.players))
    way = names if len(match.setup.players) > 1 else mode_name(match.mode)
    return [
        QLocale().toString(when, QLocale.FormatType.ShortFormat),
        rules_name(match.rules),
        daily_name(day) if (day := match.setup.origin.daily) else way,
        ending_title(match),
        record_name(record(match)) if match.mode is not Mode.COMPUTER else "",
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
