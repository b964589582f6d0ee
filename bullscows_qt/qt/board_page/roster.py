"""The roster shows the players of a party or a race, their tally, and whose turn it is."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from bullscows_qt.game.match import Match
from bullscows_qt.game.people import Avatar
from bullscows_qt.game.series import keeps_tally, tally
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import player_name

from ..kit.avatars import face_of, paint_avatar
from ..kit.painting import square
from ..kit.theme import px
from ..kit.widgets import Label

_MOST_ACROSS = 4


class Chip(Label):
    """It shows a name, its wins and any face. Short of room, the name is cut short."""

    def __init__(self) -> None:
        super().__init__(wrap=False, bold=True)
        self._person = 0
        self._name = self._figure = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @property
    def avatar(self) -> Avatar | None:
        return face_of(self._person)

    def show_player(self, match: Match, index: int, turn: bool) -> None:
        self._person = match.players[index].person
        sign = "▸ " if turn else ""
        self._name = sign + player_name(match.setup.players[index])
        self._figure = f" · {tally(match)[index]}" if keeps_tally(match) else ""
        self.setAccessibleName(sign + _describe(match, index))
        self.say("", "turn" if turn else "seat")
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()  # A guest may have become a player while a page covered the board.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if face := self.avatar:
            side = self._face_size()
            with QPainter(self) as painter:
                centre = QPointF(px(3) + side / 2, self.height() / 2)
                paint_avatar(painter, square(centre, side), face)

    def _face_size(self) -> int:
        return self.fontMetrics().height() + px(7) if self.avatar else 0

    def _fit(self) -> None:
        metrics, face = self.fontMetrics(), self._face_size()
        self.setIndent(face)
        across = Qt.AlignmentFlag.AlignLeft if face else Qt.AlignmentFlag.AlignHCenter
        self.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)
        room = self.width() - px(14) - face - metrics.horizontalAdvance(self._figure)
        self.setText(
            metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, room) + self._figure
        )


class Roster(QWidget):
    """It has a chip for each player."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._chips: list[Chip] = []

    def show_match(self, match: Match, wanted: bool) -> None:
        count = len(match.players) if wanted else 0
        self.setVisible(count > 1)
        if count > 1 and count != len(self._chips):
            self._build(count)
        for player, chip in enumerate(self._chips if count > 1 else ()):
            chip.show_player(match, player, turn=player == match.actor)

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
    parts = [player_name(match.players[index])]
    if len(match.boards) == 1 and match.board.host == index:
        parts.append(tr("host"))
    if keeps_tally(match):
        parts.append(tr_n("{n} win", "{n} wins", tally(match)[index]).replace(" ", "\u00a0"))
    return " · ".join(parts)
