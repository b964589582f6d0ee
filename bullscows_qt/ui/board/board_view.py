"""One board: the hidden code, the history, and the entry row on the row in play."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ...game.board import Scorer
from ...game.limits import USUAL_LIMIT
from ...game.match import Match
from ...game.notes import Notes
from ...rules import Code, Rules
from ..kit.painting import RIGHT, paint_box, paint_hidden, paint_peg, paint_text
from ..kit.theme import theme
from ..text.language import tr
from ..text.match_wording import code_line, guess_counter, player_name, shown_code
from .entry_row import EntryRow
from .history_model import board_rows
from .history_view import HistoryView
from .row_layout import RowLayout

_UNDER_CODE = 12


class CodeHeader(QLabel):
    """The code, which this widget is not even given until it may be seen."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.row_layout = RowLayout()
        self._rules: Rules | None = None
        self.code: Code | None = None
        self.covered = False
        self._counter = ""

    def show_code(self, view: Match, board: int) -> None:
        self._rules, self.code = view.rules, shown_code(view, board)
        self._counter = guess_counter(view, board)
        self.setAccessibleName(code_line(view, board))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._rules:
            return
        layout, colours = self.row_layout, theme()
        box = QRectF(0, 0, self.width(), layout.height)
        with QPainter(self) as painter:
            paint_text(painter, layout.number_box(box), tr("Code"), colours.muted, RIGHT)
            for place in range(0 if self.covered else self._rules.length):
                if self.code:
                    paint_peg(painter, layout.peg_box(box, place), self._rules, self.code[place])
                else:
                    paint_hidden(painter, layout.peg_box(box, place), self._rules)
            rest = box.adjusted(layout.pegs_right, 0, -4, 0)
            paint_text(painter, rest, self._counter, colours.muted, RIGHT, layout.font())
            line = QRectF(0, box.bottom() + _UNDER_CODE / 2 - 1, self.width(), 1)
            paint_box(painter, line, 0, colours.line)


class BoardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.header = CodeHeader(self)
        self.view = HistoryView(self)
        # Screen readers see no children in a view, so the entry row lies over it.
        self.entry = EntryRow(self)
        self._rules: Rules | None = None
        self._row = 0
        self._entry_row: int | None = None
        self.view.moved.connect(self._move_entry)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(260, self.fontMetrics().height() * 8)

    def show_board(
        self, match: Match, index: int, doubtful: Collection[int], chosen: int | None, notes: Notes
    ) -> None:
        board, rows = (
            match.boards[index],
            board_rows(match, index, doubtful, chosen, Notes() if match.over else notes),
        )
        playing = next((i for i, row in enumerate(rows) if row.in_play), None)
        self._rules = match.rules
        self._row = len(board.turns) - 1 if playing is None else playing
        self.header.show_code(match, index)
        whose = player_name(match.players[match.guesser(index, 0)]) if len(match.boards) > 1 else ""
        self.view.setAccessibleName(
            tr("Guesses: {name}").format(name=whose) if whose else tr("Guesses")
        )
        self.header.setAccessibleDescription(self.view.accessibleName() if whose else "")
        self.view.correctable = board.scorer is Scorer.PERSON
        self.view.history.show(rows)
        self._arrange()

    def place_entry(self, row: int | None) -> None:
        """Put the entry row on a row, on the code itself (-1), or nowhere."""
        self._entry_row = row
        self.header.covered = row == -1
        self.entry.setVisible(row is not None)
        self.entry.setAccessibleName(tr("Your code") if row == -1 else tr("Your guess"))
        self.scroll_to_play()

    def scroll_to_play(self) -> None:
        self.view.scrollToTop()  # So that as many earlier guesses show as can.
        self.view.scrollTo(self.view.history.index(max(0, self._row, self._entry_row or 0)))
        self._move_entry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if not self._rules:
            return
        rows = max(len(self.view.history.rows), USUAL_LIMIT - 2)
        height = (self.height() - _UNDER_CODE) / (min(rows, USUAL_LIMIT + 2) + 1)
        layout = RowLayout.fit(self.width() - 10, height, self._rules)
        top = layout.height + _UNDER_CODE
        self.header.row_layout = layout
        self.header.setGeometry(0, 0, self.width(), top)
        self.header.update()
        self.view.setGeometry(0, top, self.width(), self.height() - top)
        self.view.set_row_layout(layout)
        self.entry.set_row_layout(layout)
        self.entry.resize(round(layout.pegs_right) + 10, layout.height)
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
