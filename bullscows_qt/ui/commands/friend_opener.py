"""The commands that begin play with a friend on another computer."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ...game.match import Match
from ...game.players import clean_name
from ...game.remembered import recall, remember
from ...game.setup import Setup
from ...game.way import Feature
from ...game.ways import LIVE_DUEL, LIVE_RACE
from ...progress import Progress
from ...rules import Kind, Reason, Refusal
from ..control.controller import Controller
from ..control.friend_line import FriendLine
from ..control.player_data import PlayerData
from ..control.preferences import Preferences
from ..control.worker import Worker
from ..notices import Notices
from ..pages.page_stack import PageStack
from ..text.language import tr
from ..text.wording import refusal_text
from .sharing import Sharing

if TYPE_CHECKING:
    from ...game.remote.letters import Letter, Sent
    from ...game.remote.meeting import Guest, Meeting
    from ..pages.friends_page import FriendsPage
    from ..pages.meeting_page import MeetingPage


class FriendOpener(QObject):
    """Its pages, and all that they need, are imported when first asked for."""

    def __init__(
        self,
        stack: PageStack,
        *,
        data: PlayerData,
        controller: Controller,
        preferences: Preferences,
        line: FriendLine,
        sharing: Sharing,
        notices: Notices,
        worker: Worker,
    ) -> None:
        super().__init__(stack)
        self._stack = stack
        self._data = data
        self._controller = controller
        self._preferences = preferences
        self._line = line
        self._sharing = sharing
        self._notices = notices
        self._worker = worker
        self._kind = controller.state.rules.kind
        self._page: MeetingPage | None = None
        self._waiting: Meeting | None = None
        """An invitation whose page has been left."""
        self._storing: Guest | None = None
        self.open_settings: Callable[[], None] = lambda: None
        line.meeting_changed.connect(self._follow_meeting)

    def show(self, kind: Kind | None = None, pasted: str = "") -> None:
        from ...network.address import chosen_relay
        from ..pages.friends_page import FriendsPage

        if (meeting := self._line.meeting) and not meeting.failure:
            self._show_meeting(meeting)
            return
        self._kind, now = kind or self._controller.state.rules.kind, self._preferences.now
        has_profile = bool(self._data.profiles.current.name)
        relay = chosen_relay(now.relay)
        page = FriendsPage(self._kind, self._data.own_name, has_profile, relay, now.told_of_relay)
        page.code.setText(pasted)
        page.invite_wanted.connect(lambda: self._invite() if self._has_name(page) else None)
        page.options_wanted.connect(lambda: self._choose_terms(page))
        page.join_wanted.connect(lambda text: self._join(page, text))
        page.challenge_wanted.connect(lambda: self._send_a_code(page))
        view = self._controller.state.view
        page.send_score.setVisible(
            view.over and view.allows(Feature.SHARE) and not view.setup.origin.given
        )
        page.send_score.clicked.connect(lambda: self._send_score(page, view))
        page.relay_wanted.connect(lambda: self.open_settings())
        self._show_terms(page)
        self._stack.show_page(page)

    def open(self, sent: "Sent") -> None:
        """An invitation is only filled in: no link makes the game touch the network by itself."""
        from ...game.remote.by_message import match_of
        from ...game.remote.letters import Invitation

        if isinstance(sent, Invitation):
            self.show(pasted=sent.code)
            return
        try:
            with self._controller.changing() as flow:
                if isinstance(sent, Match):
                    flow.start_shared(sent)
                else:
                    match = match_of(sent, self._data.own_name, tr("Your friend"))
                    self._refuse_own(sent, match)
                    (flow.show_reply if sent.replier else flow.start_challenge)(match)
                self._preferences.remember(kind=flow.game.match.rules.kind)
        except Refusal as refusal:
            self._notices.warn(refusal_text(refusal))
        else:
            self._stack.show_game()

    def _refuse_own(self, letter: "Letter", match: Match) -> None:
        """What the player has just copied is easily pasted back by mistake."""
        name = (letter.replier or letter.sender).name
        if (
            name == self._data.own_name
            and (name or letter.replier)
            and self._data.games.has_met(match)
        ):
            raise Refusal(Reason.OWN_REPLY if letter.replier else Reason.OWN_CHALLENGE)

    def _terms(self) -> Setup:
        now, usual = self._preferences.now, self._data.flow.usual(self._kind).setup
        way = LIVE_RACE if now.invites_to_race else LIVE_DUEL
        return recall(now.ways, way, usual, self._data.lists, str)

    def _show_terms(self, page: "FriendsPage") -> None:
        from ...game.remote.terms import Terms
        from ..text.letter_wording import terms_lines

        lines = terms_lines(Terms.of(self._terms()), tr("You"), tr("Your friend"), hosting=True)
        page.terms.setText("\n".join(lines))

    def _choose_terms(self, page: "FriendsPage") -> None:
        from ..dialogs.invite_dialog import InviteDialog

        def keep(setup: Setup) -> None:
            ways = remember(self._preferences.now.ways, setup)
            self._preferences.remember(ways=ways, invites_to_race=setup.way is LIVE_RACE)
            self._kind = setup.rules.kind
            self._show_terms(page)

        dialog = InviteDialog(page, self._data.lists, self._terms())
        dialog.chosen.connect(keep)
        dialog.open()

    def _keep_name(self, page: "FriendsPage") -> None:
        self._data.keep_own_name(clean_name(page.name.text()))

    def _has_name(self, page: "FriendsPage") -> bool:
        self._keep_name(page)
        if not self._data.own_name:
            page.refuse(tr("Type your name first, so that your friend knows it is you."), page.name)
        return bool(self._data.own_name)

    def _send_a_code(self, page: "FriendsPage") -> None:
        self._keep_name(page)
        self._sharing.challenge(self._data.flow.usual(self._kind).rules)

    def _send_score(self, page: "FriendsPage", match: Match) -> None:
        self._keep_name(page)
        self._sharing.score_to_beat(match)

    def _invite(self) -> None:
        from ...game.remote.meeting import Host

        line = self._line.new_line(hosting=True).invite()
        self._meet(Host(line, self._data.own_name, self._data.lists, self._terms()))

    def _join(self, page: "FriendsPage", text: str) -> None:
        from ...game.remote.letters import Invitation, read_pasted
        from ...game.remote.meeting import Guest

        try:
            sent = read_pasted(text, self._data.lists)
        except Refusal as refusal:
            if refusal.reason is Reason.NOT_AN_ID:
                refusal = Refusal(Reason.NOTHING_TO_OPEN)
            page.refuse(refusal_text(refusal), page.code)
            return
        if not isinstance(sent, Invitation):
            self._keep_name(page)
            self.open(sent)
        elif self._has_name(page):
            line = self._line.new_line(hosting=False).join(sent.code)
            self._meet(Guest(line, self._data.own_name, self._data.lists), sent.code)

    def _meet(self, meeting: "Meeting", typed: str = "") -> None:
        self._preferences.remember(told_of_relay=True)
        self._page = None
        self._line.meet(meeting)
        self._show_meeting(meeting, typed)

    def _show_meeting(self, meeting: "Meeting", typed: str = "") -> None:
        from ..pages.meeting_page import MeetingPage

        def cancel() -> None:
            self._page = None
            self._line.meet(None)
            self.show(self._kind, typed)

        self._waiting = None
        self._page = page = MeetingPage(meeting)
        page.go_back = cancel
        page.accepted.connect(self._accept)
        page.again_wanted.connect(cancel if typed else self._invite)
        page.stopped.connect(lambda: self._leave(page))
        self._notices.hide()
        self._stack.show_page(page)

    def _leave(self, page: "MeetingPage") -> None:
        """A host may do something else while the friend finds their way."""
        if page is not self._page:
            return
        self._page, meeting = None, page.meeting
        if meeting.code and not meeting.failure and not meeting.game:
            self._waiting = meeting
            text = tr("Your invitation {code} is open. The game begins when your friend accepts.")
            self._notices.offer(text.format(code=meeting.code), tr("Show it"), self.show)
        else:
            self._line.meet(None)

    def _accept(self) -> None:
        from ...game.remote.meeting import Guest

        if isinstance(guest := self._line.meeting, Guest) and not guest.failure:
            guest.accept()
            self._line.follow_meeting()

    def _follow_meeting(self) -> None:
        from ...game.remote.meeting import Guest

        page, meeting = self._page, self._line.meeting
        if not page and (waiting := self._waiting) and (waiting.game or waiting.failure):
            self._waiting = None
            if waiting.failure:
                self._notices.warn(refusal_text(waiting.failure))
            else:
                self._notices.hide()
                self._stack.show_game()
        elif page and page.meeting.game:
            self._stack.show_game()
        elif page:
            page.refresh()
            if isinstance(meeting, Guest) and meeting.words and self._storing is not meeting:
                self._storing = meeting
                work, refused = partial(self._store_words, meeting), partial(self._fail, meeting)
                page.run(self._worker, work, lambda _: self._accept(), refused)

    def _store_words(self, guest: "Guest", progress: Progress) -> None:
        from ...game.new_list import check_sent_list, ready_to_store
        from ...storage.word_lists import add_sent_list

        assert guest.offer and guest.words
        terms = guest.offer.terms
        check_sent_list(guest.words, terms.list_version, terms.repeats)
        new = ready_to_store(guest.words, progress, terms.repeats)
        with self._data.store.exclusive() as connection:
            add_sent_list(connection, terms.list_name, new, terms.repeats)

    def _fail(self, meeting: "Meeting", refusal: Refusal) -> None:
        meeting.fail(refusal)
        self._follow_meeting()
