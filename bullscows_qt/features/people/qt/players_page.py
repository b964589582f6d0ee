"""This page has a card for each player, and a smaller one for each guest and far friend."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.features.records.qt.data_files import DataFiles
from bullscows_qt.game.people import MOST_PLAYERS, Avatar, Person, Role
from bullscows_qt.qt.dialogs.person_dialog import PersonDialog
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.avatars import paint_avatar
from bullscows_qt.qt.kit.clickable_card import ClickableCard
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.painting import paint_box, paint_strokes, square
from bullscows_qt.qt.kit.theme import px, theme
from bullscows_qt.qt.kit.widgets import (
    GAP,
    Button,
    Card,
    ElidedLabel,
    Label,
    column,
    row,
    scrolling,
)
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import as_sentences, paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.person_wording import person_name

from ..played import games_played
from ..wording import games_text, standing_text
from .join_dialog import JoinDialog

_ACROSS = 4


class Portrait(QWidget):
    """It shows a large face or, with none, a plus sign."""

    def __init__(self, face: Avatar | None) -> None:
        super().__init__()
        self._face = face

    def minimumSizeHint(self) -> QSize:
        return QSize(px(110), px(132))

    def paintEvent(self, event: QPaintEvent) -> None:
        box, colours = QRectF(self.rect()), theme()
        disc = square(box.center(), min(box.width(), box.height(), px(150)) - px(16))
        with QPainter(self) as painter:
            paint_box(painter, box, px(11), colours.tile if self._face else colours.hollow)
            if self._face:
                paint_avatar(painter, disc, self._face)
            else:
                paint_strokes(painter, disc, [(-2, 0, 2, 0), (0, -2, 0, 2)], colours.accent)


class PortraitCard(ClickableCard):
    """A click on it switches to this player."""

    def __init__(self, face: Avatar | None, name: str, playing: bool) -> None:
        title, self.games = ElidedLabel(bold=True, scale=1.25), Label(tone="muted", centred=True)
        title.say(name)
        title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.main = Button(tr("Carry on") if playing else tr("Play"), look="primary" * playing)
        self.main.setAccessibleName(f"{name}: {self.main.text()}")
        self._playing = tr("Playing now") if playing else ""
        parts = (Portrait(face), 1), title, self.games, self.main
        super().__init__(*parts, margin=8, spacing=5, look="turn" * playing)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_games(self, games: int) -> None:
        self.games.setText(games_text(games))
        self.main.setAccessibleDescription(as_sentences(self._playing, self.games.text()))


class AddCard(ClickableCard):
    def __init__(self) -> None:
        self.main = Button(tr("Add a player"), look="link")
        super().__init__((Portrait(None), 1), self.main, margin=8)
        self.setCursor(Qt.CursorShape.PointingHandCursor)


class PlayersPage(Page):
    """It is made afresh whenever the people change."""

    may_show_old_games = False

    def __init__(self, shell: Shell) -> None:
        self._shell, self._people = shell, shell.play.data.people
        players = self._people.players
        super().__init__(tr("Players"), "players")
        follow(
            self,
            shell.play.reloaded,
            lambda _: None if self._stopped else shell.commands.run("players"),
        )
        self._listed, self._games = players, dict[int, int]()
        self._has_room = len(players) < MOST_PLAYERS
        self.cards = {each.id: self._player_card(each) for each in players}
        cards: list[QWidget] = [*self.cards.values()]
        about = tr(
            "Each player has their own games, streaks, journey, rating and settings. "
            "Word lists and the league are shared."
        )
        if self._has_room:
            cards.append(add := AddCard())
            add.main.clicked.connect(lambda: self._add(None))
        else:
            about = paragraph(
                about, tr("There is no room for more players, but guests can join any game.")
            )
        # Blanks keep a few cards from growing to fill the row.
        cards += [QWidget() for _ in range(_ACROSS - len(cards))]
        self._visitors = column(spacing=GAP)
        parts = Label(about, tone="muted"), CardGrid(cards, 8, most=_ACROSS), self._visitors
        self.body.addWidget(scrolling(column(*parts, 1, spacing=GAP)), 1)
        self.first = self.cards[self._people.current.id].main
        read = shell.play.data.read_saved
        self.run(shell.play.workers.reading, lambda _: read(games_played), self._show_games)

    def _show_games(self, games: dict[int, int]) -> None:
        everyone = self._people.in_role(Role.GUEST, Role.FRIEND)
        # A guest with a face is offered in the lobby, even before their first game.
        visitors = [each for each in everyone if each.id in games or each.face]
        self._listed, self._games = [*self._listed, *visitors], games
        for person, card in self.cards.items():
            card.show_games(games.get(person, 0))
        if visitors:
            cards: list[QWidget] = [self._visitor_card(each) for each in visitors]
            heading = Label(tr("Guests and friends far away"), bold=True, scale=1.25)
            self._visitors.addWidget(heading)
            self._visitors.addWidget(CardGrid([*cards, QWidget()], 14, most=2))

    def _player_card(self, player: Person) -> PortraitCard:
        shell, playing = self._shell, player == self._people.current
        card = PortraitCard(player.face, self._name(player), playing)
        switch = partial(shell.reopen_wanted.emit, player.id)
        card.main.clicked.connect(lambda: shell.pages.show_game() if playing else switch())
        card.box.addWidget(self._button(player, tr("Edit"), partial(self._edit, player)))
        return card

    def _visitor_card(self, person: Person) -> Card:
        title, standing = (
            ElidedLabel(bold=True, scale=1.1),
            standing_text(person, self._games.get(person.id, 0)),
        )
        title.say(self._name(person))
        buttons = [self._button(person, tr("Edit"), partial(self._edit, person))]
        if person.role is Role.GUEST and self._has_room:
            promote = partial(self._add, person._replace(role=Role.PLAYER))
            buttons.insert(0, self._button(person, tr("Make a player"), promote, "link"))
        for button in buttons:
            button.setAccessibleDescription(standing)
        words = column(title, Label(standing, tone="muted"), spacing=0)
        return Card(row((words, 1), *buttons), margin=10)

    def _button(
        self, person: Person, text: str, act: Callable[[], None], look: str = "quiet"
    ) -> Button:
        button = Button(text, act, look)
        button.setAccessibleName(f"{self._name(person)}: {text}")
        return button

    def _add(self, guest: Person | None) -> None:
        PersonDialog(self._shell, guest, self._listed).open()

    def _edit(self, person: Person) -> None:
        """What is seldom needed is in the dialog, so that Tab goes quickly from card to card."""

        def remove() -> None:
            DataFiles(self._shell).remove_person(person, self._name(person))

        def join() -> None:
            names = {each: self._name(each) for each in self._listed}
            JoinDialog(self._shell, person, names, self._games).open()

        dialog = PersonDialog(self._shell, person, self._listed)
        if self._people.several or person.role is not Role.PLAYER:
            dialog.offer_instead(tr("Remove"), remove)
        if len(self._listed) > 1:
            dialog.offer_instead(tr("Same person as…"), join)
        dialog.open()

    def _name(self, person: Person) -> str:
        return person_name(person, self._listed)
