"""On this page the player invites a friend on another computer, joins one, or sends a code."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from bullscows_qt.game import ways
from bullscows_qt.game.match import Match
from bullscows_qt.game.players import LONGEST_NAME, clean_name
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.way import Extra
from bullscows_qt.game.ways import LIVE_DUEL, LIVE_RACE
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
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.pages.ways_page import WaysPage
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Kind, Reason, Refusal
from bullscows_qt.storage.remembered import recall
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import refusal_text

from ..by_message import open_link
from ..friend_line import FriendLine
from ..link_wording import terms_text
from ..links import Invitation, Sent, read_pasted
from ..meeting import Host
from ..network.invitations import EXAMPLE
from ..own_name import keep_own_name, own_name
from ..terms import Terms
from .invite_dialog import InviteDialog
from .link_dialogs import ChallengeDialog, ScoreToBeatDialog
from .meeting_page import MeetingPage
from .relay_card import RelayCard


class FriendsPage(Page):
    """Opening this page touches no network."""

    def __init__(self, shell: Shell, kind: Kind, pasted: str) -> None:
        super().__init__(tr("A friend far away"), "play", back=True)
        self._shell, self._play, self._kind = shell, shell.play, kind
        self._line = shell.play.part(FriendLine)
        name, view = own_name(shell.play.data), shell.play.state.view
        self.name = QLineEdit(name, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Your name"))
        self.name.setPlaceholderText(tr("Your friend will see it"))
        self.message = Label(tone="costly", bold=True)
        self.message.hide()
        self.terms = Label(tone="muted", focusable=True)
        self.invite = Button(tr("Invite"), self._invite, "primary")
        self.code = QLineEdit(pasted, placeholderText=EXAMPLE)
        self.code.setAccessibleName(tr("Your friend's invitation or message"))
        join = Button(tr("Join"), self._join)
        self.code.returnPressed.connect(join.click)
        self.send_score = Button(tr("Send a score to beat"), partial(self._send_score, view))
        cards = [
            _card(
                WayPicture(scene_of(ways.DUEL_WITH_FRIEND), kind),
                tr("Invite a friend"),
                self.terms,
                row(Button(tr("Options"), self._choose_terms), (self.invite, 1)),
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
                Button(tr("Send a code"), self._send_code),
            ),
        ]
        named = holder(row(Label(tr("Your name"), bold=True, wrap=False), (self.name, 1), 1))
        parts = (named, self.message, (CardGrid(cards, 11, most=3), 1), self._relay())
        self.body.addWidget(scrolling(column(*parts, spacing=GAP)), 1)
        self.name.returnPressed.connect(self.code.setFocus)
        named.setHidden(bool(shell.play.data.people.current.name))
        self.send_score.setVisible(
            view.over and view.allows(Extra.SHARE) and not view.setup.origin.given
        )
        self._show_terms()
        self.first = self.code if name else self.name

    @property
    def _usual(self) -> Setup:
        return self._play.data.flow.usual(self._kind).setup

    @property
    def _setup(self) -> Setup:
        now = self._play.preferences.now
        way = LIVE_RACE if now.invites_to_race else LIVE_DUEL
        return recall(now.ways, way, self._usual, self._play.data.lists, str)

    def _show_terms(self) -> None:
        self.terms.setText(terms_text(Terms.of(self._setup), tr("You"), tr("Your friend")))

    def _choose_terms(self) -> None:
        def keep() -> None:
            setup = dialog.setup()
            self._play.chooser.remember(setup)
            self._play.preferences.remember(invites_to_race=setup.way is LIVE_RACE)
            self._kind = setup.rules.kind
            self._show_terms()

        dialog = InviteDialog(self, self._play.data.lists, self._setup)
        dialog.accepted.connect(keep)
        dialog.open()

    def _send_score(self, match: Match) -> None:
        self._keep_name()
        ScoreToBeatDialog(self._shell, match).open()

    def _send_code(self) -> None:
        self._keep_name()
        ChallengeDialog(self._shell, self._usual.rules).open()

    def _keep_name(self) -> None:
        keep_own_name(self._play.data, clean_name(self.name.text()))

    def _has_name(self) -> bool:
        self._keep_name()
        if own_name(self._play.data):
            return True
        self._refuse(tr("Type your name first, so that your friend knows it is you."), self.name)
        return False

    def _invite(self) -> None:
        if self._has_name():
            _invite(self._shell, self._setup)

    def _join(self) -> None:
        try:
            sent = read_pasted(self.code.text(), self._play.data.lists)
        except Refusal as refusal:
            if refusal.reason is Reason.NOT_AN_ID:
                refusal = Refusal(Reason.NOTHING_TO_OPEN)
            self._refuse(refusal_text(refusal), self.code)
            return
        if not isinstance(sent, Invitation):
            self._keep_name()
            open_sent(self._shell, sent)
        elif self._has_name():
            back = partial(show, self._shell, self._kind, sent.code)
            guest = self._line.join(own_name(self._play.data), sent.code)
            self._shell.show(MeetingPage(self._shell, guest, back, again=back))

    def _change_relay(self) -> None:
        self._shell.commands.run("settings")
        for card in self._shell.pages.findChildren(RelayCard):
            card.field.setFocus()

    def _refuse(self, text: str, field: QLineEdit) -> None:
        self.message.setText(text)
        self.message.show()
        field.setFocus()
        announce(self, text)

    def _relay(self) -> QWidget:
        relay = self._line.relay
        public = tr("Live games go through magic-wormhole's public relay.")
        own = tr("Live games go through the relay at {address}.").format(address=relay)
        sentences = [own if relay else public]
        if not self._play.preferences.now.told_of_relay:
            sentences.append(
                tr(
                    "A relay sees your internet address, and when and how much you send. It cannot "
                    "read your name, your codes or your guesses."
                )
            )
        self.about_relay = Label(paragraph(*sentences), focusable=True)
        change = Button(tr("Change the relay"), self._change_relay, "link")
        return Card(row((self.about_relay, 1), change), margin=10, look="tinted")


def show(shell: Shell, kind: Kind | None = None, pasted: str = "") -> None:
    """Show the meeting that is under way, if there is one."""
    meeting = shell.play.part(FriendLine).meeting
    if isinstance(meeting, Host) and not meeting.failure:
        _show_invitation(shell, meeting)
    elif not meeting or meeting.failure:
        shell.show(FriendsPage(shell, kind or shell.play.state.rules.kind, pasted))


def add_card(shell: Shell, page: WaysPage) -> None:
    words = tr("A friend far away"), tr("On another computer, live or by message.")
    other = tr("Open an ID"), lambda _: shell.commands.run("open_game")
    page.add_card(SWAPPING, words, partial(show, shell), other, after=ways.DUEL_WITH_FRIEND)


def open_sent(shell: Shell, sent: Sent) -> None:
    """An invitation is only filled in: no link makes the game touch the network by itself."""
    play, name = shell.play, own_name(shell.play.data)
    try:
        if isinstance(sent, Invitation):
            show(shell, pasted=sent.code)
        elif isinstance(sent, Match):
            play.start_shared(sent)
        else:
            play.chooser.choose(lambda flow: open_link(flow, play.data.lists, sent, name))
    except Refusal as refusal:
        shell.notices.warn(refusal_text(refusal))


def _invite(shell: Shell, setup: Setup) -> None:
    _show_invitation(shell, shell.play.part(FriendLine).invite(own_name(shell.play.data), setup))


def _show_invitation(shell: Shell, host: Host) -> None:
    back, again = partial(show, shell, host.setup.rules.kind), partial(_invite, shell, host.setup)
    shell.show(MeetingPage(shell, host, back, again))


def _card(picture: WayPicture, title: str, text: Label, *controls: Part) -> Card:
    text.setAlignment(Qt.AlignmentFlag.AlignTop)
    heading = Label(title, bold=True, scale=1.2)
    below = holder(column(heading, (text, 1), *controls))
    below.setMinimumHeight(line_height() * 10)  # So that the three pictures end level.
    return Card((picture, 1), below, margin=12, spacing=8)
