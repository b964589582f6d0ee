"""This tab lists the games that the player has finished, each from their own side."""

from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.game import Game
from bullscows_qt.game.live_game import is_provisional
from bullscows_qt.game.match import Match
from bullscows_qt.game.way import Cast
from bullscows_qt.game.ways import RIDDLE
from bullscows_qt.play.own_side import own_category, own_result, own_side
from bullscows_qt.play.play import Play
from bullscows_qt.qt.kit.text_table import TextTable
from bullscows_qt.qt.kit.widgets import Button, Card, column, row
from bullscows_qt.qt.language import date_and_time
from bullscows_qt.qt.shell import Shell
from bullscows_qt.storage.game_rows import Loaded, past_games
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import category_name, for_now
from bullscows_qt.text.wording import rules_name

from .store_reader import StoreReader

if TYPE_CHECKING:
    from bullscows_qt.features.coach.qt import review_page, solution_page
else:
    review_page = OnFirstUse("bullscows_qt.features.coach.qt.review_page")
    solution_page = OnFirstUse("bullscows_qt.features.coach.qt.solution_page")

_AT_A_TIME = 60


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
        self.setLayout(column(Card(self.table, row(1, self.solution, self.review), margin=12)))
        self.table.activated.connect(self._open)
        self.review.setEnabled(False)
        self.solution.hide()
        self.table.selectionModel().currentRowChanged.connect(self._offer_solution)
        self._fetch(None)

    @property
    def _chosen(self) -> Match:
        return self._games[self.table.currentIndex().row()].match

    def _offer_solution(self) -> None:
        index = self.table.currentIndex().row()
        self.solution.setVisible(index >= 0 and self._chosen.way.one_try)
        # A riddle's clues were never guesses, and may not even be legal ones.
        self.review.setHidden(index >= 0 and self._chosen.way is RIDDLE)

    def _open(self) -> None:
        (self.solution if self.review.isHidden() else self.review).click()

    def _fetch(self, before: int | None) -> None:
        def query(connection: Connection) -> tuple[Loaded, int | None]:
            rows = past_games(connection, before, _AT_A_TIME)
            last = rows[-1]["sequence"] if rows else None
            return self._shell.play.data.games.load(rows), last

        self._reader.ask("past games", query, self._add)

    def _add(self, found: tuple[Loaded, int | None]) -> None:
        (games, errors), last = found
        self._games += games
        more = partial(self._fetch, last) if last else None
        self.table.texts.extend([_describe(self._shell.play, game) for game in games], more)
        if self._games and not self.review.isEnabled():
            self.table.selectRow(0)
            self.review.setEnabled(True)
        for error in errors:
            self._shell.errors.report(error)


def _describe(play: Play, game: Game) -> list[str]:
    match = game.match
    side = own_side(match, play.data.people)
    uncounted = match.way.cast is Cast.COMPUTER or match.way is RIDDLE
    counted = "" if uncounted else category_name(own_category(match, side))
    result = own_result(match, side)
    return [
        date_and_time(game.started),
        rules_name(match.rules),
        play.occasion_of(match).title(match),
        for_now(result) if is_provisional(game) else result,
        counted,
    ]
