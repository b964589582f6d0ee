"""The players, their tally, and whose turn it is."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ...game.match import Match
from ...game.series import keeps_tally, tally
from ..kit.widgets import Label
from ..text.language import tr
from ..text.match_wording import level_name, player_name

_MOST_ACROSS = 5


class Chip(Label):
    """One line. Short of room, it keeps the start of the name and the tally's figure."""

    def __init__(self) -> None:
        super().__init__(wrap=False, bold=True)
        self._name = self._figure = ""
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_player(self, match: Match, index: int, turn: bool) -> None:
        sign = "▸ " if turn else ""
        self._name = sign + player_name(match.setup.players[index])
        self._figure = f" · {tally(match)[index]}" if keeps_tally(match) else ""
        self.setAccessibleName(sign + _describe(match, index))
        # A team's members must all be listed, and a duel has the height for that.
        self.setWordWrap(bool(match.setup.players[index].members))
        self.say("", "turn" if turn else "seat")
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if self.wordWrap():
            self.setText(self.accessibleName())
            return
        metrics, room, text = self.fontMetrics(), self.width() - 20, self.accessibleName()
        if metrics.horizontalAdvance(text) > room:
            room -= metrics.horizontalAdvance(self._figure)
            text = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, room) + self._figure
        self.setText(text)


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
        hiding = None if match.board_to_hide is None else match.boards[match.board_to_hide].host
        acting = match.seat.player if match.board_to_hide is None else hiding
        for player, chip in enumerate(self._chips if count > 1 else ()):
            turn = player == acting and not match.over
            chip.show_player(match, player, turn)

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
    if len(match.boards) == 1 and match.board.host == index:
        parts.append(tr("host"))
    if keeps_tally(match):
        parts.append(tr("%n win(s)", None, tally(match)[index]).replace(" ", "\u00a0"))
    return " · ".join(parts)
