"""Every lobby asks how to play and with what, sums up the options, and starts the game."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from bullscows_qt.game.setup import Setup
from bullscows_qt.game.way import Way
from bullscows_qt.play.lobby import Lobby
from bullscows_qt.play.lobby_wording import options_line, seating_line, start_text
from bullscows_qt.rules import Kind, Refusal
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import way_card
from bullscows_qt.text.wording import kind_name

from ..board.way_pictures import WayPicture, sketch_of
from ..dialogs.size_form import titled_lists
from ..kit.forms import Choice
from ..kit.speech import announce
from ..kit.tabs import Tabs
from ..kit.theme import line_height, px
from ..kit.widgets import Button, Card, Label, Part, column, keep_room, pad, row, scrolling
from ..shell import Shell
from .options_dialog import OptionsDialog
from .radio_cards import RadioCard, RadioCards


def heading(text: str, wrap: bool = True) -> Label:
    return Label(text, bold=True, scale=1.08, wrap=wrap)


class LobbyPanel(Card):
    """The parts that ask `who` plays stand at its top."""

    def __init__(self, shell: Shell, lobby: Lobby, *who: Part) -> None:
        self._shell, self.lobby = shell, lobby
        least = 0 if who else 60
        self._pictures = {way: WayPicture(sketch_of(way), lobby.kind, least) for way in lobby.ways}
        lines: list[Label] = []
        cards = {
            way: _way_radio_card(way, picture, lines, wide=not who)
            for way, picture in self._pictures.items()
        }
        self.ways = RadioCards(tr("How?"), cards, lobby.way, stacked=not who)
        self.kinds = Tabs(((kind_name(each), each) for each in Kind), lobby.kind)
        self.words = Choice()
        self.words.name(tr("Word list"))
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._list_links = [
            Button(text, partial(offer, self._follow_lists), "link")
            for text, offer in shell.list_offers
        ]
        self.options = _OptionsLine(tone="muted")
        self.change = Button(tr("Change"), self._ask_for_options, "link")
        self.change.setAccessibleName(tr("Change the options"))
        self.seating = Label()
        self.start = Button("", self._try_to_start, "primary")
        how = column(heading(tr("How?")), (self.ways, 1), spacing=6)
        self._kind_and_list = row((self.words, 1))
        self._kind_and_list.insertLayout(0, row(self.kinds, 0))
        what = column(
            row(heading(tr("With what?"), wrap=False), 1, *self._list_links, spacing=2),
            self._kind_and_list,
            spacing=4,
        )
        options = row(self.options, self.change, 1)
        top = [column(*who, spacing=6)] if who else []
        parts = column(*top, (how, 1), what, options, spacing=12)
        foot = row((self.seating, 1), self.start)
        super().__init__((scrolling(parts), 1), foot, margin=18, spacing=8)
        for part in (*self._list_links, self.words):
            keep_room(part)
        self.ways.chosen.connect(self._choose_way)
        self.ways.entered.connect(self.start.click)
        self.kinds.chosen.connect(self._choose_kind)
        self.words.activated.connect(lambda: self._choose_list(self.words.value))
        self.rescale()
        self._follow_lists(None)

    def rescale(self) -> None:
        self.start.setMinimumSize(px(190), px(46))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The word list goes under the kinds where its name has no room beside them."""
        fits = self.width() - self.kinds.sizeHint().width() > line_height() * 11
        ways = QBoxLayout.Direction
        self._kind_and_list.setDirection(ways.LeftToRight if fits else ways.TopToBottom)

    def refresh(self) -> None:
        lobby, rules = self.lobby, self.lobby.size.rules
        self.kinds.choose(lobby.kind)
        self.words.choose(rules.words and rules.words.name)
        for part in (*self._list_links, self.words):
            part.setVisible(lobby.kind is Kind.WORDS)
        for picture in self._pictures.values():
            picture.show_kind(lobby.kind)
        self.options.setText(options_line(lobby))
        self.change.setAccessibleDescription(self.options.text())
        self.seating.say(seating_line(lobby), "muted")
        self.start.setText(start_text(lobby.way))
        self.start.setAccessibleDescription(self.seating.text() or self.options.text())

    def begin(self, setup: Setup) -> None:
        self._shell.play.chooser.start_as_set_up(setup)

    def refuse(self, text: str) -> None:
        self.seating.say(text, "costly")
        announce(self, text)

    def _try_to_start(self) -> None:
        try:
            setup = self.lobby.setup()
        except Refusal:
            self.refuse(seating_line(self.lobby))
        else:
            self.begin(setup)

    def _choose_way(self, way: Way) -> None:
        self.lobby.way = way
        self.refresh()

    def _choose_kind(self, kind: Kind) -> None:
        self.lobby.kind = kind
        self.refresh()

    def _choose_list(self, name: str) -> None:
        self.lobby.choose_list(name)
        self.refresh()

    def _follow_lists(self, chosen: str | None) -> None:
        self.words.offer(titled_lists(self._shell.play.data.lists))
        self.lobby.follow_lists()
        if chosen:
            self.lobby.choose_list(chosen)
            self.start.setFocus()
        self.refresh()

    def _ask_for_options(self) -> None:
        dialog = OptionsDialog(self, self._shell.play.data.lists, self.lobby)
        dialog.accepted.connect(self.refresh)
        dialog.open()


class _OptionsLine(Label):
    """It asks for one whole line, so that Change follows its last word."""

    def sizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self.text()) + QSize(px(4), 0)


class _LevelLine(Label):
    """It is as high as the highest of its `neighbours`, so that the titles above them are level."""

    def __init__(self, text: str, neighbours: list[Label]) -> None:
        self._neighbours = neighbours
        super().__init__(text, tone="muted", scale=0.93)
        neighbours.append(self)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setContentsMargins(0, 0, px(10), 0)  # The tick stands in this corner.

    def heightForWidth(self, width: int) -> int:
        return max(Label.heightForWidth(each, width) for each in self._neighbours)


def _way_radio_card(way: Way, picture: WayPicture, lines: list[Label], wide: bool) -> RadioCard:
    title, text = way_card(way)
    if wide:
        words = column(1, heading(title), Label(text, tone="muted"), 1, spacing=2)
        parts = row((picture, 2), (pad(words, 10, 0), 3))
    else:
        words = column(Label(title, bold=True), _LevelLine(text, lines), spacing=2)
        parts = column((picture, 1), pad(words, 5, 0), spacing=4)
    return RadioCard(title, text, pad(parts, 7, 7))
