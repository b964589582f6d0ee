"""The commands that begin play with a friend on another computer."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from bullscows_qt.game.match import Match
from bullscows_qt.game.players import clean_name
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.way import Extra
from bullscows_qt.game.ways import LIVE_DUEL, LIVE_RACE
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.qt.notices import Notices
from bullscows_qt.qt.pages.page_stack import PageStack
from bullscows_qt.rules import Kind, Reason, Refusal
from bullscows_qt.storage.profiles import OwnName
from bullscows_qt.storage.remembered import recall, remember
from bullscows_qt.storage.saved_games import SavedGames
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import refusal_text

from ..friend_line import FriendLine
from .sharing import Sharing

if TYPE_CHECKING:
    from ..links import Link, Sent
    from ..meeting import Meeting
    from .friends_page import FriendsPage
    from .meeting_page import MeetingPage


class FriendOpener(QObject):
    """Opens the friend's pages, and shows the meeting that the `FriendLine` holds.

    The pages, and all that they need, are imported when first asked for.
    """

    meeting_begun = Signal()

    def __init__(
        self,
        stack: PageStack,
        *,
        usual: Callable[[Kind], Match],
        lists: StoredLists,
        games: SavedGames,
        own_name: OwnName,
        controller: Controller,
        preferences: Preferences,
        line: FriendLine,
        sharing: Sharing,
        notices: Notices,
    ) -> None:
        """`usual` makes the solo game that a kind has by default."""
        super().__init__(stack)
        self._stack = stack
        self._usual = usual
        self._lists = lists
        self._games = games
        self._own_name = own_name
        self._controller = controller
        self._preferences = preferences
        self._line = line
        self._sharing = sharing
        self._notices = notices
        self._kind = controller.state.rules.kind
        self._page: MeetingPage | None = None
        self._typed_code = ""
        """What the player last joined with, to be corrected if that fails. Empty for a host."""
        self.open_settings: Callable[[], None] = lambda: None
        line.meeting_changed.connect(self._follow_meeting)
        line.game_begun.connect(self._show_game)

    def show(self, kind: Kind | None = None, pasted: str = "") -> None:
        from ..network.address import chosen_relay
        from .friends_page import FriendsPage

        if (meeting := self._line.meeting) and not meeting.failure:
            self._show_meeting(meeting)
            return
        self._kind, now = kind or self._controller.state.rules.kind, self._preferences.now
        name, relay = self._own_name, chosen_relay(self._preferences.computer.now.relay)
        page = FriendsPage(self._kind, name.text, name.is_the_profiles, relay, now.told_of_relay)
        page.code.setText(pasted)
        page.invite_wanted.connect(lambda: self._invite() if self._has_name(page) else None)
        page.options_wanted.connect(lambda: self._choose_terms(page))
        page.join_wanted.connect(lambda text: self._join(page, text))
        page.challenge_wanted.connect(lambda: self._send_a_code(page))
        view = self._controller.state.view
        page.send_score.setVisible(
            view.over and view.allows(Extra.SHARE) and not view.setup.origin.given
        )
        page.send_score.clicked.connect(lambda: self._send_score(page, view))
        page.relay_wanted.connect(lambda: self.open_settings())
        self._show_terms(page)
        self._stack.show_page(page)

    def open(self, sent: "Sent") -> None:
        """An invitation is only filled in: no link makes the game touch the network by itself."""
        from ..by_message import match_of
        from ..links import Invitation

        if isinstance(sent, Invitation):
            self.show(pasted=sent.code)
            return
        try:
            with self._controller.changing() as flow:
                if isinstance(sent, Match):
                    flow.start_shared(sent)
                else:
                    match = match_of(sent, self._own_name.text, tr("Your friend"))
                    self._refuse_own(sent, match)
                    (flow.show_reply if sent.replier else flow.start_challenge)(match)
                self._preferences.remember(kind=flow.game.match.rules.kind)
        except Refusal as refusal:
            self._notices.warn(refusal_text(refusal))
        else:
            self._stack.show_game()

    def _refuse_own(self, link: "Link", match: Match) -> None:
        """What the player has just copied is easily pasted back by mistake."""
        name = (link.replier or link.sender).name
        if name == self._own_name.text and (name or link.replier) and self._games.has_met(match):
            raise Refusal(Reason.OWN_REPLY if link.replier else Reason.OWN_CHALLENGE)

    def _terms(self) -> Setup:
        now, usual = self._preferences.now, self._usual(self._kind).setup
        way = LIVE_RACE if now.invites_to_race else LIVE_DUEL
        return recall(now.ways, way, usual, self._lists, str)

    def _show_terms(self, page: "FriendsPage") -> None:
        from ..link_wording import terms_lines
        from ..terms import Terms

        lines = terms_lines(Terms.of(self._terms()), tr("You"), tr("Your friend"), hosting=True)
        page.terms.setText("\n".join(lines))

    def _choose_terms(self, page: "FriendsPage") -> None:
        from .invite_dialog import InviteDialog

        def keep(setup: Setup) -> None:
            ways = remember(self._preferences.now.ways, setup)
            self._preferences.remember(ways=ways, invites_to_race=setup.way is LIVE_RACE)
            self._kind = setup.rules.kind
            self._show_terms(page)

        dialog = InviteDialog(page, self._lists, self._terms())
        dialog.chosen.connect(keep)
        dialog.open()

    def _keep_name(self, page: "FriendsPage") -> None:
        self._own_name.keep(clean_name(page.name.text()))

    def _has_name(self, page: "FriendsPage") -> bool:
        self._keep_name(page)
        if not self._own_name.text:
            page.refuse(tr("Type your name first, so that your friend knows it is you."), page.name)
        return bool(self._own_name.text)

    def _send_a_code(self, page: "FriendsPage") -> None:
        self._keep_name(page)
        self._sharing.challenge(self._usual(self._kind).rules)

    def _send_score(self, page: "FriendsPage", match: Match) -> None:
        self._keep_name(page)
        self._sharing.score_to_beat(match)

    def _invite(self) -> None:
        from ..meeting import Host

        line = self._line.new_line(hosting=True).invite()
        self._meet(Host(line, self._own_name.text, self._lists, self._terms()))

    def _join(self, page: "FriendsPage", text: str) -> None:
        from ..links import Invitation, read_pasted
        from ..meeting import Guest

        try:
            sent = read_pasted(text, self._lists)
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
            self._meet(Guest(line, self._own_name.text, self._lists), sent.code)

    def _meet(self, meeting: "Meeting", typed_code: str = "") -> None:
        self._preferences.remember(told_of_relay=True)
        self._page, self._typed_code = None, typed_code
        self.meeting_begun.emit()
        self._line.meet(meeting)
        self._show_meeting(meeting)

    def _show_meeting(self, meeting: "Meeting") -> None:
        from .meeting_page import MeetingPage

        def cancel() -> None:
            self._page = None
            self._line.meet(None)
            self.show(self._kind, self._typed_code)

        self._page = page = MeetingPage(meeting)
        page.go_back = cancel
        page.accepted.connect(self._line.accept)
        page.again_wanted.connect(cancel if self._typed_code else self._invite)
        page.stopped.connect(lambda: self._leave(page))
        self._notices.hide()
        self._stack.show_page(page)

    def _leave(self, page: "MeetingPage") -> None:
        """A host may do something else while the friend finds their way."""
        if page is not self._page:
            return
        self._page, meeting = None, self._line.meeting
        if meeting and meeting.code and not meeting.failure:
            text = tr("Your invitation {code} is open. The game begins when your friend accepts.")
            self._notices.offer(text.format(code=meeting.code), tr("Show it"), self.show)
        else:
            self._line.meet(None)

    def _follow_meeting(self) -> None:
        if self._page:
            self._page.refresh()
        elif (meeting := self._line.meeting) and meeting.failure:
            self._notices.warn(refusal_text(meeting.failure))
            self._line.meet(None)

    def _show_game(self) -> None:
        if not self._page:
            self._notices.hide()  # It says that the invitation is open.
        self._stack.show_game()
