"""The players, their tally, and whose turn it is."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ..game.match import Match
from ..game.series import tally
from ..game.setup import Mode
from .language import tr
from .match_wording import level_name, player_name
from .widgets import Label

_MOST_ACROSS = 5


class Chip(Label):
    """One line, shortened in the middle so that both the name and the tally show."""

    def __init__(self) -> None:
        super().__init__(wrap=False, bold=True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_player(self, text: str, turn: bool) -> None:
        self.setAccessibleName(("▸ " if turn else "") + text)
        self.say("", "turn" if turn else "seat")
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        mode, room = Qt.TextElideMode.ElideMiddle, self.width() - 20
        self.setText(self.fontMetrics().elidedText(self.accessibleName(), mode, room))


class Roster(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._chips: list[Chip] = []

    def show_match(self, match: Match) -> None:
        count = len(match.setup.players)
        self.setVisible(count > 1)
        if count > 1 and count != len(self._chips):
            self._build(count)
        hiding = None if match.unhidden is None else match.boards[match.unhidden].host
        acting = match.seat.player if match.unhidden is None else hiding
        for player, chip in enumerate(self._chips if count > 1 else ()):
            turn = player == acting and not match.over
            chip.show_player(_describe(match, player), turn)

    def _build(self, count: int) -> None:
        for chip in self._chips:
            chip.hide()
            self._grid.removeWidget(chip)
            chip.deleteLater()
        self._chips = [Chip() for _ in range(count)]
        across = count if count <= _MOST_ACROSS else (count + 1) // 2
        for player, chip in enumerate(self._chips):
            self._grid.addWidget(chip, *divmod(player, across))


def _describe(match: Match, index: int) -> str:
    player = match.setup.players[index]
    parts = [player_name(player)]
    if player.level:
        parts.append(level_name(player.level))
    if player.members:
        parts.append(", ".join(player.members))
    if match.mode is Mode.PARTY and match.board.host == index:
        parts.append(tr("host"))
    if match.mode is Mode.PARTY or match.setup.best_of > 1:
        parts.append(tr("%n win(s)", None, tally(match)[index]).replace(" ", "\u00a0"))
    return " · ".join(parts)
