"""This tab of the record lists the games of the rooms that the player has hosted."""

from functools import partial
from sqlite3 import Connection

from PySide6.QtWidgets import QHeaderView, QWidget

from bullscows_qt.features.records.qt.record_page import RecordPage
from bullscows_qt.features.records.qt.store_reader import StoreReader
from bullscows_qt.qt.kit.text_table import TextTable
from bullscows_qt.qt.kit.widgets import Button, Card, column, row
from bullscows_qt.qt.language import date_and_time
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import with_commas
from bullscows_qt.text.language import tr

from ..past_games import Listed, list_games, read_game
from ..past_wording import podium_text, unreadable_text
from ..room import Room
from ..room_wording import played_name, way_name
from .past_game_page import PastGamePage

_AT_A_TIME = 15


class PastRoomsTab(QWidget):
    def __init__(self, shell: Shell, page: Page) -> None:
        super().__init__()
        self._shell, self._reader = shell, StoreReader(page, shell.play)
        self._games: list[Listed] = []
        self._unreadable = 0
        headings = tr("Started"), tr("Game"), tr("Guests"), tr("Podium")
        self.table = TextTable(tr("Rooms"), headings)
        fitted = QHeaderView.ResizeMode.ResizeToContents
        self.table.horizontalHeader().setSectionResizeMode(2, fitted)
        self.results = Button(tr("Results"), self._open)
        self.results.setEnabled(False)
        self.table.activated.connect(self.results.click)
        self.setLayout(column(Card(self.table, row(1, self.results), margin=12)))
        self._reader.ask("rooms", partial(list_games, lists=shell.play.data.lists), self._begin)

    def _begin(self, found: tuple[list[Listed], int]) -> None:
        games, self._unreadable = found
        self._fetch(games[::-1])

    def _fetch(self, waiting: list[Listed]) -> None:
        def read(connection: Connection) -> list[tuple[Listed, Room | None]]:
            return [(listed, read_game(connection, listed)) for listed in waiting[:_AT_A_TIME]]

        self._reader.ask("rooms", read, partial(self._add, waiting[_AT_A_TIME:]))

    def _add(self, waiting: list[Listed], found: list[tuple[Listed, Room | None]]) -> None:
        self._games += [listed for listed, game in found if game]
        rows = [_describe(listed, game) for listed, game in found if game]
        self.table.texts.extend(rows, partial(self._fetch, waiting) if waiting else None)
        if self._games and not self.results.isEnabled():
            self.table.selectRow(0)
            self.results.setEnabled(True)
        if unreadable := self._unreadable + len(found) - len(rows):
            self._unreadable = unreadable
            self._shell.notices.warn(unreadable_text(unreadable))

    def _open(self) -> None:
        shell = self._shell
        page = PastGamePage(shell, self._games[self.table.currentIndex().row()])
        page.go_back = lambda: shell.show(RecordPage(shell, tr("Rooms")))
        shell.show(page)


def _describe(listed: Listed, game: Room) -> list[str]:
    played = with_commas((way_name(game.terms.way), played_name(game.terms)))
    return [date_and_time(listed.started), played, str(len(game.seated)), podium_text(game)]
