"""The commands that put a game ID, a result, a challenge or a reply on the clipboard."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.match import Match
from bullscows_qt.play.flow import Flow
from bullscows_qt.qt.notices import Notices
from bullscows_qt.qt.worker import Worker
from bullscows_qt.rules import Rules
from bullscows_qt.storage.profiles import OwnName
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from ..links import Link
    from .link_dialogs import LinkDialog


class Sharing:
    """Each command is about the game on the board, unless it is given another match."""

    def __init__(
        self,
        window: QWidget,
        *,
        flow: Flow,
        lists: StoredLists,
        store: Store,
        own_name: OwnName,
        notices: Notices,
        worker: Worker,
    ) -> None:
        self._window = window
        self._flow = flow
        self._lists = lists
        self._store = store
        self._own_name = own_name
        self._notices = notices
        self._worker = worker

    def copy_id(self, match: Match | None = None) -> None:
        match = match or self._flow.game.match
        text = game_id(match)
        self._copy(match, text, tr("Copied {id}. Send it to a friend.").format(id=text))

    def copy_result(self, match: Match | None = None) -> None:
        from ..result_wording import share_text

        match = match or self._flow.game.match
        self._copy(match, share_text(match), tr("Copied your result, with no spoilers."))

    def offer_result(self, match: Match | None = None) -> None:
        from .share_dialog import ShareDialog

        match = match or self._flow.game.match
        if match.awaits_reply:
            self.reply(match)
            return
        self._flow.share(match)  # The picture has the ID on it.
        dialog = ShareDialog(self._window, match, self._store, self._worker)
        dialog.text_wanted.connect(lambda: self.copy_result(match))
        dialog.challenge_wanted.connect(lambda: self.score_to_beat(match))
        dialog.open()

    def challenge(self, rules: Rules | None = None) -> None:
        from .link_dialogs import ChallengeDialog

        rules = rules or self._flow.game.match.rules
        self._write(ChallengeDialog(self._window, self._own_name.text, self._lists, rules))

    def reply(self, match: Match | None = None) -> None:
        from .link_dialogs import ReplyDialog

        self._write(ReplyDialog(self._window, self._own_name.text, match or self._flow.game.match))

    def score_to_beat(self, match: Match) -> None:
        from .link_dialogs import ScoreToBeatDialog

        self._write(ScoreToBeatDialog(self._window, self._own_name.text, match))

    def _write(self, dialog: "LinkDialog") -> None:
        dialog.written.connect(lambda link: self._copy_link(link))
        dialog.open()

    def _copy_link(self, link: "Link") -> None:
        from ..by_message import match_of
        from ..link_wording import link_text

        self._own_name.keep((link.replier or link.sender).name)
        if link.replier:  # So that it counts for nothing if it is pasted back here.
            self._flow.share(match_of(link, "", tr("Your friend")))
        if link.in_return:
            self._flow.share(open_id(link.in_return, self._lists))
        self._copy(link.game, link_text(link), tr("Copied. Paste it to your friend."))

    def _copy(self, match: Match, text: str, notice: str) -> None:
        self._flow.share(match)
        QGuiApplication.clipboard().setText(text)
        self._notices.tell(notice)
