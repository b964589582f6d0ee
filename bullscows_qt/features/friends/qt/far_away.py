"""The Play page gains a lobby for a friend far away, and one box for whatever a friend sends."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QGuiApplication, QRegularExpressionValidator
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.ids import game_id
from bullscows_qt.game.match import Match
from bullscows_qt.game.players import LONGEST_NAME, clean_name
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.way import Extra
from bullscows_qt.game.ways import CHALLENGE, LIVE, LIVE_DUEL
from bullscows_qt.play.lobby import Lobby
from bullscows_qt.qt.kit.animals import Animal
from bullscows_qt.qt.kit.text_field import TextField
from bullscows_qt.qt.kit.theme import line_height
from bullscows_qt.qt.kit.widgets import Button, Card, Label, holder, row
from bullscows_qt.qt.lobby.panel import LobbyPanel, heading
from bullscows_qt.qt.lobby.play_page import Company, PlayPage
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Reason, Refusal
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import refusal_text

from ..by_message import open_link
from ..friend_line import FriendLine
from ..kept_friends import KeptFriend, KeptFriends
from ..links import SCHEME, Invitation, Link, LinkedGame, Sent, read_pasted, write_link
from ..meeting import Host
from ..own_name import keep_own_name, own_name
from .friend_faces import FriendFaces
from .link_dialogs import ChallengeDialog, ScoreToBeatDialog
from .meeting_page import MeetingPage
from .relay_card import change_relay_button

_WAYS = (*LIVE, CHALLENGE)


class FarAwayPanel(LobbyPanel):
    """Opening this lobby touches no network."""

    def __init__(self, shell: Shell, lobby: Lobby) -> None:
        self._shell, data, view = shell, shell.play.data, shell.play.state.view
        self.name = TextField(own_name(data))
        # A maximum length would move the caret, and Orca would then not announce the focus.
        self.name.setValidator(
            QRegularExpressionValidator(QRegularExpression(f".{{0,{LONGEST_NAME}}}"), self.name)
        )
        self.name.setAccessibleName(tr("Your name"))
        self.name.setPlaceholderText(tr("Your friend will see it"))
        named = holder(row(heading(tr("Your name"), wrap=False), (self.name, 1)))
        joining = Label(
            tr("Were you invited? Paste the message at the top of this page."), tone="muted"
        )
        send_score = Button(tr("Send a score to beat"), partial(self._send_score, view), "link")
        aside = row((joining, 1), send_score)
        self.friends = FriendFaces(data.record(KeptFriends))
        self.friends.choose(lobby.friend)
        super().__init__(shell, lobby, named, self.friends, aside, self._relay())
        self.friends.setVisible(bool(self.friends.faces))
        joining.setHidden(bool(self.friends.faces))  # They know how, and the faces need the room.
        self.friends.changed.connect(self._choose_friend)
        self.friends.forgotten.connect(lambda: shell.show(PlayPage(shell, lobby.way)))
        named.setHidden(bool(data.people.current.name))
        send_score.setVisible(
            view.over and view.allows(Extra.SHARE) and not view.setup.origin.given
        )
        self.name.textChanged.connect(lambda name: keep_own_name(data, clean_name(name)))

    def refresh(self) -> None:
        super().refresh()
        self.start.setText(tr("Invite") if self.lobby.way in LIVE else tr("Send a code"))
        if self.lobby.way not in LIVE:
            self.friends.choose(None)
        elif name := self.friends.chosen_name:
            self.start.setText(tr("Play"))
            text = tr("{name} taps your face too. Whoever is first chooses the game.")
            self.seating.say(text.format(name=name), "muted")
            self.start.setAccessibleDescription(self.seating.text())
        self.lobby.friend = self.friends.chosen.id if self.friends.chosen else None

    def begin(self, setup: Setup) -> None:
        play = self._shell.play
        play.chooser.remember(setup)
        if setup.way not in LIVE:
            ChallengeDialog(self._shell, setup.rules).open()
        elif self.has_name():
            meeting = play.part(FriendLine).meeting
            if friend := self.friends.chosen:
                _play_again(self._shell, setup, play.data.record(KeptFriends).by_person[friend])
            elif isinstance(meeting, Host) and not meeting.failure and meeting.setup == setup:
                _show_invitation(self._shell, meeting)
            else:
                _invite(self._shell, setup)

    def has_name(self) -> bool:
        """Ask for one, if there is none."""
        if not (name := own_name(self._shell.play.data)):
            self.name.setFocus()
            self.refuse(tr("Type your name first, so that your friend knows it is you."))
        return bool(name)

    def _choose_friend(self) -> None:
        if self.lobby.way not in LIVE:
            self.ways.cards[0].click()
        self.refresh()

    def _send_score(self, match: Match) -> None:
        ScoreToBeatDialog(self._shell, match).open()

    def _relay(self) -> QWidget:
        relay = self._shell.play.part(FriendLine).relay
        public = tr("Live games go through magic-wormhole's public relay.")
        own = tr("Live games go through the relay at {address}.").format(address=relay)
        sentences = [own if relay else public]
        if not self._shell.play.preferences.now.told_of_relay:
            sentences.append(
                tr(
                    "A relay sees your internet address, and when and how much you send. It cannot "
                    "read your name, your codes or your guesses."
                )
            )
        about = Label(paragraph(*sentences), scale=0.93, focusable=True)
        change = change_relay_button(self._shell)
        return Card(row((about, 1), change), margin=10, look="tinted")


class PasteBox(QWidget):
    """It opens an invitation, a challenge, a reply or a game ID, alone or in a whole message."""

    def __init__(self, shell: Shell, page: PlayPage) -> None:
        super().__init__()
        self._shell, self._page = shell, page
        self.field = TextField(placeholderText=tr("Paste an invitation or a game ID"))
        self.field.setAccessibleName(self.field.placeholderText())
        self.open = Button(tr("Open"), self._open)
        self.setLayout(row((self.field, 1), self.open))
        self.field.returnPressed.connect(self.open.click)
        self.field.textChanged.connect(page.message.hide)
        self.rescale()

    def rescale(self) -> None:
        wanted = self.fontMetrics().horizontalAdvance(self.field.placeholderText())
        self.field.setMinimumWidth(wanted + line_height() * 2)

    def fill(self, text: str) -> None:
        self.field.setFocus()
        self.field.setText(text)
        self.field.selectAll()

    def _open(self) -> None:
        try:
            sent = read_pasted(self.field.text(), self._shell.play.data.lists)
        except Refusal as refusal:
            if refusal.reason is Reason.NOT_AN_ID:
                refusal = Refusal(Reason.NOTHING_TO_OPEN)
            self.field.setFocus()
            self._page.tell(refusal_text(refusal), "costly")
            return
        if isinstance(sent, Invitation):
            self._join(sent)
        else:
            open_sent(self._shell, sent)

    def say_how_to_join(self) -> None:
        """Show the lobby, which asks for any missing name and says what a relay sees."""
        page = self._page
        page.open_lobby(*LIVE)
        if isinstance(page.panel, FarAwayPanel) and not own_name(self._shell.play.data):
            name = page.panel.name
            name.returnPressed.connect(self.open.click, Qt.ConnectionType.UniqueConnection)
            name.setFocus()
            page.tell(tr("Type your name below, then choose Open to join your friend."))
        else:
            page.tell(tr("Choose Open to join your friend, through the relay that is named below."))

    def _join(self, invitation: Invitation) -> None:
        play, name = self._shell.play, own_name(self._shell.play.data)
        told = play.preferences.now.told_of_relay or isinstance(self._page.panel, FarAwayPanel)
        if name and told:
            back = partial(show, self._shell, invitation.code)
            guest = play.part(FriendLine).join(name, invitation.code)
            self._shell.show(MeetingPage(self._shell, guest, back, again=back))
        else:
            self.say_how_to_join()


def add_to_page(shell: Shell, page: PlayPage) -> None:
    words = tr("A friend far away"), tr("Live, or by message")
    page.companies.append(Company(*words, "#D3EAE8", [Animal.HAPPY_BULL], _WAYS, FarAwayPanel))
    page.head.addWidget(PasteBox(shell, page))


def show(shell: Shell, pasted: str = "") -> None:
    """Show the lobby, or the meeting that is under way."""
    meeting = shell.play.part(FriendLine).meeting
    if isinstance(meeting, Host) and not meeting.failure:
        _show_invitation(shell, meeting)
    elif not meeting or meeting.failure:
        page = _show_lobby(shell)
        if pasted:
            _box(page).fill(pasted)
            _box(page).say_how_to_join()
        elif isinstance(page.panel, FarAwayPanel) and not own_name(shell.play.data):
            page.panel.name.setFocus()
        else:
            _box(page).fill("")


def show_with_friend(shell: Shell, person: int) -> None:
    """One who was forgotten, or is known only by message, has no face to choose."""
    panel, friend = _show_lobby(shell).panel, shell.play.data.people.find(person)
    assert isinstance(panel, FarAwayPanel)
    panel.friends.choose(friend.id if friend else None)
    panel.refresh()
    panel.start.setFocus()


def _show_lobby(shell: Shell) -> PlayPage:
    way = next((each for each in shell.play.chooser.recent if each in LIVE), LIVE_DUEL)
    shell.show(page := PlayPage(shell, way))
    return page


def ask_for_id(shell: Shell) -> None:
    """Go to the box, with the ID or the link that is on the clipboard."""
    text = ""
    with suppress(Refusal):
        match read_pasted(QGuiApplication.clipboard().text(), shell.play.data.lists):
            case Match() as game:
                text = game_id(game)
            case LinkedGame(game):
                text = SCHEME + game_id(game)
            case Link() as link:
                text = write_link(link)
    shell.show(page := PlayPage(shell))
    _box(page).fill(text)


def _box(page: PlayPage) -> PasteBox:
    (box,) = page.findChildren(PasteBox)
    return box


def open_clicked(shell: Shell, text: str) -> None:
    """Open a link or an ID that the desktop has handed over, or say what is wrong with it."""
    try:
        sent = read_pasted(text, shell.play.data.lists)
    except Refusal as refusal:
        shell.notices.warn(refusal_text(refusal))
    else:
        open_sent(shell, sent)


def open_sent(shell: Shell, sent: Sent) -> None:
    """An invitation is only filled in: no link makes the game touch the network by itself."""
    play, name = shell.play, own_name(shell.play.data)
    try:
        if isinstance(sent, Invitation):
            show(shell, pasted=sent.code)
        elif isinstance(sent, LinkedGame):
            text = tr("That link has only a game ID. If it was a challenge, it was cut short.")
            shell.notices.offer(text, tr("Play it alone"), partial(open_sent, shell, sent.game))
        elif isinstance(sent, Match):
            play.start_shared(sent)
        else:
            play.chooser.choose(lambda flow: open_link(flow, play.data.lists, sent, name))
    except Refusal as refusal:
        shell.notices.warn(refusal_text(refusal))


def _invite(shell: Shell, setup: Setup) -> None:
    _show_invitation(shell, shell.play.part(FriendLine).invite(own_name(shell.play.data), setup))


def _play_again(shell: Shell, setup: Setup, friend: KeptFriend) -> None:
    reunion = shell.play.part(FriendLine).play_again(own_name(shell.play.data), setup, friend)
    again = partial(_play_again, shell, setup, friend)
    shell.show(MeetingPage(shell, reunion, partial(show, shell), again))


def _show_invitation(shell: Shell, host: Host) -> None:
    back, again = partial(show, shell), partial(_invite, shell, host.setup)
    shell.show(MeetingPage(shell, host, back, again))
