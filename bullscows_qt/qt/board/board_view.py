"""A board shows the hidden code, the history, and the entry row on the row in play."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bullscows_qt.game.board import Scorer
from bullscows_qt.game.match import Match
from bullscows_qt.rules import Code
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import player_name

from ..kit.theme import px
from .code_header import CodeHeader
from .entry_row import EntryRow
from .history_model import Row
from .history_view import HistoryView
from .row_layout import RowLayout, lowest_row

_ROOMY_ROW = 48
"""In a low window there are fewer rows rather than smaller ones, until more are needed."""
_MOST_ROWS = 10
"""Rows shrink until there are this many. After that the board scrolls."""


class BoardView(QWidget):
    """It sizes its rows to fill the room that it is given."""

    def __init__(self, usual_rows: int = 6) -> None:
        super().__init__()
        self._usual_rows = usual_rows
        self.header = CodeHeader(self)
        self.view = HistoryView(self)
        # Screen readers see no children in a view, so the entry row lies over it.
        self.entry = EntryRow(self)
        self._rows: list[Row] = []
        self._latest = 0
        self.beside: BoardView | None = None
        """The rows stay level with those of this other board of a duel."""
        self._entry_row: int | None = None
        self.view.moved.connect(self._move_entry)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), lowest_row() * 2 + px(10))

    @property
    def _rows_needed(self) -> int:
        played = sum(row.guess is not None or row.hidden for row in self._rows)
        return max(played, self._latest + 1, (self._entry_row or 0) + 1)

    def show_board(self, match: Match, index: int, rows: list[Row]) -> None:
        board, self._rows = match.boards[index], rows
        playing = next((i for i, row in enumerate(self._rows) if row.in_play), None)
        self._latest = len(board.turns) - 1 if playing is None else playing
        self.header.show_code(match, index)
        whose = player_name(match.players[match.guesser(index, 0)]) if len(match.boards) > 1 else ""
        self.view.setAccessibleName(
            tr("Guesses: {name}").format(name=whose) if whose else tr("Guesses")
        )
        self.header.setAccessibleDescription(self.view.accessibleName() if whose else "")
        self.view.correctable = board.scorer is Scorer.PERSON

    def redraw_rows(self, rows: list[Row]) -> None:
        """Show the same rows with other marks or checks, and leave the scrolling as it is."""
        self._rows = rows
        self.view.history.show(rows[: len(self.view.history.rows)])

    def show_rows(self, rows: list[Row], code: Code | None, caption: str, spare: int = 0) -> None:
        """Show a position that is not a game. So many of its last rows only fill `spare` room."""
        self._rows, self._latest = rows, len(rows) - spare - 1
        self.header.show_alone(rows[0].rules, code, caption)
        self.view.setAccessibleName(tr("Guesses"))
        self.rescale()

    def place_entry(self, row: int | None) -> None:
        """Put the entry row on a row, on the code itself (-1), or nowhere."""
        self._entry_row = row
        self.header.covered = row == -1
        self.entry.setVisible(row is not None)
        if row is not None:  # Or a row that is leaving would be heard to change its name.
            self.entry.setAccessibleName(tr("Your code") if row == -1 else tr("Your guess"))
        self.rescale()

    def scroll_to_play(self) -> None:
        self.view.scrollToTop()  # So that as many earlier guesses show as can.
        self.view.scrollTo(self.view.history.index(max(0, self._latest, self._entry_row or 0)))
        self._move_entry()

    def showEvent(self, event: QShowEvent) -> None:
        if self.beside:
            self.rescale()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        for board in filter(None, (self, self.beside)):
            board._fit_rows()

    def _fit_rows(self) -> None:
        if not self._rows:
            return
        needed, gap, other = self._rows_needed, px(10), self.beside or self
        width = min(self.width(), other.width()) if other.isVisible() else self.width()
        usual = min(self._usual_rows, self.height() // px(_ROOMY_ROW) - 1)
        count = min(max(needed, other._rows_needed, usual, min(2, self._usual_rows)), _MOST_ROWS)
        height = (self.height() - gap) / (count + 1)
        named = any(row.who for row in self._rows)
        layout = RowLayout.fit(width - px(10), height, self._rows[0].rules, named)
        top = layout.height + gap
        # Rows still to come fill what room there is, but are never scrolled to.
        self.view.history.show(self._rows[: max(needed, (self.height() - top) // layout.height)])
        self.header.row_layout = layout
        self.header.setGeometry(0, 0, self.width(), top)
        self.header.update()
        self.view.setGeometry(0, top, self.width(), self.height() - top)
        self.view.set_row_layout(layout)
        self.entry.set_row_layout(layout)
        self.entry.resize(round(layout.pegs_right) + px(10), layout.height)
        self.scroll_to_play()

    def _move_entry(self) -> None:
        if self._entry_row is None:
            return
        top = 0
        if self._entry_row >= 0:
            top = self._entry_row * self.entry.height() - self.view.verticalScrollBar().value()
            # Scrolled up out of the view, it must not show over the code.
            top = top + self.view.y() if top >= 0 else -self.entry.height()
        self.entry.move(0, top)
