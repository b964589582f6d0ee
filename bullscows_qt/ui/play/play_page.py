"""The page where a game is played."""

from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...game.notes import Notes
from ...rules import Refusal
from ...storage.store import Store
from ..board.board_view import BoardView
from ..commands.menus import Commands
from ..control.adviser import Advice, Adviser
from ..control.controller import Controller
from ..control.move_reader import MoveReader
from ..control.notebook import Notebook
from ..control.preferences import Preferences
from ..kit.keys import is_enter
from ..kit.motion import Flourish
from ..kit.speech import announce
from ..kit.widgets import GAP, Card, Label, row, rule
from ..play_state import Change, PlayState, Task
from ..text.match_wording import is_plain_way
from ..text.prompts import prompt, repeat_warning
from ..text.wording import refusal_text
from .ending import Ending, person_won
from .guess_pad import GuessPad
from .roster import Roster
from .side_panel import SidePanel

_ROOM_FOR_DUEL = 58
"""The width, in lines of text, below which two boards leave no room for the side panel."""


_RESULT = (Task.DONE, Task.HAND_OVER)


class PlayPage(QWidget):
    """The boards, with the palette or the result beneath them and the side panel beside them."""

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
    ) -> None:
        super().__init__()
        self._controller = controller
        self._reader = reader
        self._notebook = notebook
        self._preferences = preferences
        self.side = side = SidePanel(controller, adviser, notebook, preferences)
        self.roster = Roster()
        self.boards: list[BoardView] = []
        self._board_row = row(spacing=GAP * 2)
        self.message = Label(tone="muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.pad = GuessPad(controller, reader, notebook, commands)
        self.ending = Ending(self._go_on, commands.review, commands.share, store)
        self._score_pad: QWidget | None = None
        self._foot = QStackedWidget()
        self._foot.addWidget(self.pad)
        self._foot.addWidget(self.ending)
        card = Card(self.roster, self._board_row, rule(), self.message, self._foot, margin=12)
        card.box.setStretchFactor(self._board_row, 1)
        self._flourish = Flourish(card)
        self._columns = row(card, side, spacing=GAP)
        self._columns.setStretch(1, 2)
        self.setLayout(self._columns)

        controller.changed.connect(self._follow)
        reader.refused.connect(self.refuse)
        adviser.advised.connect(self._show_advice)
        preferences.changed.connect(self._show_pad)
        self._show_task()

    @property
    def board(self) -> BoardView:
        """The board that has the entry row."""
        return self.boards[self._state.boards_on_show.index(self._entry_board())]

    @property
    def _state(self) -> PlayState:
        return self._controller.state

    def take_focus(self) -> None:
        task = self._state.task
        if task is Task.HIDE_MASKED:
            self.pad.secret.setFocus()
        elif task in _RESULT:
            self.ending.again.setFocus()
        elif task is Task.SCORE and self._score_pad:
            self._score_pad.setFocus()
        else:
            choices = (self.board.entry, self.pad.enter, self.board.view)
            next(widget for widget in choices if not widget.isHidden()).setFocus()

    def refuse(self, reason: str) -> None:
        self.message.say(reason, "costly")
        announce(self, reason)
        self.board.entry.shake()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that no focused control wanted still play the game."""
        task = self._state.task
        if task in _RESULT:
            if is_enter(event) and not event.isAutoRepeat():
                self.ending.again.click()
        elif task is Task.SCORE and self._score_pad:
            self._score_pad.keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape and self._state.can_cancel:
            self._reader.cancel()
        elif self._state.can_type and self.board.entry.take_key(event):
            self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pad.keys.set_peg_size(max(38, min(self.height() // 12, 68)))
        self._share_width()

    def _follow(self, change: Change) -> None:
        state = self._state
        if Change.TASK in change:
            self._show_task()
        elif Change.NOTES in change:
            self._show_boards()
        if Change.DRAFT in change:
            self._show_draft()
        if Change.OPENED in change or state.entry.doubtful:
            self._flourish.stop()
        if Change.SCORED in change and state.scored_board in state.boards_on_show:
            board = self.boards[state.boards_on_show.index(state.scored_board)]
            board.view.reveal_score(len(state.view.boards[state.scored_board].turns) - 1)
        if Change.MOVED in change and Change.OPENED not in change and state.task in _RESULT:
            self.ending.again.wait_for_a_look()
        if Change.ENDED in change and person_won(state.view):
            self._flourish.play()

    def _go_on(self) -> None:
        if self._state.task is Task.HAND_OVER:
            self._reader.hand_over()
        else:
            self.went_on.emit()

    def _entry_board(self) -> int:
        to_hide = self._state.view.board_to_hide
        return self._state.board if to_hide is None else to_hide

    def _share_width(self) -> None:
        two = len(self._state.boards_on_show) > 1
        self._columns.setStretch(0, 7 if two else 4)
        self.side.setVisible(
            not two or self.width() >= self.fontMetrics().height() * _ROOM_FOR_DUEL
        )

    def _add_board(self) -> None:
        board, reader = BoardView(), self._reader
        board.entry.edited.connect(reader.edit)
        board.entry.typed.connect(self._type)
        board.entry.submitted.connect(reader.submit)
        board.view.chosen.connect(reader.correct)
        self.boards.append(board)
        self._board_row.addWidget(board, 1)

    def _show_pad(self) -> None:
        self.pad.show_task(self._preferences.now.show_notes)

    def _show_boards(self) -> None:
        state = self._state
        shown, entry = state.boards_on_show, state.entry
        while len(self.boards) < len(shown):
            self._add_board()
        for place, board in enumerate(self.boards):
            board.setVisible(place < len(shown))
        for index, board in zip(shown, self.boards, strict=False):
            notes = state.all_notes.get(index, Notes())
            board.show_board(state.view, index, entry.doubtful, entry.row, notes)
            board.place_entry(self._entry_row() if index == self._entry_board() else None)
        self.pad.keys.show_notes(Notes() if state.task is Task.HIDE else state.notes)

    def _show_task(self) -> None:
        # The focus moves before its old place is hidden, or Qt would pass it on audibly.
        if self._state.task in (*_RESULT, Task.SCORE):
            self._show_foot()
            self._refocus()
        self.pad.keys.show_rules(self._state.rules)
        self._show_boards()
        self._refocus()
        self._show_pad()
        self.board.entry.escape_clears = not self._state.can_cancel
        self.roster.show_match(self._state.view)
        if self._state.task not in (*_RESULT, Task.SCORE):
            self._show_foot()
        self._share_width()
        self._show_draft()
        self._refocus()
        views = [part for board in self.boards for part in (board.view, board.entry)]
        scoring = [self._score_pad] if self._score_pad else []
        for first, second in pairwise(
            [*views, *scoring, *self.pad.keys.pegs.values(), *self.pad.buttons]
        ):
            self.setTabOrder(first, second)

    def _refocus(self) -> None:
        if self.isVisible():
            self.take_focus()

    def _entry_row(self) -> int | None:
        """The row that is being typed; -1 for the code itself."""
        state = self._state
        board = state.view.boards[self._entry_board()]
        if state.task in (Task.HIDE, Task.REVEAL):
            return -1
        if not state.can_type:
            return None
        if state.entry.row is not None:
            return state.entry.row
        row = len(board.turns) + bool(board.pending)
        return None if board.cracked or row == state.view.limit else row

    def _show_foot(self) -> None:
        state = self._state
        self.message.setVisible(state.task not in _RESULT)
        if state.task in _RESULT:
            self.ending.show_state(state)
            self._foot.setCurrentWidget(self.ending)
        elif state.task is Task.SCORE:
            from .score_pad import ScorePad

            if not isinstance(self._score_pad, ScorePad):
                self._score_pad = ScorePad(self._reader)
                self._foot.addWidget(self._score_pad)
            row = state.entry.row
            known = None if row is None else state.view.board.turns[row].score
            self._score_pad.begin(state.rules.length, known, state.can_cancel)
            self._foot.setCurrentWidget(self._score_pad)
        else:
            self._foot.setCurrentWidget(self.pad)

    def _show_draft(self) -> None:
        state = self._state
        self.board.entry.show_draft(state.rules, state.draft)
        if not self.board.entry.visibleRegion().contains(self.board.entry.rect().center()):
            self.board.scroll_to_play()
        if warning := repeat_warning(state):
            self.message.say(warning, "costly")
        else:
            self.message.say(prompt(state), "muted" if is_plain_way(state.view.way) else "")

    def _show_advice(self, advice: Advice) -> None:
        if self.side.isHidden():
            self.message.say(f"{advice.title}: {advice.text}")

    def _type(self, text: str) -> None:
        if self._state.entry.pencil:
            try:
                self._notebook.cycle(self._state.rules.symbol(text))
            except Refusal as refusal:
                self.refuse(refusal_text(refusal))
            return
        self._reader.type_text(text)
