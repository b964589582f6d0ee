"""The clues are typed on this board, which has a palette for a row and a pad for its score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.draft import Draft
from bullscows_qt.game.limits import MOST_CLUES
from bullscows_qt.qt.board.board_view import BoardView
from bullscows_qt.qt.board.history_model import Row
from bullscows_qt.qt.board.palette import Palette
from bullscows_qt.qt.board.score_pad import ScorePad
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.theme import px
from bullscows_qt.qt.kit.widgets import Button, Card, Label, Stack, column, holder, row
from bullscows_qt.rules import Refusal
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import refusal_text, size_name, spoken_code, symbol_name

from ..editor import Editor


class ClueBoard(Card):
    """It shows the editor's riddle, and passes it each key and click."""

    finished = Signal()
    """Enter was pressed on an empty row."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._step: tuple[object, ...] = ()
        self.board, self.keys, self.pad = BoardView(), Palette(), ScorePad()
        self.prompt = Label(centred=True, scale=0.95)
        self.remove = Button(tr("Delete row"), editor.remove_row)
        self.delete = Button(tr("Delete"), partial(editor.edit, Draft.backspace))
        self.next = Button(tr("Next"), self._end_row, "primary")
        buttons = row(self.remove, 1, self.delete, self.next, spacing=6)
        self._typing, self._foot = holder(column(1, self.keys, 1, buttons, spacing=6)), Stack()
        self._foot.parts.addWidget(self._typing)
        self._foot.parts.addWidget(self.pad)
        super().__init__((self.board, 1), self.prompt, self._foot, margin=10, spacing=4)

        entry = self.board.entry
        entry.escape_clears = entry.marks_repeats = False
        entry.edited.connect(editor.edit)
        entry.dropped.connect(editor.edit)
        entry.typed.connect(self._type)
        entry.submitted.connect(self._end_row)
        self.keys.picked.connect(self._put)
        self.board.view.correctable = True
        self.board.view.chosen.connect(self._choose_row)
        self.pad.offer_untold()
        self.pad.give.setText(tr("Add the clue"))
        self.pad.cancel.setText(tr("Change the row"))
        self.pad.scored.connect(lambda score: self.attempt(partial(editor.give_score, score)))
        self.pad.refused.connect(self.refuse)
        self.pad.cancelled.connect(lambda: editor.choose_row(editor.at))
        follow(self, editor.changed, self._refresh)
        follow(self, editor.judged, self._show_rows)
        self._refresh()

    @property
    def in_play(self) -> QWidget:
        """This takes the keys."""
        if self._editor.is_full:
            return self.board.view
        return self.pad if self._editor.scoring else self.board.entry

    def attempt(self, act: Callable[[], None]) -> None:
        try:
            act()
        except Refusal as refusal:
            self.refuse(refusal_text(refusal))

    def refuse(self, text: str) -> None:
        self.prompt.say(text, "costly")
        announce(self, text)

    def rescale(self) -> None:
        self.keys.set_peg_size(px(48))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing on the clues or on the palette goes to the row in play."""
        if self.in_play is not self.board.entry or not self.board.entry.take_key(event):
            event.ignore()

    def _type(self, text: str) -> None:
        before = self._editor.draft
        self.attempt(partial(self._editor.type, text))
        if not self._editor.scoring and self._editor.draft != before:
            self.board.entry.setFocus()
            announce(self, spoken_code(self._editor.shown_rules, self._editor.draft.symbols[-1:]))

    def _put(self, symbol: int) -> None:
        announce(self, symbol_name(self._editor.shown_rules, symbol))
        self.attempt(partial(self._editor.put, symbol))

    def _end_row(self) -> None:
        editor = self._editor
        if editor.draft.symbols or not editor.is_adding:
            self.attempt(editor.end_row)
        else:
            self.refuse(tr("Type a clue first."))
            self.finished.emit()

    def _choose_row(self, row: int) -> None:
        self._editor.choose_row(row)
        self.in_play.setFocus()

    def _refresh(self) -> None:
        editor = self._editor
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.keys.show_rules(editor.riddle.rules)
        self.board.entry.show_draft(editor.shown_rules, editor.draft)
        self.prompt.say(self._prompt())
        self.remove.setEnabled(not editor.is_adding)
        self._typing.setEnabled(not editor.is_full)
        step, self._step = self._step, (editor.at, editor.scoring, editor.riddle)
        if step != self._step and editor.scoring:
            self.pad.begin(editor.riddle.rules.length, editor.likely_score, can_cancel=True)
            if editor.goes_on_with_bulls_only:
                self.pad.leave_cows_untold()
        self._foot.parts.setCurrentWidget(self.pad if editor.scoring else self._typing)
        self._show_rows()
        if step != self._step and had_focus:
            self.in_play.setFocus()
            announce(self, self.prompt.text())

    def _show_rows(self) -> None:
        editor, rules = self._editor, self._editor.shown_rules
        conflict = editor.finding.answers.conflict if editor.finding else ()
        typing = None if editor.scoring or editor.is_full else editor.at
        rows = [
            Row(rules, None if n == typing else code, score, n == editor.at, doubtful=n in conflict)
            for n, (code, score) in enumerate(editor.riddle.clues)
        ]
        if len(rows) < MOST_CLUES:
            rows.append(Row(rules, None, None, editor.is_adding))
        caption = "" if editor.sets_length and not editor.scoring else size_name(rules)
        self.board.show_rows(rows, None, caption)
        self.board.view.setAccessibleName(tr("Clues"))
        self.board.place_entry(typing)
        self.board.entry.setAccessibleName(tr("Clue {number}").format(number=editor.at + 1))

    def _prompt(self) -> str:
        editor = self._editor
        if editor.scoring:
            return tr("A bull is right and in its place. A cow is right, but in the wrong place.")
        if editor.is_full:
            return tr("There is no room for more clues. Choose a row to change it.")
        if not editor.is_adding:
            return tr("Change the row, or go on to its score with Next.")
        if editor.sets_length:
            return tr("Type the first clue, however long it is. Then press Next.")
        return tr("Type the next clue, or choose a row to change it.")
