"""The notebook changes the notes of the board in play, and can undo each change."""

from collections.abc import Iterable
from dataclasses import replace

from ..game.notes import Notes
from ..rules.facts import Fact, Group
from .broadcast import Broadcast
from .controller import Controller
from .state import Change


class Notebook:
    """Each board has its own history of notes, which lasts until another game is opened."""

    def __init__(self, controller: Controller) -> None:
        self.marked = Broadcast[int, int | None]()
        """The player has changed the mark on this symbol, in this place or in none."""
        self.undone, self.redone = Broadcast[()](), Broadcast[()]()
        self._controller = controller
        self._earlier: dict[int, list[Notes]] = {}
        self._later: dict[int, list[Notes]] = {}
        controller.on(Change.OPENED, self._forget)

    def cycle(self, symbol: int, place: int | None = None) -> None:
        if self._controller.state.can_note and not self._controller.opening:
            self._write(self._controller.state.notes.cycled(symbol, place))
            self.marked.emit(symbol, place)

    def add(self, facts: Iterable[Fact], groups: Iterable[Group] = ()) -> None:
        self._write(self._controller.state.notes.showing(facts).grouping(groups))

    def replace(self, facts: Iterable[Fact] = ()) -> None:
        self._write(Notes(frozenset(facts)))

    def rub_out(self, group: Group) -> None:
        notes = self._controller.state.notes
        self._write(replace(notes, groups=notes.groups - {group}))

    def begin_pretending(self) -> None:
        notes = self._controller.state.notes
        self._write(replace(notes, pretend=notes.pretend or frozenset()))

    def keep_pretend_marks(self) -> None:
        self._write(self._controller.state.notes.as_if)

    def wipe_pretend_marks(self) -> None:
        self._write(replace(self._controller.state.notes, pretend=None))

    def undo(self) -> None:
        if self._step(self._earlier, self._later):
            self.undone.emit()

    def redo(self) -> None:
        if self._step(self._later, self._earlier):
            self.redone.emit()

    def _write(self, notes: Notes) -> None:
        state = self._controller.state
        if notes != state.notes and not self._controller.opening:
            self._later[state.board] = [notes]
            self._step(self._later, self._earlier)

    def _step(self, source: dict[int, list[Notes]], target: dict[int, list[Notes]]) -> bool:
        """Return whether there was a step to take."""
        state = self._controller.state
        if not source.get(state.board):
            return False
        target.setdefault(state.board, []).append(state.notes)
        self._controller.note(source[state.board].pop())
        return True

    def _forget(self) -> None:
        self._earlier.clear()
        self._later.clear()
