"""The page where a game is played."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...game.notes import Notes
from ...game.setup import Mode
from ...rules import Refusal
from ..control.adviser import Advice
from ..control.hand import Task
from ..kit.keys import is_enter
from ..kit.motion import Flourish
from ..kit.speech import announce
from ..kit.widgets import GAP, Card, Label, row, rule
from ..parts import Parts
from ..text.language import tr
from ..text.match_wording import player_board
from ..text.prompts import prompt
from ..text.wording import refusal_text
from .board_view import BoardView
from .ending import Ending, person_won
from .guess_pad import GuessPad
from .narrator import Narrator
from .roster import Roster
from .side_panel import SidePanel

_ROOM_FOR_DUEL = 58
"""The width, in lines of text, below which two boards leave no room for the side panel."""


class PlayPage(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        controller, hand, adviser = parts.controller, parts.hand, parts.adviser
        self._notebook = parts.notebook
        self._pencil = parts.commands.pencil
        self._controller = controller
        self._hand = hand
        self._adviser = adviser
        self.side = side = SidePanel(parts)
        self.roster = Roster()
        self.boards: list[BoardView] = []
        self._board_row = row(spacing=GAP * 2)
        self.message = Label(tone="muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.pad = GuessPad(parts)
        self.ending = Ending(parts)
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

        controller.moved.connect(self._show_task)
        controller.drafted.connect(self._show_draft)
        controller.opened.connect(self._flourish.stop)
        controller.scored.connect(self._show_score)
        controller.ended.connect(self._celebrate)
        hand.changed.connect(self._show_task)
        hand.refused.connect(self.refuse)
        adviser.doubted.connect(self._show_task)
        adviser.doubted.connect(self._flourish.stop)
        adviser.advised.connect(self._show_advice)
        parts.notebook.changed.connect(self._show_boards)
        parts.preferences.changed.connect(self._show_pad)
        self._pencil.toggled.connect(self._show_draft)
        controller.moved.connect(lambda: self._pencil.setChecked(False))
        self._show_task()
        self.narrator = Narrator(self, parts)

    @property
    def board(self) -> BoardView:
        """The board that has the entry row."""
        return self.boards[self._entry_board()]

    def take_focus(self) -> None:
        task = self._hand.task
        if task is Task.HIDE_MASKED:
            self.pad.secret.setFocus()
        elif task is Task.DONE:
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
        task = self._hand.task
        if task is Task.DONE:
            if is_enter(event) and not event.isAutoRepeat():
                self.ending.again.click()
        elif task is Task.SCORE and self._score_pad:
            self._score_pad.keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape and self._hand.can_cancel:
            self._hand.cancel()
        elif self._hand.can_type and self.board.entry.take_key(event):
            self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pad.keys.set_peg_size(max(38, min(self.height() // 12, 68)))
        self._share_width()

    def _entry_board(self) -> int:
        match = self._controller.match
        return player_board(match) if match.unhidden is None else match.unhidden

    def _share_width(self) -> None:
        two = len(self._controller.match.boards) > 1
        self._columns.setStretch(0, 7 if two else 4)
        self.side.setVisible(
            not two or self.width() >= self.fontMetrics().height() * _ROOM_FOR_DUEL
        )

    def _add_board(self) -> None:
        board, hand = BoardView(), self._hand
        board.entry.edited.connect(hand.edit)
        board.entry.typed.connect(self._type)
        board.entry.submitted.connect(hand.submit)
        board.view.chosen.connect(hand.correct)
        self.boards.append(board)
        self._board_row.addWidget(board, 1)

    def _show_pad(self) -> None:
        self.pad.show_task(bool(self._adviser.doubtful))

    def _show_boards(self) -> None:
        match, hand = self._controller.match, self._hand
        while len(self.boards) < len(match.boards):
            self._add_board()
        for index, board in enumerate(self.boards):
            board.setVisible(index < len(match.boards))
            if index < len(match.boards):
                board.show_board(
                    match, index, self._adviser.doubtful, hand.row, self._notebook.of(index)
                )
                board.place_entry(self._entry_row() if index == self._entry_board() else None)
        self.pad.keys.show_notes(Notes() if hand.task is Task.HIDE else self._notebook.notes)

    def _show_task(self) -> None:
        # The focus moves before its old place is hidden, or Qt would pass it on audibly.
        if self._hand.task in (Task.DONE, Task.SCORE):
            self._show_foot()
            self._refocus()
        self.pad.keys.show_rules(self._controller.rules)
        self._show_boards()
        self._refocus()
        self._show_pad()
        self.board.entry.escape_clears = not self._hand.can_cancel
        self.roster.show_match(self._controller.match)
        if self._hand.task not in (Task.DONE, Task.SCORE):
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
        hand, board = self._hand, self._controller.match.boards[self._entry_board()]
        if hand.task in (Task.HIDE, Task.REVEAL):
            return -1
        if not hand.can_type:
            return None
        if hand.row is not None:
            return hand.row
        row = len(board.turns) + bool(board.pending)
        return None if board.cracked or row == self._controller.match.limit else row

    def _show_foot(self) -> None:
        match, hand = self._controller.match, self._hand
        self.message.setVisible(hand.task is not Task.DONE)
        if hand.task is Task.DONE:
            self.ending.show_match(match, bool(self._adviser.doubtful))
            self._foot.setCurrentWidget(self.ending)
        elif hand.task is Task.SCORE:
            from .score_pad import ScorePad

            if not isinstance(self._score_pad, ScorePad):
                self._score_pad = ScorePad(hand)
                self._foot.addWidget(self._score_pad)
            known = None if hand.row is None else match.board.turns[hand.row].score
            self._score_pad.begin(match.rules.length, known)
            self._foot.setCurrentWidget(self._score_pad)
        else:
            self._foot.setCurrentWidget(self.pad)

    def _show_draft(self) -> None:
        match, draft = self._controller.match, self._controller.draft
        self.board.entry.show_draft(match.rules, draft)
        if not self.board.entry.visibleRegion().contains(self.board.entry.rect().center()):
            self.board.scroll_to_play()
        try:
            match.rules.check_repeats(draft.symbols)
        except Refusal as refusal:
            self.message.say(refusal_text(refusal), "costly")
        else:
            text = prompt(match, self._hand, draft, bool(self._adviser.doubtful))
            if self._pencil.isChecked():
                text = tr("Pencil: type or click a symbol to mark it out, and again for in.")
            self.message.say(text, "muted" if match.mode is Mode.SOLO else "")

    def _show_advice(self, advice: Advice) -> None:
        if self.side.isHidden():
            self.message.say(f"{advice.title}: {advice.text}")

    def _type(self, text: str) -> None:
        if self._pencil.isChecked():
            try:
                self._notebook.cycle(self._controller.rules.symbol(text))
            except Refusal as refusal:
                self.refuse(refusal_text(refusal))
            return
        self._hand.type_text(text)

    def _show_score(self, index: int) -> None:
        self.boards[index].view.reveal_score(len(self._controller.match.boards[index].turns) - 1)

    def _celebrate(self) -> None:
        if person_won(self._controller.match):
            self._flourish.play()
