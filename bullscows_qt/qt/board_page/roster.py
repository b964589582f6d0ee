"""The roster shows the players of a party or a race, their wins, and whose turn it is."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from bullscows_qt.game.match import Match
from bullscows_qt.game.series import tally
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import player_name, wins_text

from ..kit.painting import CENTRE, LEFT, elided, paint_box, paint_text, square
from ..kit.theme import line_height, px, scaled_font, theme
from ..kit.widgets import row, set_plain_tip
from .badges import INK, Badge, badges, paint_badge


class Chip(QLabel):
    """It shows a face, a name and wins. Where it is narrow, the name has a line to itself."""

    def __init__(self) -> None:
        super().__init__()
        self.badge = Badge()
        self._name, self._wins, self._marked = "", 0, False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_player(self, match: Match, index: int, badge: Badge, marked: bool) -> None:
        self.badge, self._marked = badge, marked
        self._name, self._wins = player_name(match.players[index]), tally(match)[index]
        hosts = len(match.boards) == 1 and match.board.host == index
        parts = self._name, tr("host") * hosts, wins_text(self._wins)
        self.setAccessibleName(" · ".join(filter(None, parts)))
        set_plain_tip(self, self.accessibleName())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, line_height() + px(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box, font = theme(), QRectF(self.rect()), scaled_font(bold=True)
        ink, height = INK if self._marked else colours.text, box.height()
        figure = scaled_font(1.25, bold=True)
        wins = QFontMetrics(figure).horizontalAdvance(str(self._wins)) + px(4)
        if box.width() >= height + wins + line_height() * 5.5:
            face = square(QPointF(height / 2 + px(2), height / 2), height - px(10))
            count = QRectF(box.right() - wins - px(10), 0, wins, height)
            name, align = QRectF(QPointF(height + px(2), 0), count.bottomLeft()), LEFT
        else:
            font = scaled_font(0.85, bold=self._marked)
            top = height - QFontMetrics(font).height() - px(3)
            face = square(QPointF((box.width() - wins) / 2, top / 2 + px(2)), top - px(4))
            count = QRectF(face.right() + px(2), px(1), wins, top + px(2))
            name, align = QRectF(px(2), top, box.width() - px(4), height - top - px(3)), CENTRE
            figure = scaled_font(0.95, bold=True)
        with QPainter(self) as painter:
            if self._marked:  # The dark rim says it without colour.
                paint_box(painter, box, px(12), self.badge.colour, colours.text, px(2))
            else:
                paint_box(painter, box, px(12), colours.card, colours.line)
            paint_badge(painter, face, self.badge)
            shown = elided(self._name, font, name.width(), in_the_middle=True)
            paint_text(painter, name, shown, ink, align, font)
            paint_text(painter, count, str(self._wins), ink, CENTRE, figure)


class Roster(QWidget):
    """It has a chip for each player. At an ending, the winners' are marked."""

    def __init__(self) -> None:
        super().__init__()
        self._row = row(spacing=4)
        self.setLayout(self._row)
        self.chips: list[Chip] = []

    def show_match(self, match: Match, to_play: int | None) -> None:
        while len(self.chips) < len(match.players):
            self.chips.append(Chip())
            self._row.addWidget(self.chips[-1])
        for player, chip in enumerate(self.chips):
            chip.setVisible(player < len(match.players))
        for player, badge in enumerate(badges(match)):
            marked = player == to_play or player in match.winners
            self.chips[player].show_player(match, player, badge, marked)
