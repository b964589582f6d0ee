"""A game is played on this page."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.play.prompts import refused_input_text
from bullscows_qt.play.state import Change, Task
from bullscows_qt.text.advice import Advice

from ..board.board_view import BoardView
from ..kit.keys import is_enter, retry_as_shortcut
from ..kit.speech import announce
from ..kit.theme import px
from ..kit.widgets import column, tab_through
from ..shell import Shell
from ..spots import Spot
from .board_marks import BoardMarks
from .foot import Foot
from .side_panel import SidePanel
from .table import Table
from .top_bar import TopBar

if TYPE_CHECKING:
    from . import list_strip
else:
    list_strip = OnFirstUse(".list_strip", __package__)


class BoardPage(QWidget):
    """It shows each new state, keeps the focus where the keys are wanted, and passes keys on."""

    resized = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._play = play = shell.play
        self._controller, self._reader = play.controller, play.reader
        # The controller's own state runs ahead of the widgets while a slow disk saves a change.
        self._state = play.state
        self.top_bar = TopBar(shell)
        self.foot = Foot(shell, self._go_on, self.refuse)
        self.pad, self.message = self.foot.pad, self.foot.message
        self._marks = BoardMarks(play, self.foot)
        self.side = SidePanel(shell)
        self.table = Table(shell, self.foot, self.side, self._connect_board)
        shell.spots.add(
            Spot.UNDER_TOP_BAR,
            make=lambda: list_strip.ListStrip(play, self._take_word, self, self.resized),
            when=lambda state: state.view.offers_word_bank,
        )
        under = shell.spots.fill(Spot.UNDER_TOP_BAR, column())
        self.setLayout(column(self.top_bar, under, (self.table, 1), spacing=10))

        play.controller.changed.connect(self._follow)
        self._notices = shell.notices
        play.reader.refused.connect(lambda why: self.refuse(refused_input_text(play.state, why)))
        play.preferences.changed.connect(self._show_settings)
        play.pencil.picking.connect(self._show_marks)
        self.side.left_tiles.connect(self.take_focus)
        shell.advised.connect(self._light)
        self._show_task()
        self._show_draft()

    @property
    def boards(self) -> list[BoardView]:
        return [card.board for card in self.table.cards]

    @property
    def board(self) -> BoardView:
        """This board has the entry row."""
        return self.boards[self._state.boards_on_show.index(self._state.entry_board)]

    def take_focus(self) -> None:
        state = self._state
        if state.task is Task.HIDE_MASKED:
            self.pad.secret.setFocus()
        elif state.shows_result:
            self.foot.result.again.setFocus()
        elif state.task is Task.SCORE and self.foot.score_pad:
            self.foot.score_pad.setFocus()
        else:
            choices = (self.board.entry, self.pad.enter, self.board.view)
            next(w for w in choices if not w.isHidden() and w.isEnabled()).setFocus()

    def refuse(self, reason: str) -> None:
        self.message.say(reason, "costly")
        announce(self, reason)
        self.board.entry.shake()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that no focused control wanted still play the game."""
        if retry_as_shortcut(event):
            return
        state = self._state
        if state.shows_result:
            if is_enter(event) and not event.isAutoRepeat():
                self.foot.result.again.click()
            elif event.text().isalnum():  # Whoever types on has not yet seen the result.
                self.foot.result.again.wait_for_a_look()
        elif state.task is Task.SCORE and self.foot.score_pad:
            self.foot.score_pad.keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape and state.can_cancel:
            self._reader.cancel()
        elif event.key() == Qt.Key.Key_Escape and state.entry.pencil:
            self._play.pencil.take(None)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and state.entry.pencil:
            self._play.pencil.next_tool(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() == Qt.Key.Key_Down and self.side.advice:
            self.side.advice.panels.take_focus()
        elif state.can_type and self.board.entry.take_key(event):
            self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()
        self.resized.emit()

    def rescale(self) -> None:
        self.pad.keys.set_peg_size(max(px(40), min(self.height() // 11, px(62))))

    def showEvent(self, event: QShowEvent) -> None:
        self._controller.set_on_show(True)

    def hideEvent(self, event: QHideEvent) -> None:
        """Another page covers it, or the window was minimised."""
        self._controller.set_on_show(False)

    def _follow(self, change: Change) -> None:
        self._state = state = self._controller.state
        if change & (Change.DRAFT | Change.TASK | Change.FRIEND):
            self._marks.stop_explaining()
        if Change.MOVED in change:
            self._notices.end_passing()
        if Change.TASK in change:
            self._show_task()
        elif Change.FRIEND in change:
            self._show_boards()
        if Change.FRIEND in change and state.shows_result:
            self.foot.show_result(state)
        if change & (Change.DRAFT | Change.TASK | Change.FRIEND):
            self._show_draft()
        elif Change.NOTES in change:
            self._show_marks()
        if Change.SCORED in change and state.scored_board in state.boards_on_show:
            turns = state.on_boards.boards[state.scored_board].turns
            board = self.boards[state.boards_on_show.index(state.scored_board)]
            board.view.reveal_score(len(turns) - 1, sum(turns[-1].score) if turns else 0)
        follows_a_press = Change.OPENED not in change or state.entry.covered
        if Change.MOVED in change and follows_a_press and state.shows_result:
            self.foot.result.again.wait_for_a_look()
        if Change.ENDED in change:
            for board in self.boards:
                board.header.turn_over()

    def _light(self, advice: Advice | None) -> None:
        for index, board in zip(self._state.boards_on_show, self.boards, strict=False):
            board.view.light(advice if index == self._state.board else None)
        self._marks.take_advice(advice)
        self._show_marks()

    def _go_on(self) -> None:
        if self._state.task is Task.COVERED:
            self._controller.uncover()
        elif self._state.task is Task.HAND_OVER:
            self._reader.hand_over()
        else:
            self._play.occasion.go_on()

    def _connect_board(self, board: BoardView) -> None:
        board.entry.edited.connect(self._reader.change)
        board.entry.dropped.connect(self._reader.drop)
        board.entry.typed.connect(self._type)
        board.entry.submitted.connect(self._submit)
        board.view.chosen.connect(partial(self._choose_row, board))
        board.view.peg_clicked.connect(self._play.pencil.touch)
        board.view.peg_marked.connect(partial(self._mark, board))

    def _submit(self) -> None:
        if self._play.pencil.picked:
            self._play.pencil.group(1)
        else:
            self._reader.submit()

    def _choose_row(self, board: BoardView, row: int) -> None:
        if board is self.board and self._marks.explain(self._state, row):
            self._show_marks()
        elif not self._state.entry.pencil:
            self._reader.correct(row)

    def _mark(self, board: BoardView, symbol: int, place: int | None) -> None:
        if board is self.board:
            self._play.notebook.cycle(symbol, place)

    def _show_boards(self) -> None:
        state = self._state
        self.table.show_state(state)
        for index, board in zip(state.boards_on_show, self.boards, strict=False):
            board.show_board(state.on_boards, index, self._marks.rows(state, index))
            board.place_entry(state.entry_row if index == state.entry_board else None)
        self._show_marks()

    def _show_marks(self) -> None:
        self._marks.show(self._state, self.boards)

    def _show_settings(self) -> None:
        self._marks.stop_explaining()
        self._show_boards()
        if not self._state.shows_result:
            self.foot.show_prompt(self._state)

    def _show_task(self) -> None:
        state = self._state
        leaves_the_board = state.shows_result or state.task is Task.SCORE
        # The focus moves before its old place is hidden, or Qt would pass it on audibly.
        if state.shows_result:
            self.foot.show_result(state)
        elif leaves_the_board:
            self.foot.show_input(state)
        if leaves_the_board:
            self._refocus()
        self.pad.keys.show_rules(state.rules)
        self._show_boards()
        self._refocus()
        self.pad.show_task()
        self.board.entry.escape_clears = not (state.can_cancel or state.entry.pencil)
        if not leaves_the_board:
            self.foot.show_input(state)
        self._refocus()
        views = [part for board in self.boards for part in (board.view, board.entry)]
        scoring = [self.foot.score_pad] if self.foot.score_pad else []
        order = [
            *views,
            *scoring,
            *self.pad.keys.pegs.values(),
            *self.pad.buttons,
            self.foot.checks,
            self.foot.give_up,
            self.foot.show_code,
        ]
        # Qt ignores a pair in which either widget takes no focus.
        tab_through(*(each for each in order if each.focusPolicy() != Qt.FocusPolicy.NoFocus))

    def _refocus(self) -> None:
        if self.isVisible():
            self.take_focus()

    def _show_draft(self) -> None:
        state, entry = self._state, self.board.entry
        entry.show_draft(state.rules, state.draft)
        self._show_marks()
        if not entry.visibleRegion().contains(entry.rect().center()):
            self.board.scroll_to_play()
        if not state.shows_result:
            self.foot.show_prompt(state)

    def _take_word(self, word: str) -> None:
        self._reader.take_word(word)
        self.take_focus()

    def _type(self, text: str) -> None:
        if self._state.entry.pencil:
            self._reader.mark(text, self._play.pencil.touch)
        else:
            self._reader.type_text(text)
