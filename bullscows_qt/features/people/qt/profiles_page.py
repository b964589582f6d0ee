"""This page has a card for each person who plays on this computer."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.features.records.qt.data_files import DataFiles
from bullscows_qt.game.people import MOST_PLAYERS, Avatar, Person
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.avatars import paint_avatar
from bullscows_qt.qt.kit.clickable_card import ClickableCard
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.painting import paint_box, paint_strokes, square
from bullscows_qt.qt.kit.theme import px, theme
from bullscows_qt.qt.kit.widgets import GAP, Button, ElidedLabel, Label, column, row, scrolling
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.person_wording import person_name

from .profile_dialog import ProfileDialog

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


class ProfileCard(ClickableCard):
    """A click on it switches to this player."""

    def __init__(self, profile: Person, playing: bool, removable: bool) -> None:
        name, title = person_name(profile), ElidedLabel(bold=True, scale=1.25)
        title.say(name)
        title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.main = Button(tr("Carry on") if playing else tr("Play"), look="primary" * playing)
        self.edit = Button(tr("Edit"), look="quiet")
        self.remove = Button(tr("Remove"), look="quiet")
        for button in (self.main, self.edit, self.remove):
            button.setAccessibleName(f"{name}: {button.text()}")
        self.main.setAccessibleDescription(tr("Playing now") if playing else "")
        links = row(self.edit, self.remove, spacing=0)
        parts = (Portrait(profile.face), 1), title, self.main, links
        super().__init__(*parts, margin=8, spacing=5, look="turn" * playing)
        self.remove.setVisible(removable)
        self.setCursor(Qt.CursorShape.PointingHandCursor)


class AddCard(ClickableCard):
    def __init__(self) -> None:
        self.main = Button(tr("Add a player"), look="link")
        super().__init__((Portrait(None), 1), self.main, margin=8)
        self.setCursor(Qt.CursorShape.PointingHandCursor)


class ProfilesPage(Page):
    """It is made afresh whenever the players change."""

    may_show_old_games = False

    def __init__(self, shell: Shell) -> None:
        self._shell, saved = shell, shell.play.data.people
        profiles, current, several = saved.players, saved.current, saved.several
        super().__init__(tr("Who is playing?"), "players" if several else "settings", not several)
        follow(
            self,
            shell.play.reloaded,
            lambda _: None if self._stopped else shell.commands.run("players"),
        )
        self.cards = {each.id: self._card(each, each == current, several) for each in profiles}
        cards: list[QWidget] = [*self.cards.values()]
        about = tr(
            "Each player has their own games, streaks, journey, rating and settings. "
            "Word lists and the league are shared."
        )
        if len(profiles) < MOST_PLAYERS:
            cards.append(add := AddCard())
            add.main.clicked.connect(lambda: ProfileDialog(shell, None).open())
        else:
            about = paragraph(
                about, tr("There is no room for more players, but guests can join any game.")
            )
        # Blanks keep a few cards from growing to fill the row.
        cards += [QWidget() for _ in range(_ACROSS - len(cards))]
        grid = CardGrid(cards, 8, most=_ACROSS)
        self.body.addWidget(scrolling(column(Label(about, tone="muted"), grid, 1, spacing=GAP)), 1)
        self.first = self.cards[current.id].main

    def _card(self, profile: Person, playing: bool, removable: bool) -> ProfileCard:
        card = ProfileCard(profile, playing, removable)
        shell = self._shell
        switch = partial(shell.reopen_wanted.emit, profile.id)
        card.main.clicked.connect(lambda: shell.pages.show_game() if playing else switch())
        card.edit.clicked.connect(lambda: ProfileDialog(shell, profile).open())
        card.remove.clicked.connect(lambda: DataFiles(shell).remove_person(profile))
        return card
