"""The commands that put a game ID or a result on the clipboard."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ...game.flow import Flow
from ...game.ids import game_id
from ...game.match import Match
from ...storage.word_lists import StoredLists
from ..notices import Notices
from ..text.language import tr


class Sharing:
    """Each command is about the game on the board, unless it is given another match."""

    def __init__(self, window: QWidget, flow: Flow, lists: StoredLists, notices: Notices) -> None:
        self._window = window
        self._flow = flow
        self._lists = lists
        self._notices = notices

    def copy_id(self, match: Match | None = None) -> None:
        match = match or self._flow.game.match
        text = game_id(match)
        self._copy(match, text, tr("Copied {id}. Send it to a friend.").format(id=text))

    def copy_result(self, match: Match | None = None) -> None:
        from ..text.sharing import share_text

        match = match or self._flow.game.match
        self._copy(match, share_text(match), tr("Copied your result, with no spoilers."))

    def challenge(self) -> None:
        from ..dialogs.id_dialogs import ChallengeDialog

        dialog = ChallengeDialog(self._window, self._lists, self._flow.game.match.rules)
        dialog.chosen.connect(lambda match: self.copy_id(match))
        dialog.open()

    def _copy(self, match: Match, text: str, notice: str) -> None:
        self._flow.share(match)
        QGuiApplication.clipboard().setText(text)
        self._notices.tell(notice)
