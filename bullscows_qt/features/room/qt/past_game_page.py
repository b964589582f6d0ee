"""This page shows one game of a room: everyone's place, and the chosen guest's rounds."""

from functools import partial

from PySide6.QtWidgets import QHeaderView, QPlainTextEdit

from bullscows_qt.features.records.qt.store_reader import StoreReader
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.text_table import TextTable
from bullscows_qt.qt.kit.widgets import Card, ElidedLabel, Label, readable, row
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import with_commas
from bullscows_qt.text.language import date_and_time, tr
from bullscows_qt.text.wording import rules_name

from ..past_games import Forgotten, Listed, read_game
from ..past_wording import cracked_text, rounds_text
from ..points import Standing, standings
from ..room import Room
from ..room_wording import guest_name, way_name
from .result_buttons import ResultButtons


class PastGamePage(Page):
    def __init__(self, shell: Shell, listed: Listed) -> None:
        super().__init__(way_name(listed.terms.way), "record", back=True)
        self._game: Room | None = None
        self._places: list[Standing] = []
        about = with_commas((date_and_time(listed.started), rules_name(listed.terms.rules)))
        self.table = TextTable(
            tr("Results"),
            (tr("Place", "in a ranking"), tr("Name"), tr("Points"), tr("Codes cracked")),
        )
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.table.selectionModel().currentRowChanged.connect(self._show_rounds)
        self.name = ElidedLabel(bold=True, scale=1.2)
        self.rounds = QPlainTextEdit()
        readable(self.rounds, tr("Rounds"))
        cards = Card(self.table, margin=12), Card(self.name, self.rounds, margin=12)
        self.body.addWidget(Label(about, tone="muted"))
        self.body.addLayout(row(*((card, 1) for card in cards)), 1)
        self.buttons = ResultButtons(shell, listed.room)
        self.body.addWidget(self.buttons)
        self.first = self.table
        reader, query = StoreReader(self, shell.play), partial(read_game, listed=listed)
        follow(self, shell.play.part(Forgotten), lambda _: reader.ask("game", query, self._show))
        reader.ask("game", query, self._show)

    def _show(self, game: Room | None) -> None:
        if not game:
            return
        chosen = max(0, self.table.currentIndex().row())
        self._game, self._places = game, standings(game)
        self.table.texts.show(
            [
                (str(place), guest_name(guest), str(points), cracked_text(game, guest))
                for guest, place, points in self._places
            ]
        )
        self.table.selectRow(chosen)

    def _show_rounds(self) -> None:
        if self._game and (index := self.table.currentIndex().row()) >= 0:
            guest = self._places[index].guest
            self.name.setText(guest_name(guest))
            self.rounds.setAccessibleDescription(guest_name(guest))
            self.rounds.setPlainText(rounds_text(self._game, guest))
