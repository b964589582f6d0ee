"""Until the game begins, this page shows the code to pass on, the wait and the terms to accept."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from bullscows_qt.game.ways import CHALLENGE
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.celebration import Animals
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import Button, Card, Label, ThinBar, column, holder, row, scrolling
from bullscows_qt.qt.lobby.play_page import PlayPage
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Reason
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import speaks_english, tr, tr_n
from bullscows_qt.text.wording import isolated, refusal_text

from ..friend_line import FriendLine
from ..link_wording import invitation_text, terms_text
from ..meeting import Host, Joiner, Meeting
from ..network.events import State
from ..network.invitations import in_digits
from ..reunion import Reunion
from ..terms import Terms
from .relay_card import change_relay_button

_RELAY_TROUBLES = {
    *(Reason.NO_RELAY, Reason.OFFLINE, Reason.RELAY_NOT_FOUND, Reason.RELAY_BLOCKED),
    *(Reason.RELAY_NOT_TRUSTED, Reason.PROXY_FAILS, Reason.RELAY_REFUSES, Reason.BAD_RELAY),
}


class MeetingPage(Page):
    """Cancel and Back end the meeting. An invitation stays open behind any other page."""

    def __init__(
        self, shell: Shell, meeting: Meeting, back: Callable[[], None], again: Callable[[], None]
    ) -> None:
        """`back` reopens the page before, and `again` tries once more after a failure."""
        hosting = isinstance(meeting, Host)
        title = tr("Invite a friend") if hosting else tr("Join a friend")
        super().__init__(tr("Play again") if meeting.friend else title, "play", True)
        self.meeting, self._again = meeting, again
        self._shell, self._line = shell, shell.play.part(FriendLine)
        self.go_back = partial(self._cancel, back)
        shell.play.preferences.remember(told_of_relay=True)
        shell.notices.hide()
        follow(self, self._line.meeting_changed, self.refresh)
        self._has_connected = bool(meeting.key)
        self._act: Callable[[], None] = self.left.emit
        self.heading = Label(scale=1.4, bold=True, centred=True, focusable=True)
        self.code = Label(scale=2.3, bold=True, centred=True, focusable=True, tone="good")
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.code.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.terms = Label(centred=True, scale=1.1, focusable=True)
        self.status = Label(tone="muted", centred=True, focusable=True)
        self.welcome = Label(tone="muted", scale=0.9, centred=True)
        self._bar = ThinBar(tr("Word list"))
        self.main = Button("", lambda: self._act(), "primary")
        self.cancel = Button(tr("Cancel"), self.left.emit)
        self._labels = (self.heading, self.code, self.terms, self.status)
        buttons = row(1, self.cancel, self.main, 1)
        room = Button(tr("Open a room"), shell.commands["room"].trigger, "link")
        by_message = Button(tr("Play by message"), self._play_by_message, "link")
        self.other_ways = holder(row(1, room, by_message, change_relay_button(shell), 1))
        middle = (*self._labels, self._bar, buttons, self.other_ways)
        card = Card(1, (Animals(), 3), *middle, 1, self.welcome, spacing=12)
        self.body.addWidget(scrolling(column(card)), 1)
        self.first = self.back
        self.refresh()
        if not self.main.isHidden():
            self.first = self.main

    def stop(self) -> None:
        """A host may do something else while the friend finds their way."""
        super().stop()
        meeting, page = self._line.meeting, self._shell.pages.page
        if meeting is not self.meeting or isinstance(page, MeetingPage):
            return
        if meeting.code and not meeting.failure:
            OpenInvitation(self._shell, meeting)
        else:
            self._line.meet(None)

    def refresh(self) -> None:
        if self._stopped:
            return
        # A reunion gives way to an ordinary meeting, on a new line.
        if self.meeting.friend and (latest := self._line.meeting) and latest is not self.meeting:
            self.meeting, self._has_connected = latest, False
        meeting, before = self.meeting, self._texts()
        for label in self._labels:
            label.clear()
        self.main.setText("")
        self._bar.hide()
        no_relay = meeting.failure is not None and meeting.failure.reason in _RELAY_TROUBLES
        self.other_ways.setVisible(no_relay or meeting.state is State.NO_RELAY)
        if meeting.failure:
            self.heading.setText(tr("That did not work"))
            self.terms.setText(refusal_text(meeting.failure))
            again = tr("Invite again") if isinstance(meeting, Host) else tr("Try another code")
            self._offer(tr("Try again") if no_relay or meeting.friend else again, self._again)
            if no_relay:
                self.status.setText(
                    tr("A room on the same Wi-Fi and play by message need no relay.")
                )
        elif isinstance(meeting, Reunion):
            self._show_reunion(meeting)
        elif isinstance(meeting, Host):
            self._show_host(meeting)
        elif isinstance(meeting, Joiner):
            self._show_guest(meeting)
        # The key comes just before the first connection, so it alone is no sign of a break.
        self._has_connected |= meeting.state is State.CONNECTED
        if self._has_connected and meeting.state is not State.CONNECTED and not meeting.failure:
            self.status.setText(tr("The connection broke. Waiting for your friend to come back…"))
        said = tr("The relay says: {text}").format(text=isolated(meeting.welcome))
        self.welcome.setText(said if meeting.welcome else "")
        for label in (self.code, self.terms, self.status, self.welcome):
            label.setVisible(bool(label.text()))
        self.cancel.setVisible(not meeting.failure)
        if self.main.isHidden() and self.main.text():
            self.main.show()
            self.main.setFocus()
        elif not self.main.text():
            self.back.setFocus()
            self.main.hide()
        news = [text for text in self._texts() if text not in before]
        if self.isVisible() and news:
            announce(self, as_sentences(*news))

    def _cancel(self, back: Callable[[], None]) -> None:
        self._line.meet(None)
        back()

    def _show_reunion(self, reunion: Reunion) -> None:
        friend = reunion.friend and self._shell.play.data.people.find(reunion.friend.person)
        name = isolated(friend.name) if friend else tr("Your friend")
        self.heading.setText(tr("Waiting for {name}").format(name=name))
        self.terms.setText(terms_text(Terms.of(reunion.setup), host=tr("You"), guest=name))
        how = tr(
            "Ask them to tap your face under “A friend far away”, and choose Play. If they do not "
            "see it, invite them."
        )
        no_relay = tr("The relay does not answer. Trying again; nothing is lost.")
        self.status.setText(no_relay if reunion.state is State.NO_RELAY else how)

    def _play_by_message(self) -> None:
        self._shell.show(PlayPage(self._shell, CHALLENGE))

    def _show_host(self, host: Host) -> None:
        self.terms.setText(terms_text(host.terms, host=tr("You"), guest=tr("Your friend")))
        if host.key:
            self.heading.setText(tr("Your friend is here"))
            self.status.setText(tr("Waiting for them to accept…"))
        elif host.code:
            self.heading.setText(tr("Tell your friend this code"))
            self.code.setText(_to_read_aloud(host.code))
            self.status.setText(tr("Waiting for them to join. The code works once."))
            if host.state is State.NO_RELAY:
                self.status.setText(tr("The relay does not answer. Trying again; nothing is lost."))
            self._offer(tr("Copy the invitation"), self._copy)
        else:
            self.heading.setText(tr("Getting a code…"))

    def _show_guest(self, guest: Joiner) -> None:
        if not guest.proposal:
            self.heading.setText(tr("Looking for your friend…"))
            return
        friend, terms = guest.proposal.name, guest.proposal.terms
        self.heading.setText(tr("{name} invites you to play").format(name=isolated(friend)))
        self.terms.setText(terms_text(terms, host=friend, guest=tr("You")))
        if guest.fetched is not None:
            self.status.setText(tr("Fetching the word list…"))
            self._bar.show_share(guest.fetched)
            self._bar.show()
            return
        if guest.needs_list:
            text = tr_n(
                "You do not have this word list. If you accept, its {n} word will be sent to you "
                "and kept.",
                "You do not have this word list. If you accept, its {n} words will be sent to you "
                "and kept.",
                terms.list_words,
            )
            self.status.setText(text)
        self._offer(tr("Accept"), self._line.accept)

    def _offer(self, text: str, act: Callable[[], None]) -> None:
        self.main.setText(text)
        self._act = act

    def _texts(self) -> list[str]:
        return [label.text() for label in self._labels if label.text()]

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(invitation_text(self.meeting.name, self.code.text()))
        self.status.setText(tr("Copied. Paste it to your friend."))
        announce(self, self.status.text())


class OpenInvitation(QObject):
    """While no page shows an invitation, a notice tells of it, and of how it ends."""

    def __init__(self, shell: Shell, meeting: Meeting) -> None:
        super().__init__(shell.window)
        self._shell, self._meeting, self._line = shell, meeting, shell.play.part(FriendLine)
        text = tr("Your invitation {code} is open. The game begins when your friend accepts.")
        show = shell.commands["friends"].trigger
        shell.notices.offer(text.format(code=_to_read_aloud(meeting.code)), tr("Show it"), show)
        follow(self, self._line.meeting_changed, self._follow)
        follow(self, self._line.game_begun, self._follow)

    def _follow(self) -> None:
        if self._meeting.game:
            self._shell.notices.hide()
        on_show = isinstance(self._shell.pages.page, MeetingPage)
        if on_show or self._line.meeting is not self._meeting:
            self.deleteLater()
        elif self._meeting.failure:
            self._shell.notices.warn(refusal_text(self._meeting.failure))
            self._line.meet(None)


def _to_read_aloud(code: str) -> str:
    return code if speaks_english() else in_digits(code)
