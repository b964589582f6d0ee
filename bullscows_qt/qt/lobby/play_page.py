"""The Play page has a card for each company that one can play in, beside that card's lobby."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from bullscows_qt.game.players import Level
from bullscows_qt.game.way import Cast, Way
from bullscows_qt.game.ways import SET_UP_BY_PLAYERS
from bullscows_qt.play.lobby import Lobby
from bullscows_qt.play.open_lobbies import OpenLobbies
from bullscows_qt.text.joining import alternatives
from bullscows_qt.text.language import tr
from bullscows_qt.text.rival_wording import rival_name

from ..board.way_pictures import ground_colour
from ..kit.animals import Animal, drawing
from ..kit.painting import paint_box, square
from ..kit.speech import announce
from ..kit.theme import line_height, px
from ..kit.widgets import GAP, Button, Label, Stack, column, pad, row, scrolling, tab_through
from ..page import Page
from ..shell import Shell
from .faces import FacesPanel
from .in_progress_card import InProgressCard
from .panel import LobbyPanel
from .radio_cards import RadioCard
from .rivals import RivalPanel


class Doorway(NamedTuple):
    """This takes a lobby's place. Pressing its card goes straight in, and arrow keys do not."""

    enter: Callable[[], object]
    preview: Callable[[], QWidget]
    """It makes what stands beside the card when the arrow keys reach it."""


class Company(NamedTuple):
    """This is one answer to “Who is playing?”, with its card and its lobby."""

    title: str
    line: str
    ground: str
    drawings: Sequence[str]
    """These stand side by side on the ground's colour. Each is a path in `resources/art`."""
    ways: Sequence[Way]
    panel: Callable[[Shell, Lobby], LobbyPanel] | Doorway


class PlayPage(Page):
    """It opens on the lobby of `way`, or else on the one that was used last."""

    def __init__(self, shell: Shell, way: Way | None = None) -> None:
        super().__init__(tr("Who is playing?"), "play")
        self._shell, self._way = shell, way
        self._lobbies = shell.play.part(OpenLobbies)
        self.companies = _own_companies()
        self.message = Label(bold=True)
        self.body.addWidget(self.message)
        self.message.hide()
        for add_to in shell.play_page_parts:
            add_to(self)
        self.cards = [CompanyCard(company) for company in self.companies]
        waiting = InProgressCard(shell)
        cards = column(*((card, 1) for card in self.cards), waiting, spacing=10)
        self._stack = Stack()
        self._beside: dict[CompanyCard, QWidget] = {}
        """A card's lobby or preview is made when the card is first chosen."""
        self.body.addLayout(row((scrolling(cards), 10), (self._stack, 19), spacing=GAP), 1)
        # Tab goes from a card straight to its lobby.
        tab_through(*waiting.findChildren(Button), *self.cards)
        group = QButtonGroup(self)
        for card in self.cards:
            group.addButton(card)
            card.toggled.connect(partial(self._toggled, card))
            if isinstance(doorway := card.company.panel, Doorway):
                card.entered.connect(doorway.enter)
                card.pushed.connect(doorway.enter)
            else:
                card.entered.connect(lambda: self.panel.start.click())
        left = self._lobbies.latest
        wanted = filter(None, [way, left.way if left else None])
        self.first: QWidget = self.open_lobby(*wanted, *shell.play.chooser.recent)

    def open_lobby(self, *ways: Way) -> "CompanyCard":
        """Choose the card of the first of these ways that has one."""
        having = (card for way in ways for card in self.cards if way in card.company.ways)
        card = next(having, self.cards[0])
        card.setChecked(True)
        return card

    def tell(self, text: str, tone: str = "") -> None:
        self.message.say(text, tone)
        self.message.show()
        announce(self, text)

    def _toggled(self, card: "CompanyCard", checked: bool) -> None:
        if not checked:
            return
        if card not in self._beside:
            self._beside[card] = self._make_beside(card.company)
            self._stack.parts.addWidget(self._beside[card])
        if isinstance(shown := self._beside[card], LobbyPanel):
            self.panel: LobbyPanel = shown
            self._lobbies.latest = shown.lobby
        self._stack.parts.setCurrentWidget(shown)

    def _make_beside(self, company: Company) -> QWidget:
        if isinstance(company.panel, Doorway):
            return company.panel.preview()
        lobby = self._lobbies.open(company.ways, self._way if self._way in company.ways else None)
        return company.panel(self._shell, lobby)


class CompanyCard(RadioCard):
    """Where it is narrow, its words take the picture's room."""

    pushed = Signal()
    """The mouse or Space pressed it. Qt counts an arrow key that reaches it as a click too."""

    def __init__(self, company: Company) -> None:
        self.company = company
        self._picture = _Portraits(company)
        title = Label(company.title, bold=True, scale=1.13)
        line = Label(company.line, tone="muted", scale=0.93)
        line.setContentsMargins(0, 0, px(10), 0)  # The tick stands in this corner.
        words = column(1, title, line, 1, spacing=2)
        parts = row((self._picture, 2), (pad(words, 6, 0), 3), spacing=6)
        super().__init__(company.title, company.line, pad(parts, 8, 8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture.setVisible(self.width() > line_height() * 15)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_down = self.isDown()
        super().mouseReleaseEvent(event)
        if was_down and not self.isDown():
            self.pushed.emit()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        was_down = self.isDown()
        super().keyReleaseEvent(event)
        if was_down and not self.isDown():
            self.pushed.emit()


class _Portraits(QWidget):
    def __init__(self, company: Company) -> None:
        super().__init__()
        self._company = company
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, names = QRectF(self.rect()), self._company.drawings
        side = min(box.height() * 0.85, box.width() * 0.95 / (0.85 * len(names) + 0.25))
        with QPainter(self) as painter:
            paint_box(painter, box, px(9), ground_colour(self._company.ground))
            for index, name in enumerate(names):
                from_middle = index - (len(names) - 1) / 2
                shift = QPointF(from_middle * 0.85, from_middle * 0.12) * side
                drawing(name).render(painter, square(box.center() + shift, side))


def _own_companies() -> list[Company]:
    def ways(*casts: Cast) -> list[Way]:
        return [way for cast in casts for way in SET_UP_BY_PLAYERS if way.cast is cast]

    return [
        Company(
            tr("Just me"),
            tr("Crack a code, or get help with a game on paper"),
            "#E9DFC2",
            [Animal.HAPPY_COW],
            ways(Cast.ONE_PERSON),
            LobbyPanel,
        ),
        Company(
            tr("Me and a rival"),
            alternatives([rival_name(level) for level in Level]),
            "#FCE2C2",
            [Animal.CHICK, Animal.OWL],
            ways(Cast.PERSON_AND_COMPUTER, Cast.COMPUTER),
            RivalPanel,
        ),
        Company(
            tr("Us, at this computer"),
            tr("Party, race or duel"),
            "#D9E5F8",
            ["faces/bear", "faces/cat"],
            ways(Cast.GROUP, Cast.TWO_SIDES),
            FacesPanel,
        ),
    ]
