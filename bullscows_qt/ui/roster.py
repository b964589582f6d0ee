"""The players, their tally, and whose turn it is."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ..game.match import Match
from ..game.series import tally
from ..game.setup import Mode
from .language import tr
from .match_wording import level_name, player_name
from .widgets import Label

_MOST_ACROSS = 5


class Roster(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._chips: list[Label] = []

    def show_match(self, match: Match) -> None:
        count = len(match.setup.players)
        self.setVisible(count > 1)
        if count > 1 and count != len(self._chips):
            self._build(count)
        hiding = None if match.unhidden is None else match.boards[match.unhidden].host
        acting = match.seat.player if match.unhidden is None else hiding
        for player, chip in enumerate(self._chips if count > 1 else ()):
            turn = player == acting and not match.over
            chip.say(("▸ " if turn else "") + _describe(match, player), "turn" if turn else "seat")

    def _build(self, count: int) -> None:
        for chip in self._chips:
            chip.hide()
            self._grid.removeWidget(chip)
            chip.deleteLater()
        self._chips = [Label() for _ in range(count)]
        across = count if count <= _MOST_ACROSS else (count + 1) // 2
        for player, chip in enumerate(self._chips):
            chip.setAlignment(Qt.AlignmentFlag.AlignCenter)
            chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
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
