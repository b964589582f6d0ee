"""What the person at the keyboard is doing, and what their keys and clicks therefore mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from ...game.board import Scorer
from ...game.draft import Draft
from ...game.match import Step
from ...game.setup import Mode
from ...rules import Code, Reason, Refusal, Score, Turn
from ...rules.notation import parse_code, parse_symbols
from ...storage.settings import Checking
from ..kit.keys import as_meant
from ..text.coach_wording import contradiction_text
from ..text.language import tr
from ..text.wording import refusal_text, secret_refusal_text
from .controller import Controller
from .preferences import Preferences


class Task(Enum):
    GUESS = auto()
    HIDE = auto()
    HIDE_MASKED = auto()
    SCORE = auto()
    WAIT = auto()
    REVEAL = auto()
    DONE = auto()


_TASKS = {
    Step.GUESS: Task.GUESS,
    Step.HIDE: Task.HIDE,
    Step.SCORE: Task.SCORE,
    Step.COMPUTER_GUESS: Task.WAIT,
    Step.COMPUTER_SCORE: Task.WAIT,
    Step.OVER: Task.DONE,
}


class Hand(QObject):
    changed = Signal()
    """The task is new, though the position is not."""
    refused = Signal(str)
    revealed = Signal(object, bool)
    """A secret that was kept in the head, and whether the word list lacks it."""
    hurried = Signal()

    def __init__(self, parent: QObject, controller: Controller, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._warned: Code | None = None
        self._controller = controller
        self.row: int | None = None
        """The row being corrected."""
        self._corrected: Code | None = None
        self._revealing = self._suggested = False
        controller.moved.connect(self._reset)

    @property
    def task(self) -> Task:
        match = self._controller.match
        if self._revealing:
            return Task.REVEAL
        if self.row is not None:
            return Task.SCORE if self._corrected else Task.GUESS
        if match.step is Step.HIDE and match.mode in (Mode.VERSUS, Mode.PARTY):
            return Task.HIDE_MASKED
        return _TASKS[match.step]

    @property
    def to_score(self) -> Code | None:
        return self._corrected if self.row is not None else self._controller.match.board.pending

    @property
    def can_cancel(self) -> bool:
        helping = self._controller.match.mode is Mode.HELPER and self.task is Task.SCORE
        return self._revealing or self.row is not None or helping

    @property
    def can_type(self) -> bool:
        """A quick player may type ahead while the computer moves."""
        ahead = self.task is Task.WAIT and self._controller.match.mode is not Mode.COMPUTER
        return ahead or self.task in (Task.GUESS, Task.HIDE, Task.REVEAL)

    def edit(self, draft: Draft) -> None:
        if self.can_type:
            self._suggested = False
            self._controller.edit(draft)

    def put(self, symbol: int) -> None:
        # A suggestion is like selected text: typing replaces it.
        draft = Draft.of(self._length) if self._suggested else self._controller.draft
        if draft.at_end:
            self.refused.emit(tr("The row is full. Press Enter to play it, or change a place."))
        else:
            self.edit(draft.put(symbol))

    def type_text(self, text: str) -> None:
        """Take keys, a paste or an input method's text. A whole code replaces the row."""
        rules = self._controller.rules
        with self._refusing():
            symbols = parse_symbols(rules, as_meant(rules, text) if len(text) > 1 else text)
            if len(symbols) > rules.length:
                rules.check(symbols)
            if len(symbols) == rules.length:
                self.edit(Draft.of(rules.length, symbols))
            else:
                for symbol in symbols:
                    self.put(symbol)

    def suggest(self, guess: Code) -> None:
        """Put a hint in the entry row. Asking twice in one position counts once."""
        self.edit(Draft.of(len(guess), guess))
        self._suggested = True
        self._controller.mark(self._controller.match.hinted())

    def submit(self) -> None:
        controller, task = self._controller, self.task
        match, draft = controller.match, controller.draft
        if task is Task.WAIT:
            self.hurried.emit()
            return
        if draft.repeated and not match.rules.repeats:
            self.edit(draft.move_to(draft.repeated[0]))
        with self._refusing():
            if task is Task.HIDE:
                controller.advance(match.hide(draft.symbols))
            elif task is Task.REVEAL:
                self._reveal(draft.symbols)
            elif self.row is not None:
                match.rules.check(draft.symbols)
                match.board.check_new(draft.symbols, self.row)
                self._corrected = draft.symbols
                self.changed.emit()
            else:
                played = match.play(draft.symbols)
                if not self._object_to(draft.symbols):
                    controller.advance(played)

    def hide(self, text: str) -> None:
        """Take a masked secret. A refusal must not quote it."""
        match = self._controller.match
        try:
            secret = parse_code(match.rules, as_meant(match.rules, text))
        except Refusal as refusal:
            self.refused.emit(secret_refusal_text(match.rules, refusal))
        else:
            self._controller.advance(match.hide(secret))

    def score(self, given: Score) -> None:
        match = self._controller.match
        with self._refusing():
            if self.row is not None and self._corrected:
                self._controller.advance(match.correct(self.row, Turn(self._corrected, given)))
            else:
                self._controller.advance(match.answer(given))

    def correct(self, row: int) -> None:
        """Begin to change a row that a person scored. In the helper its guess can change too."""
        match = self._controller.match
        if match.board.scorer is Scorer.PERSON and row < len(match.board.turns):
            guess = match.board.turns[row].guess
            self._reset()
            self.row, self._corrected = row, None if match.mode is Mode.HELPER else guess
            self._begin(guess)

    def delete_row(self) -> None:
        if self.row is not None:
            self._controller.advance(self._controller.match.correct(self.row, None))

    def begin_reveal(self) -> None:
        self._reset()
        self._revealing = True
        self._begin(())

    def cancel(self) -> None:
        match = self._controller.match
        if self._revealing or self.row is not None:
            self._reset()
            self._begin(())
        elif self.can_cancel and match.board.pending:
            self._controller.advance(match.take_back(), Draft.of(self._length, match.board.pending))

    @property
    def _length(self) -> int:
        return self._controller.rules.length

    def _object_to(self, guess: Code) -> bool:
        """If the player has asked for it, speak up about a guess that cannot be the code."""
        match, checking = self._controller.match, self._preferences.now.checking
        row = match.contradicted_row(guess)
        # The helper records what was played elsewhere, and in a puzzle this would be the answer.
        if row is None or checking is Checking.OFF or match.mode in (Mode.HELPER, Mode.PUZZLE):
            return False
        text = contradiction_text(match.board.turns[row], row, guess)
        if checking is Checking.WARN:
            if guess == self._warned or self._suggested:
                return False
            self._warned = guess
            text += " " + tr("Guess again to play it anyway.")
        self.refused.emit(text)
        return True

    def _begin(self, symbols: Code) -> None:
        self._controller.edit(Draft.of(self._length, symbols))
        self.changed.emit()

    def _reveal(self, secret: Code) -> None:
        unlisted = False
        try:
            self._controller.rules.check(secret)
        except Refusal as refusal:
            if refusal.reason is not Reason.NOT_IN_LIST:
                raise
            unlisted = True
        self.cancel()
        self.revealed.emit(secret, unlisted)

    def _reset(self) -> None:
        self.row = self._corrected = self._warned = None
        self._revealing = self._suggested = False

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refused.emit(refusal_text(refusal))
