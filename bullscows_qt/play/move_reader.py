"""Keys and clicks become edits of the entry row, and a finished row becomes a move."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..game.board import Scorer
from ..game.draft import Draft, Edit
from ..game.moves import Correct, GiveScore, Guess, HandOver, Hide, TakeBack
from ..game.way import Extra
from ..reasons import Malformed
from ..rules import Code, Illegal, Reason, Refusal, Score, Turn
from ..rules.notation import parse_code, parse_symbols
from ..text.french_digits import as_meant
from .broadcast import Broadcast
from .clock import Clock, Timer
from .controller import Controller
from .state import Change, PlayState, Task

_LONGEST_PASTE = 200
_SECOND_PRESS = 0.5


class MoveReader:
    """What an input means depends on the state's `task`. Bad input is refused and costs nothing."""

    def __init__(self, controller: Controller, clock: Clock) -> None:
        self.refused = Broadcast[Refusal]()
        self.revealed = Broadcast[Code, bool]()
        """This gives a secret that was kept in the head, and whether the word list lacks it."""
        self.hurried = Broadcast[()]()
        self._controller = controller
        self.just_moved = Timer(clock, _SECOND_PRESS)
        controller.on(Change.SCORED, self.just_moved.start)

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
            self.refused.emit(Illegal(Reason.ROW_FULL))
        else:
            self.edit(draft.put(symbol))

    def type_text(self, text: str) -> None:
        """Take keys, a paste or an input method's text. A whole code replaces the row."""
        rules = self._state.rules
        if len(text) > _LONGEST_PASTE:
            self.refused.emit(Malformed(Reason.FAR_TOO_LONG))
            return
        with self._refusing():
            symbols = parse_symbols(
                rules, as_meant(rules, text) if len(text) > 1 else text, typed=True
            )
            if len(symbols) > rules.length:
                rules.check(symbols)
            if len(symbols) == rules.length:
                self.edit(Draft.of(rules.length, symbols))
            else:
                for symbol in symbols:
                    self.put(symbol)

    def take_word(self, word: str) -> None:
        """Put a word from the bank in the row, in the place of whatever is there."""
        with self._refusing():
            rules = self._state.rules
            self.edit(Draft.of(rules.length, parse_code(rules, word)))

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
            and self.just_moved.running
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
                state.view.check_answer(draft.symbols)
                controller.play(Guess(draft.symbols))

    def hide(self, text: str) -> None:
        """Take a masked secret."""
        with self._refusing():
            rules = self._state.rules
            self._controller.play(Hide(parse_code(rules, as_meant(rules, text))))

    def mark(self, text: str, touch: Callable[[int], None]) -> None:
        """With the pencil in hand, a key changes the note on its symbol."""
        with self._refusing():
            touch(self._state.rules.symbol(text))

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
        self._state.rules.check_row(secret)
        try:
            self._state.rules.check_secret(secret)
        except Refusal as refusal:
            if refusal.reason not in (Reason.NOT_IN_LIST, Reason.CANNOT_BE_HIDDEN):
                raise
            unlisted = True
        self.cancel()
        self.revealed.emit(secret, unlisted)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refused.emit(refusal)
