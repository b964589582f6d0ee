"""One board: the hidden code, the history, and the entry row on the row in play."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ..game.limits import USUAL_LIMIT
from ..game.match import Match
from ..rules import Code, Rules
from .entry_row import EntryRow
from .history_view import HistoryView
from .language import tr
from .painting import RIGHT, paint_box, paint_hidden, paint_peg, paint_text
from .row_layout import RowLayout
from .theme import theme
from .wording import spoken_code

_UNDER_CODE = 12


class CodeHeader(QLabel):
    """The code, which this widget is not even given until it may be seen."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.row_layout = RowLayout()
        self._rules: Rules | None = None
        self.code: Code | None = None
        self._counter = ""

    def show_code(self, rules: Rules, code: Code | None, counter: str) -> None:
        self._rules, self.code, self._counter = rules, code, counter
        spoken = spoken_code(rules, code) if code else tr("hidden")
        self.setAccessibleName(tr("Code: {code}. {counter}").format(code=spoken, counter=counter))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._rules:
            return
        layout, colours = self.row_layout, theme()
        box = QRectF(0, 0, self.width(), layout.height)
        with QPainter(self) as painter:
            paint_text(painter, layout.number_box(box), tr("Code"), colours.muted, RIGHT)
            for place in range(self._rules.length):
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
        # Screen readers see no children in a view, so the entry row lies over it, in one frame.
        self._frame = QWidget(self)
        self.view = HistoryView(self._frame)
        self.entry = EntryRow(self._frame)
        self._rules: Rules | None = None
        self._row = 0
        self.view.moved.connect(self._place_entry)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(260, self.fontMetrics().height() * 8)

    def show_board(self, match: Match, index: int) -> None:
        board = match.boards[index]
        playing = not match.over and match.seat.board == index
        self._rules = match.rules
        self._row = len(board.turns) - (not playing)
        counter = tr("Guess {number} of {limit}") if match.limit else tr("Guess {number}")
        self.header.show_code(
            match.rules,
            board.secret if match.over else None,
            counter.format(number=self._row + 1, limit=match.limit) if playing else "",
        )
        self.view.history.show(match, index)
        self.entry.setVisible(playing)
        self._arrange()

    def scroll_to_play(self) -> None:
        self.view.scrollTo(self.view.history.index(max(0, self._row)))
        self._place_entry()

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
        self._frame.setGeometry(0, top, self.width(), self.height() - top)
        self.view.setGeometry(self._frame.rect())
        self.view.set_row_layout(layout)
        self.entry.set_row_layout(layout)
        self.entry.resize(round(layout.pegs_right) + 10, layout.height)
        self.scroll_to_play()

    def _place_entry(self) -> None:
        self.entry.move(0, self.view.visualRect(self.view.history.index(self._row)).top())
