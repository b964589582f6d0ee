"""The page where a game is played."""

from collections.abc import Callable, Collection
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.notes import Notes
from bullscows_qt.play.adviser import Adviser
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.ending_wording import ending_words
from bullscows_qt.play.move_reader import MoveReader
from bullscows_qt.play.notebook import Notebook
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.play.state import Change, Task
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.store import Store
from bullscows_qt.text.wording import entry_refusal_text

from ..board.board_view import BoardView
from ..kit.keys import is_enter, retry_as_shortcut
from ..kit.speech import announce
from ..kit.theme import px
from ..kit.widgets import column
from ..menus import Commands
from .foot import Foot
from .side_panel import SidePanel
from .table import Table
from .top_bar import TopBar

if TYPE_CHECKING:
    from .ending_card import EndingCard


class PlayPage(QWidget):
    """Shows each new state, keeps the focus where the keys are wanted, and passes keys on."""

    went_on = Signal()

    def __init__(
        self,
        *,
        controller: Controller,
        reader: MoveReader,
        notebook: Notebook,
        adviser: Adviser,
        preferences: Preferences,
        commands: Commands,
        store: Store,
        make_ending: Callable[[], "EndingCard"],
    ) -> None:
        super().__init__()
        self._controller = controller
        # The controller's own state runs ahead of the widgets while a slow disk saves a change.
        self._state = controller.state
        self._reader = reader
        self._notebook = notebook
        self._preferences = preferences
        self._store = store
        self.top_bar = TopBar(controller, preferences, commands)
        self.foot = Foot(controller, reader, notebook, commands, self._go_on)
        self.pad, self.message = self.foot.pad, self.foot.message
        self.side = SidePanel(controller, adviser, notebook, preferences, commands, make_ending)
        self.table = Table(self.foot, self.side, self._connect_board)
        self._box = column(self.top_bar, (self.table, 1), spacing=10)
        self.setLayout(self._box)
        controller.changed.connect(self._follow)
        adviser.counted.connect(self.table.show_count)
        adviser.advised.connect(lambda advice: self._light(advice.lit, advice.known))
        adviser.cleared.connect(lambda: self._light((), Notes()))
        reader.refused.connect(self.refuse)
        preferences.changed.connect(self._show_boards)
        self._show_task()
        self._show_draft()

    @property
    def boards(self) -> list[BoardView]:
        return [card.board for card in self.table.cards]

    @property
    def board(self) -> BoardView:
        """The board that has the entry row."""
        return self.boards[self._state.boards_on_show.index(self._state.entry_board)]

    def add_under_top_bar(self, widget: QWidget) -> None:
        self._box.insertWidget(1, widget)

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
        elif state.can_type and self.board.entry.take_key(event):
            self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        self.pad.keys.set_peg_size(max(px(40), min(self.height() // 11, px(62))))

    def showEvent(self, event: QShowEvent) -> None:
        self._controller.set_on_show(True)

    def hideEvent(self, event: QHideEvent) -> None:
        """Another page covers it, or the window was minimised."""
        self._controller.set_on_show(False)

    def _follow(self, change: Change) -> None:
        self._state = state = self._controller.state
        if Change.TASK in change:
            self._show_task()
        elif change & (Change.NOTES | Change.FRIEND):
            self._show_boards()
        if Change.FRIEND in change and state.shows_result:
            self.foot.show_result(state, ending_words(state, self._store))
        if change & (Change.DRAFT | Change.TASK | Change.FRIEND):
            self._show_draft()
        if Change.SCORED in change and state.scored_board in state.boards_on_show:
            turns = state.view.boards[state.scored_board].turns
            board = self.boards[state.boards_on_show.index(state.scored_board)]
            board.view.reveal_score(len(turns) - 1, sum(turns[-1].score) if turns else 0)
        if Change.MOVED in change and Change.OPENED not in change and state.shows_result:
            self.foot.result.again.wait_for_a_look()
        if Change.ENDED in change:
            for board in self.boards:
                board.header.turn_over()

    def _light(self, pegs: Collection[tuple[int, int]], known: Notes) -> None:
        for index, board in zip(self._state.boards_on_show, self.boards, strict=False):
            mine = index == self._state.board
            board.view.light(pegs if mine else (), known if mine else Notes())

    def _go_on(self) -> None:
        if self._state.task is Task.COVERED:
            self._controller.uncover()
        elif self._state.task is Task.HAND_OVER:
            self._reader.hand_over()
        else:
            self.went_on.emit()

    def _connect_board(self, board: BoardView) -> None:
        board.entry.edited.connect(self._reader.change)
        board.entry.dropped.connect(self._reader.drop)
        board.entry.typed.connect(self._type)
        board.entry.submitted.connect(self._reader.submit)
        board.view.chosen.connect(self._reader.correct)

    def _show_boards(self) -> None:
        state = self._state
        self.table.show_state(state)
        for index, board in zip(state.boards_on_show, self.boards, strict=False):
            notes = state.all_notes.get(index, Notes())
            guessed = bool(state.friend and state.friend.has_guessed and index != state.board)
            entry = state.entry
            board.show_board(state.view, index, entry.doubtful, entry.row, notes, guessed)
            board.place_entry(state.entry_row if index == state.entry_board else None)
        if state.task in (Task.HIDE, Task.HIDE_MASKED, Task.REVEAL):
            self.pad.keys.show_notes(Notes())
        else:
            dimmed = self._preferences.now.dim_keys and state.entry.row is None
            ruled_out = state.view.boards[state.board].ruled_out if dimmed else set()
            self.pad.keys.show_notes(state.notes, ruled_out)

    def _show_task(self) -> None:
        state = self._state
        leaves_the_board = state.shows_result or state.task is Task.SCORE
        # The focus moves before its old place is hidden, or Qt would pass it on audibly.
        if state.shows_result:
            self.foot.show_result(state, ending_words(state, self._store))
        elif leaves_the_board:
            self.foot.show_input(state)
        if leaves_the_board:
            self._refocus()
        self.pad.keys.show_rules(state.rules)
        self._show_boards()
        self._refocus()
        self.pad.show_task()
        self.board.entry.escape_clears = not state.can_cancel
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
            self.foot.give_up,
        ]
        # Qt ignores a pair in which either widget takes no focus.
        for first, second in pairwise(
            w for w in order if w.focusPolicy() != Qt.FocusPolicy.NoFocus
        ):
            self.setTabOrder(first, second)

    def _refocus(self) -> None:
        if self.isVisible():
            self.take_focus()

    def _show_draft(self) -> None:
        state, entry = self._state, self.board.entry
        entry.show_draft(state.rules, state.draft)
        if not entry.visibleRegion().contains(entry.rect().center()):
            self.board.scroll_to_play()
        if not state.shows_result:
            self.foot.show_prompt(state)

    def _type(self, text: str) -> None:
        if not self._state.entry.pencil:
            self._reader.type_text(text)
            return
        try:
            self._notebook.cycle(self._state.rules.symbol(text))
        except Refusal as refusal:
            self._reader.refused.emit(entry_refusal_text(self._state.rules, refusal))
