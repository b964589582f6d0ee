"""All that the play page may show, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, Flag, auto

from ..game.draft import Draft
from ..game.match import Match, Step
from ..game.notes import Notes
from ..game.players import Location
from ..game.way import Cast, Feature, Help, Masking
from ..rules import Code, Rules, Turn


class Change(Flag):
    """What is new in the state. One signal carries all that applies."""

    OPENED = auto()
    """Another game is on the board."""
    MOVED = auto()
    """The position is new: another game, a guess, a score or the end."""
    SCORED = auto()
    ENDED = auto()
    TASK = auto()
    """What the person is doing is new, though the position may not be."""
    DRAFT = auto()
    NOTES = auto()


class Task(Enum):
    """What the person at the keyboard is doing, and so what their keys mean."""

    GUESS = auto()
    HIDE = auto()
    HIDE_MASKED = auto()
    SCORE = auto()
    WAIT = auto()
    REVEAL = auto()
    HAND_OVER = auto()
    DONE = auto()


_TASKS = {
    Step.GUESS: Task.GUESS,
    Step.HIDE: Task.HIDE,
    Step.SCORE: Task.SCORE,
    Step.HAND_OVER: Task.HAND_OVER,
    Step.OVER: Task.DONE,
}


@dataclass(frozen=True)
class Entry:
    """What the person is in the middle of. It is not saved, and every move clears it."""

    row: int | None = None
    """The row being corrected."""
    corrected: Code | None = None
    """That row's guess, once it is settled and only the score remains."""
    revealing: bool = False
    pencil: bool = False
    suggested: bool = False
    """Whether the entry row holds a hint, untouched."""
    doubtful: tuple[int, ...] = ()
    """Rows whose scores cannot all be true."""


@dataclass(frozen=True)
class PlayState:
    """`view` is the match without the secrets that this screen must not show."""

    view: Match
    draft: Draft
    all_notes: Mapping[int, Notes]
    entry: Entry
    scored_board: int
    """Where the latest score went."""

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def board(self) -> int:
        """The one that the person at the keyboard is working on."""
        return self.view.seat_here.board

    @property
    def boards_on_show(self) -> list[int]:
        return [self.board] if self.view.one_after_another else list(range(len(self.view.boards)))

    @property
    def clues(self) -> tuple[Rules, tuple[Turn, ...]]:
        return self.view.clues(self.board)

    @property
    def notes(self) -> Notes:
        return self.all_notes.get(self.board, Notes())

    @property
    def task(self) -> Task:
        if self.entry.revealing:
            return Task.REVEAL
        if self.entry.row is not None:
            return Task.SCORE if self.entry.corrected else Task.GUESS
        if self.view.waits_for is not Location.HERE:
            return Task.WAIT
        if self.view.step is Step.HIDE and self.view.way.masking is not Masking.NOTHING:
            return Task.HIDE_MASKED
        return _TASKS[self.view.step]

    @property
    def to_score(self) -> Code | None:
        return self.entry.corrected if self.entry.row is not None else self.view.board.pending

    @property
    def can_cancel(self) -> bool:
        taking_back = self.task is Task.SCORE and self.view.allows(Feature.EDIT_GUESSES)
        return self.entry.revealing or self.entry.row is not None or taking_back

    @property
    def can_type(self) -> bool:
        """A quick player may type ahead while the computer moves."""
        ahead = self.task is Task.WAIT and self.view.way.cast is not Cast.COMPUTER
        return ahead or self.task in (Task.GUESS, Task.HIDE, Task.REVEAL)

    @property
    def can_note(self) -> bool:
        return self.view.allows(Feature.NOTES) and self.view.step in (Step.GUESS, Step.SCORE)

    def can_take(self, kind: Help) -> bool:
        guessing = self.task is Task.GUESS and self.entry.row is None
        return guessing and self.view.allows(kind) and not self.entry.doubtful
