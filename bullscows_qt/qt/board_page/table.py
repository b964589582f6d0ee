"""The table lays out one board or two, with the foot and the side panel."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from bullscows_qt.game.match import Match
from bullscows_qt.game.reactions import moment_in, rival_in
from bullscows_qt.game.series import champions
from bullscows_qt.game.way import Cast
from bullscows_qt.play.grading.judge import shows_judgement
from bullscows_qt.play.state import PlayState
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.match_wording import player_name, turn_text
from bullscows_qt.text.rival_wording import last_score_text, remark

from ..board.board_view import BoardView
from ..kit.theme import line_height, px
from ..kit.widgets import GAP, column, pad, restyle, row
from ..shell import Shell
from .badges import badges
from .foot import Foot
from .player_card import PlayerCard
from .roster import Roster
from .side_panel import SidePanel
from .turn_signs import HandoverCard, RimmedCard

_THREE_COLUMNS = 68
"""At this width, in lines of text, the side panel fits beside two boards."""
_THREE_COLUMNS_AT_THE_END = 56


class Table(QWidget):
    """In a duel with no room for three columns, the side panel takes the waiting player's.

    So the board in play, the keys and the buttons stay where they are when a hint appears.
    """

    def __init__(
        self, shell: Shell, foot: Foot, side: SidePanel, connect: Callable[[BoardView], None]
    ) -> None:
        super().__init__()
        self._play = shell.play
        self._foot = foot
        self._side = side
        self._connect = connect
        self.cards: list[PlayerCard] = []
        self.roster, self.handover = Roster(), HandoverCard()
        self._state = shell.play.state
        self._asides: dict[int, str] = {}
        self._columns = [column(spacing=10), column(spacing=10)]
        self._boards = row((self._columns[0], 1), self._columns[1], spacing=0)
        self._main = RimmedCard((self._boards, 1), foot)
        self._columns[0].addWidget(self.handover, 3)
        self._whole = row((self._main, 16), (side, 9), spacing=GAP)
        self._side_is_in = self._whole
        self.setLayout(column(self.roster, (self._whole, 1), spacing=8))
        side.rearranged.connect(self.rescale)
        shell.play.count.changed.connect(self.rescale)
        shell.said_aside.connect(self._take_aside)

    def show_state(self, state: PlayState) -> None:
        self._state, shown = state, state.boards_on_show
        in_duel = len(shown) > 1
        while len(self.cards) < len(shown):
            card = PlayerCard()
            self._columns[len(self.cards)].insertWidget(0, card, 3)
            self._connect(card.board)
            card.board.view.laid_out.connect(self._match_scores)
            self.cards.append(card)
        for index, card in zip(shown, self.cards, strict=False):
            card.show_player(state, index, in_duel, self._play.occasion_of(state.view))
        for card, other in zip(self.cards, reversed(self.cards), strict=True):
            card.board.beside = other.board if in_duel else None
        self._show_turn(state)
        restyle(self._main, "look", "flat" if in_duel else "")
        restyle(self._foot, "look", "" if in_duel else "flat")
        pad(self._main.box, 0 if in_duel else 14, 0 if in_duel else 10)
        pad(self._foot.box, 14 if in_duel else 0, 8 if in_duel else 2)
        self._boards.setStretch(1, in_duel)
        self.rescale()

    def _show_turn(self, state: PlayState) -> None:
        view, player = state.view, state.to_play
        in_group = view.way.cast is Cast.GROUP
        self.handover.setVisible(state.hands_over)
        self._main.show_rim(badges(view)[player].colour if in_group and player is not None else "")
        if in_group:
            self.roster.show_match(view, player)
        if state.hands_over and player is not None:
            self.handover.show_sign(badges(view)[player], turn_text(view, player))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        state, view, side = self._state, self._state.view, self._side
        in_duel, hiding = len(state.boards_on_show) > 1, view.board_to_hide is not None
        waiting = 1 - state.entry_board if in_duel else 1
        # The rows come first, and the top bar still says whose turn it is.
        crowded = view.offers_word_bank and not view.over and self.height() < px(390)
        self.roster.setVisible(view.way.cast is Cast.GROUP and not crowded)
        needed = _THREE_COLUMNS_AT_THE_END if side.shows_ending else _THREE_COLUMNS
        beside = not in_duel or self.width() / line_height() >= needed
        # The point of a challenge's ending is to see the two games side by side.
        compared = view.way.cast is Cast.BY_MESSAGE
        sharing = not beside and ((side.shows_ending and not compared) or side.shows_help)
        # Only stars beneath a podium are worth the width that the boards need for their animals.
        full = shows_judgement(view) and champions(view)
        self._move_side(self._whole if beside else self._columns[waiting])
        self._whole.setStretch(0, (20 if full else 25) if in_duel else 16)
        self._boards.setSpacing(px(GAP) * in_duel)
        self._main.box.setSpacing(px(10 if in_duel else 4))
        side.setVisible(beside or sharing)
        low = self.height() < line_height() * 32
        has_count = beside or (sharing and not (side.shows_tools or low))
        side.count.setVisible(side.counts and has_count and not (low and side.shows_coach))
        for place, card in enumerate(self.cards):
            hidden = place == waiting and (sharing or not in_duel)
            card.setVisible(not (hidden or state.hands_over))
            counts_here = side.counts and place != waiting and not (has_count or hiding)
            card.show_count(self._play.count.fitting if counts_here else None)
        self._show_asides()
        self._match_scores()
        self._foot.show_title(compared and side.isHidden())

    def _match_scores(self) -> None:
        """Two boards side by side both have animals, or both have plain marks."""
        views = [card.board.view for card in self.cards if not card.isHidden()]
        plain = not all(view.delegate.row_layout.fits_animals for view in views)
        for view in views:
            view.set_plain(plain)
        self._side.rules.set_plain(plain)

    def _take_aside(self, player: int, text: str) -> None:
        self._asides[player] = text
        self._show_asides()

    def _show_asides(self) -> None:
        """The rival's card has its remark, and the person's has their record against it."""
        view = self._state.view
        self._foot.show_remark("")
        if view.way.cast is Cast.TWO_COMPUTERS:
            self._show_phrases(view)
            return
        if not (level := rival_in(view)):
            for card in self.cards:
                card.show_aside(None)
            return
        own, rivals = self.cards[view.seat_here.board], self.cards[1 - view.seat_here.board]
        moment = moment_in(view)
        rivals.show_aside(remark(level, moment) if moment else "", spoken=True)
        # Where the side panel takes the rival's place, its latest score or its last word moves.
        covered, turns = rivals.isHidden(), view.boards[1 - view.seat_here.board].turns
        if covered and turns and not view.over:
            own.show_aside(last_score_text(level, turns[-1].score))
        else:
            own.show_aside(self._asides.get(view.seat_here.player, ""))
        if covered and moment and view.over:
            self._foot.show_remark(remark(level, moment, named=True))

    def _show_phrases(self, view: Match) -> None:
        own, friends = self._asides.get(0, ""), self._asides.get(1, "")
        if friends and self.cards[1].isHidden():  # Their card is covered, so their words move.
            own = labelled(player_name(view.players[1]), friends)
        self.cards[0].show_aside(own)
        self.cards[1].show_aside(friends)

    def _move_side(self, layout: QBoxLayout) -> None:
        if layout is not self._side_is_in:
            self._side_is_in.removeWidget(self._side)
            layout.addWidget(self._side, 9)
            self._side_is_in = layout
