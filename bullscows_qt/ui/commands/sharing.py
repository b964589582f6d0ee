"""The commands that put a game ID or a result on the clipboard."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ...game.flow import Flow
from ...game.ids import game_id
from ...game.match import Match
from ...storage.store import Store
from ...storage.word_lists import StoredLists
from ..control.worker import Worker
from ..notices import Notices
from ..text.language import tr


class Sharing:
    """Each command is about the game on the board, unless it is given another match."""

    def __init__(
        self,
        window: QWidget,
        flow: Flow,
        lists: StoredLists,
        notices: Notices,
        store: Store,
        worker: Worker,
    ) -> None:
        self._window = window
        self._flow = flow
        self._lists = lists
        self._notices = notices
        self._store = store
        self._worker = worker

    def copy_id(self, match: Match | None = None) -> None:
        match = match or self._flow.game.match
        text = game_id(match)
        self._copy(match, text, tr("Copied {id}. Send it to a friend.").format(id=text))

    def copy_result(self, match: Match | None = None) -> None:
        from ..text.sharing import share_text

        match = match or self._flow.game.match
        self._copy(match, share_text(match), tr("Copied your result, with no spoilers."))

    def offer_result(self, match: Match | None = None) -> None:
        from ..dialogs.share_dialog import ShareDialog

        match = match or self._flow.game.match
        self._flow.share(match)  # The picture has the ID on it.
        dialog = ShareDialog(self._window, match, self._store, self._worker)
        dialog.text_wanted.connect(lambda: self.copy_result(match))
        dialog.open()

    def challenge(self) -> None:
        from ..dialogs.id_dialogs import ChallengeDialog

        dialog = ChallengeDialog(self._window, self._lists, self._flow.game.match.rules)
        dialog.chosen.connect(lambda match: self.copy_id(match))
        dialog.open()

    def _copy(self, match: Match, text: str, notice: str) -> None:
        self._flow.share(match)
        QGuiApplication.clipboard().setText(text)
        self._notices.tell(notice)
