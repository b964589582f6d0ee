"""Where play with a friend on another computer begins: invite, join, or send a code."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from bullscows_qt.game import ways
from bullscows_qt.game.players import LONGEST_NAME
from bullscows_qt.qt.board.way_pictures import SWAPPING, WayPicture, scene_of
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.theme import line_height
from bullscows_qt.qt.kit.widgets import (
    GAP,
    Button,
    Card,
    Label,
    Part,
    column,
    holder,
    row,
    scrolling,
)
from bullscows_qt.qt.pages.page import Page, Section
from bullscows_qt.rules import Kind
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr

from ..network.invitations import EXAMPLE


class FriendsPage(Page):
    """Opening it touches no network."""

    invite_wanted = Signal()
    options_wanted = Signal()
    join_wanted = Signal(str)
    challenge_wanted = Signal()
    relay_wanted = Signal()

    def __init__(self, kind: Kind, name: str, has_profile: bool, relay: str, told: bool) -> None:
        """`told` is whether the player has already been told what a relay can see."""
        super().__init__(tr("A friend far away"), Section.PLAY, back=True)
        self.name = QLineEdit(name, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Your name"))
        self.name.setPlaceholderText(tr("Your friend will see it"))
        self.message = Label(tone="costly", bold=True)
        self.message.hide()
        self.terms = Label(tone="muted", focusable=True)
        self.invite = Button(tr("Invite"), self.invite_wanted.emit, "primary")
        self.code = QLineEdit(placeholderText=EXAMPLE)
        self.code.setAccessibleName(tr("Your friend's invitation or message"))
        join = Button(tr("Join"), lambda: self.join_wanted.emit(self.code.text()))
        self.code.returnPressed.connect(join.click)
        self.send_score = Button(tr("Send a score to beat"))
        cards = [
            _card(
                WayPicture(scene_of(ways.DUEL_WITH_FRIEND), kind),
                tr("Invite a friend"),
                self.terms,
                row(Button(tr("Options"), self.options_wanted.emit), (self.invite, 1)),
            ),
            _card(
                WayPicture(scene_of(ways.RACE), kind),
                tr("Join a friend"),
                Label(tr("Type their invitation, or paste any message from them."), tone="muted"),
                self.code,
                join,
            ),
            _card(
                WayPicture(SWAPPING, kind),
                tr("By message"),
                Label(tr("Not free at the same time? Send a code by chat or mail."), tone="muted"),
                self.send_score,
                Button(tr("Send a code"), self.challenge_wanted.emit),
            ),
        ]
        named = holder(row(Label(tr("Your name"), bold=True, wrap=False), (self.name, 1), 1))
        parts = (named, self.message, (CardGrid(cards, 11, most=3), 1), self._relay(relay, told))
        self.body.addWidget(scrolling(column(*parts, spacing=GAP)), 1)
        self.name.returnPressed.connect(self.code.setFocus)
        named.setHidden(has_profile)
        self.first = self.code if name else self.name

    def refuse(self, text: str, field: QLineEdit) -> None:
        self.message.setText(text)
        self.message.show()
        field.setFocus()
        announce(self, text)

    def _relay(self, relay: str, told: bool) -> QWidget:
        public = tr("Live games go through magic-wormhole's public relay.")
        own = tr("Live games go through the relay at {address}.").format(address=relay)
        sentences = [own if relay else public]
        if not told:
            sentences.append(
                tr(
                    "A relay sees your internet address, and when and how much you send. It cannot "
                    "read your name, your codes or your guesses."
                )
            )
        self.about_relay = Label(paragraph(*sentences), focusable=True)
        change = Button(tr("Change the relay"), self.relay_wanted.emit, "link")
        return Card(row((self.about_relay, 1), change), margin=10, look="tinted")


def _card(picture: WayPicture, title: str, text: Label, *controls: Part) -> Card:
    text.setAlignment(Qt.AlignmentFlag.AlignTop)
    heading = Label(title, bold=True, scale=1.2)
    below = holder(column(heading, (text, 1), *controls))
    below.setMinimumHeight(line_height() * 10)  # So that the three pictures end level.
    return Card((picture, 1), below, margin=12, spacing=8)
