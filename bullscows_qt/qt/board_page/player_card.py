"""A card holds one board and, in a duel, names the player whose board it is."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.match import Phase
from bullscows_qt.game.players import Location
from bullscows_qt.game.series import keeps_tally, tally
from bullscows_qt.play.occasion import Occasion
from bullscows_qt.play.state import PlayState
from bullscows_qt.text.language import tr_n
from bullscows_qt.text.match_wording import player_detail, player_name, wins_text

from ..board.board_view import BoardView
from ..kit.animal_disc import AnimalDisc
from ..kit.animals import Animal
from ..kit.widgets import ElidedLabel, Label, column, holder, pad, restyle, row, set_plain_tip
from .badges import badges
from .turn_signs import RimmedCard


class PlayerCard(RimmedCard):
    """Alone on the page it is flat, and shares a card with the palette."""

    def __init__(self) -> None:
        self.board = BoardView()
        super().__init__((self.board, 1), margin=0, spacing=2)
        self._heading: QWidget | None = None

    def show_count(self, count: int | None) -> None:
        """Show the count when the side panel has no room for it."""
        if self._heading:
            self.count.setVisible(count is not None)
            self.count.setText(tr_n("{n} code fits", "{n} codes fit", count or 0))

    def show_aside(self, text: str | None, spoken: bool = False) -> None:
        """Put a line under the name. An empty one keeps its room, so the board never moves."""
        if self._heading:
            for label, is_remark, tone in ((self.aside, False, "muted"), (self.remark, True, "")):
                label.setVisible(text is not None and spoken is is_remark)
                label.say(text or "", tone)
                set_plain_tip(label, text or "")
                label.setFixedHeight(self.remark.fontMetrics().height())

    def show_player(self, state: PlayState, board: int, in_duel: bool, occasion: Occasion) -> None:
        view = state.view
        if in_duel and not self._heading:
            self.name = ElidedLabel(bold=True, scale=1.1, snug=True)
            self.status = ElidedLabel()
            self.count = Label(tone="muted", wrap=False, focusable=True)
            self.face, self.aside = AnimalDisc(Animal.COW, 42), ElidedLabel(scale=0.92)
            self.remark = ElidedLabel(bold=True, scale=1.05)
            self.wins = Label(tone="wins", bold=True, scale=0.92, wrap=False)
            top = row(self.name, self.wins, (self.status, 1), self.count)
            top.setAlignment(self.wins, Qt.AlignmentFlag.AlignVCenter)
            lines = column(top, self.aside, self.remark, spacing=0)
            self._heading = holder(row(self.face, (lines, 1)))
            self.box.insertWidget(0, self._heading)
        if self._heading:
            self._heading.setVisible(in_duel)
        player = view.guesser(board, 0)
        acting = player == view.actor
        if state.friend and not view.over:
            acting = player == state.board and view.waits_for is Location.HERE
        restyle(self, "look", "" if in_duel else "flat")
        # A code is hidden on the board of whoever is to guess it, which takes the hider's colour.
        hider = view.actor if board == view.board_to_hide == state.entry_board else None
        rimmed = hider if view.phase is Phase.HIDE else player if acting else None
        self.show_rim(badges(view)[rimmed].colour if in_duel and rimmed is not None else "")
        pad(self.box, 12 * in_duel, 8 * in_duel)
        if in_duel:
            self.name.say(player_name(view.players[player]))
            self.face.show_animal(*badges(view)[player])
            self.wins.setVisible(keeps_tally(view) and tally(view)[player] > 0)
            self.wins.setText(wins_text(tally(view)[player]))
            parts = [occasion.status(state, player), player_detail(view.players[player])]
            if view.players[player].level:
                parts.reverse()  # The level stays beside the name.
            self.status.say(" · ".join(filter(None, parts)), "good" if acting else "muted")
