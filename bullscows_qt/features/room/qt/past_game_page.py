"""This page shows one game of a room: everyone's place, and their boards round by round."""

from functools import partial

from PySide6.QtWidgets import QHeaderView

from bullscows_qt.features.coach.qt.solution_page import SolutionBoard
from bullscows_qt.features.records.qt.store_reader import StoreReader
from bullscows_qt.game.notes import Notes
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.text_table import TextTable
from bullscows_qt.qt.kit.widgets import Card, ElidedLabel, Label, row
from bullscows_qt.qt.language import date_and_time
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import labelled, with_commas
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import spoken_code

from ..past_games import Forgotten, Listed, part_in, read_game
from ..past_wording import part_text, result_text
from ..points import Standing, standings
from ..room import Room
from ..room_wording import guest_name, played_name, way_name
from .result_buttons import ResultButtons


class PastGamePage(Page):
    def __init__(self, shell: Shell, listed: Listed) -> None:
        super().__init__(way_name(listed.terms.way), "record", back=True)
        self._game: Room | None = None
        self._places: list[Standing] = []
        self.round = Choice()
        self.round.name(tr("Rounds"))
        self.round.currentIndexChanged.connect(self._show_round)
        headings = tr("Place", "in a ranking"), tr("Name"), tr("Points"), tr("This round")
        self.table = TextTable(tr("Results"), headings)
        for narrow in (0, 2):
            fitted = QHeaderView.ResizeMode.ResizeToContents
            self.table.horizontalHeader().setSectionResizeMode(narrow, fitted)
        self.table.selectionModel().currentRowChanged.connect(self._show_board)
        self.name = ElidedLabel(bold=True, scale=1.2)
        self.result = Label(tone="muted", focusable=True)
        self.board = SolutionBoard()
        self.buttons = ResultButtons(shell, listed.room)

        about = with_commas((date_and_time(listed.started), played_name(listed.terms)))
        self.head.insertWidget(1, self.round)
        self.body.addWidget(Label(about, tone="muted"))
        board = Card(self.name, self.result, (self.board, 1), margin=12)
        self.body.addLayout(row((Card(self.table, margin=12), 3), (board, 2)), 1)
        self.body.addWidget(self.buttons)
        self.setTabOrder(self.round, self.back)
        self.first = self.table
        reader, query = StoreReader(self, shell.play), partial(read_game, listed=listed)
        follow(self, shell.play.part(Forgotten), lambda _: reader.ask("game", query, self._show))
        reader.ask("game", query, self._show)

    def _show(self, game: Room | None) -> None:
        if game:
            self._game, self._places = game, standings(game)
            chosen, total = max(0, self.round.currentIndex()), len(game.rounds)
            title = tr("Round {number} of {total}")
            self.round.offer((title.format(number=n + 1, total=total), n) for n in range(total))
            self.round.choose(chosen)

    def _show_round(self) -> None:
        if not (game := self._game) or self.round.currentIndex() < 0:
            return
        played, chosen = game.rounds[self.round.value], max(0, self.table.currentIndex().row())
        rows = [
            (str(place), guest_name(guest), str(points), result_text(part_in(game, played, guest)))
            for guest, place, points in self._places
        ]
        self.table.texts.show(rows)
        self.table.selectRow(chosen)

    def _show_board(self) -> None:
        if not (game := self._game) or (index := self.table.currentIndex().row()) < 0:
            return
        played, guest = game.rounds[self.round.value], self._places[index].guest
        secret, rules = played.secret or (), game.terms.rules_at(played.length)
        self.name.setText(guest_name(guest))
        self.result.setText(part_text(game, played, guest))
        code = labelled(tr("Code"), spoken_code(rules, secret))
        self.result.setAccessibleDescription(code)
        self.board.show_position(rules, part_in(game, played, guest).turns, Notes(), secret)
