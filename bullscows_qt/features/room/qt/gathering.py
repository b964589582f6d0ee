"""While the guests arrive, the host chooses what to play."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy

from bullscows_qt.game.starting import Size, size_with_list
from bullscows_qt.qt.dialogs.size_form import titled_lists
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.celebration import Animals
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.tabs import Tabs
from bullscows_qt.qt.kit.widgets import Button, Card, Label, Stack, column, row, scrolling
from bullscows_qt.qt.lobby.radio_cards import RadioCards
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Kind
from bullscows_qt.text.advice import Offer
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import kind_name

from .. import playing
from ..host_wording import terms_line
from ..hosting import Hosting
from ..remembered_terms import recall_terms
from ..room import Room
from ..terms import RoomTerms, RoomWay
from .guest_wall import GuestWall
from .joining_help import JoiningHelp, advice_label
from .scene import Scene
from .terms_dialog import TermsDialog
from .way_tile import WayTile

_PATIENCE_MS = 45_000


class Gathering(Scene):
    def __init__(self, shell: Shell, room: Room) -> None:
        super().__init__(shell, room)
        self._data, hosting = shell.play.data, shell.play.part(Hosting)
        self._shown: RoomTerms | None = None
        self.wall = GuestWall()
        self._top = Stack()
        self._advice = advice_label(1.15)
        move = Button(
            tr("Choose a network…"),
            lambda: JoiningHelp(self, hosting.address, hosting.move_to).open(),
        )
        advice = column(
            Label(tr("If nobody comes"), bold=True, scale=1.6),
            self._advice,
            row(move, 1),
            1,
            spacing=12,
        )
        self._empty, self._advising = _waiting_card(), Card(scrolling(advice))
        for part in (self._empty, self._advising, self.wall):
            self._top.parts.addWidget(part)
        self.patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.patience.timeout.connect(self._advise)
        self.patience.start()
        self.setLayout(column((self._top, 1), self._terms_card(room.terms), spacing=10))
        follow(self, hosting.refused, lambda _: self._show_terms(self.room.terms))

    def show_room(self, room: Room) -> None:
        super().show_room(room)
        self.wall.show_room(room)
        nobody = self._empty if self.patience.isActive() or room.guests else self._advising
        self._top.parts.setCurrentWidget(self.wall if room.seated else nobody)
        if room.terms != self._shown:
            self._show_terms(room.terms)

    def main(self) -> Offer:
        return tr("Start"), partial(self.do, self.shell.play.part(Hosting).first_round)

    def _terms_card(self, terms: RoomTerms) -> Card:
        self._tiles = {way: WayTile(way) for way in RoomWay}
        self.ways = RadioCards(tr("How?"), self._tiles, terms.way)
        self.kinds = Tabs(((kind_name(each), each) for each in Kind), terms.rules.kind)
        self.words = Choice()
        self.words.name(tr("Word list"))
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._list_links = [
            Button(text, partial(offer, self._choose_list), "link")
            for text, offer in self.shell.list_offers[:1]
        ]
        self.options = Label(tone="muted")
        self.change = Button(tr("Change"), self._ask_for_options, "link")
        self.change.setAccessibleName(tr("Change the options"))
        self.ways.chosen.connect(lambda way: self._change(way=way))
        self.kinds.chosen.connect(self._choose_kind)
        self.words.activated.connect(lambda: self._choose_list(self.words.value))
        what = row(self.kinds, (self.words, 1), 0)
        options = row((self.options, 1), *self._list_links, self.change)
        return Card(self.ways, what, options, margin=12, spacing=8)

    def _show_terms(self, terms: RoomTerms) -> None:
        self._shown, words = terms, terms.rules.words
        self.ways.blockSignals(True)
        self._tiles[terms.way].setChecked(True)
        self.ways.blockSignals(False)
        self.kinds.choose(terms.rules.kind)
        self.words.offer(titled_lists(self._data.lists))
        self.words.choose(words and words.name)
        for part in (self.words, *self._list_links):
            part.setVisible(bool(words))
        self.options.setText(terms_line(terms))
        self.change.setAccessibleDescription(self.options.text())

    def _change(self, **changes: Any) -> None:
        self.do(lambda room: playing.change_terms(room, replace(room.terms, **changes)))

    def _choose_kind(self, kind: Kind) -> None:
        terms = recall_terms(self._data, kind)
        self._resize(Size(terms.rules, terms.limit, terms.whole_list))

    def _choose_list(self, name: str | None) -> None:
        if name and (size := size_with_list(self._data.lists, self.room.terms.rules, name)):
            self._resize(size)

    def _resize(self, size: Size) -> None:
        self.do(lambda room: playing.change_terms(room, room.terms.with_size(size)))

    def _ask_for_options(self) -> None:
        def choose(terms: RoomTerms) -> None:
            self.do(partial(playing.change_terms, terms=terms))

        TermsDialog(self, self._data.lists, self.room.terms, choose).open()

    def _advise(self) -> None:
        if not self.room.guests:
            self._top.parts.setCurrentWidget(self._advising)
            announce(self, as_sentences(tr("If nobody comes"), self._advice.text()))


def _waiting_card() -> Card:
    waiting = Label(tr("Waiting for guests"), bold=True, scale=1.6, centred=True)
    own = tr("You can play too: join from your own phone.")
    animals = Animals()
    animals.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return Card(1, (animals, 6), waiting, Label(own, tone="muted", scale=1.15, centred=True), 1)
