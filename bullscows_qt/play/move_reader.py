"""Reads keys and clicks into edits of the entry row, and a finished row into a move."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QTimer, Signal

from ..game.board import Scorer
from ..game.draft import Draft, Edit
from ..game.moves import Correct, GiveScore, Guess, HandOver, Hide, TakeBack, apply_move
from ..game.way import Extra
from ..qt.kit.keys import as_meant
from ..rules import Code, Reason, Refusal, Score, Turn
from ..rules.notation import parse_code, parse_symbols
from ..storage.settings import Checking
from ..text.joining import paragraph
from ..text.language import tr
from ..text.note_wording import contradiction_text
from ..text.wording import entry_refusal_text, secret_refusal_text
from .controller import Controller
from .preferences import Preferences
from .state import Change, PlayState, Task

_LONGEST_PASTE = 200
_SECOND_PRESS_MS = 500


class MoveReader(QObject):
    """What an input means depends on the state's `task`. Bad input is refused and costs nothing."""

    refused = Signal(str)
    revealed = Signal(object, bool)
    """A secret that was kept in the head, and whether the word list lacks it."""
    hurried = Signal()

    def __init__(self, parent: QObject, controller: Controller, preferences: Preferences) -> None:
        super().__init__(parent)
        self._controller = controller
        self._preferences = preferences
        self.just_moved = QTimer(self, singleShot=True, interval=_SECOND_PRESS_MS)
        controller.on(Change.SCORED, self.just_moved.start)
        self._warned: tuple[Code, tuple[Turn, ...]] | None = None

    @property
    def _state(self) -> PlayState:
        return self._controller.state

    def edit(self, draft: Draft) -> None:
        if self._state.can_type:
            self._controller.edit(draft)

    def change(self, edit: Edit) -> None:
        if self._state.can_type:
            self._controller.edit(edit(self._state.draft))

    def drop(self, edit: Edit) -> None:
        if not self._controller.opening:
            self.change(edit)

    def put(self, symbol: int) -> None:
        state = self._state
        # A suggestion is like selected text: typing replaces it.
        draft = Draft.of(state.rules.length) if state.entry.suggested else state.draft
        if draft.at_end:
            self.refused.emit(tr("The row is full. Press Enter to play it, or change a place."))
        else:
            self.edit(draft.put(symbol))

    def type_text(self, text: str) -> None:
        """Take keys, a paste or an input method's text. A whole code replaces the row."""
        rules = self._state.rules
        if len(text) > _LONGEST_PASTE:
            self.refused.emit(tr("That is far too long to be a code."))
            return
        with self._refusing():
            symbols = parse_symbols(rules, as_meant(rules, text) if len(text) > 1 else text)
            if len(symbols) > rules.length:
                rules.check(symbols)
            if len(symbols) == rules.length:
                self.edit(Draft.of(rules.length, symbols))
            else:
                for symbol in symbols:
                    self.put(symbol)

    def submit(self) -> None:
        state, controller = self._state, self._controller
        task, draft = state.task, state.draft
        if task is Task.WAIT:
            self.hurried.emit()
            return
        if (
            task is Task.GUESS
            and not draft.symbols
            and state.view.moves
            and self.just_moved.isActive()
        ):
            return  # A second Enter, or a double click, that was meant for the last guess.
        if draft.repeated and not state.rules.repeats:
            self.edit(draft.move_to(draft.repeated[0]))
        with self._refusing():
            if task is Task.HIDE:
                controller.play(Hide(draft.symbols))
            elif task is Task.REVEAL:
                self._reveal(draft.symbols)
            elif state.entry.row is not None:
                state.rules.check(draft.symbols)
                state.view.board.check_new(draft.symbols, state.entry.row)
                controller.set_entry(corrected=draft.symbols)
            else:
                apply_move(state.view, Guess(draft.symbols))  # An illegal guess is refused first.
                if not self._object_to(draft.symbols):
                    controller.play(Guess(draft.symbols))

    def hide(self, text: str) -> None:
        """Take a masked secret. A refusal must not quote it."""
        rules = self._state.rules
        try:
            self._controller.play(Hide(parse_code(rules, as_meant(rules, text))))
        except Refusal as refusal:
            self.refused.emit(secret_refusal_text(rules, refusal))

    def score(self, given: Score) -> None:
        entry = self._state.entry
        if self._controller.opening:
            return
        with self._refusing():
            if entry.row is not None and entry.corrected:
                self._controller.play(Correct(((entry.row, Turn(entry.corrected, given)),)))
            else:
                self._controller.play(GiveScore(given))

    def hand_over(self) -> None:
        with self._refusing():
            self._controller.play(HandOver())

    def correct(self, row: int) -> None:
        """Begin to change a row that a person scored. In the helper its guess can change too."""
        view = self._state.view
        if view.board.scorer is Scorer.PERSON and row < len(view.board.turns):
            guess = view.board.turns[row].guess
            self._begin(guess, row, None if view.allows(Extra.EDIT_GUESSES) else guess)

    def delete_row(self) -> None:
        if (row := self._state.entry.row) is not None:
            self._controller.play(Correct(((row, None),)))

    def begin_reveal(self) -> None:
        self._begin((), revealing=True)

    def cancel(self) -> None:
        state = self._state
        if state.entry.revealing or state.entry.row is not None:
            self._begin(())
        elif state.can_cancel and (pending := state.view.board.pending):
            self._controller.play(TakeBack(), draft=Draft.of(len(pending), pending))

    def _object_to(self, guess: Code) -> bool:
        """If the player has asked for it, speak up about a guess that cannot be the code."""
        state, checking = self._state, self._preferences.now.checking
        board = state.view.board
        row = next(iter(board.wrong_scores(guess)), None)
        if row is None or checking is Checking.OFF or not state.view.allows(Extra.CHECKING):
            return False
        text = contradiction_text(board.turns[row], row, guess)
        if checking is Checking.WARN:
            if (guess, board.turns) == self._warned or state.entry.suggested:
                return False
            self._warned = guess, board.turns
            text = paragraph(text, tr("Guess again to play it anyway."))
        self.refused.emit(text)
        return True

    def _begin(
        self,
        symbols: Code,
        row: int | None = None,
        corrected: Code | None = None,
        revealing: bool = False,
    ) -> None:
        self._controller.edit(Draft.of(self._state.rules.length, symbols))
        self._controller.set_entry(row=row, corrected=corrected, revealing=revealing)

    def _reveal(self, secret: Code) -> None:
        unlisted = False
        try:
            self._state.rules.check(secret)
        except Refusal as refusal:
            if refusal.reason is not Reason.NOT_IN_LIST:
                raise
            unlisted = True
        self.cancel()
        self.revealed.emit(secret, unlisted)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refused.emit(entry_refusal_text(self._state.rules, refusal))
