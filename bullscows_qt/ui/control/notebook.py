"""Keeps the notes of the board in play, and undoes them."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from ...game.notes import Notes
from ...rules.facts import Fact
from ..text.match_wording import player_board
from .controller import Controller


class Notebook(QObject):
    changed = Signal()
    marked = Signal(int, object)
    """A symbol, and its place or None, whose mark the player changed."""

    def __init__(self, parent: QObject, controller: Controller) -> None:
        super().__init__(parent)
        self._controller = controller
        self._earlier: dict[int, list[Notes]] = {}
        self._later: dict[int, list[Notes]] = {}
        controller.opened.connect(self._forget)

    @property
    def notes(self) -> Notes:
        return self.of(self._board)

    def of(self, board: int) -> Notes:
        return self._controller.saved.notes.get(board, Notes())

    def cycle(self, symbol: int, place: int | None = None) -> None:
        self._write(self.notes.cycled(symbol, place))
        self.marked.emit(symbol, place)

    def add(self, facts: Iterable[Fact]) -> None:
        self._write(self.notes.adding(facts))

    def replace(self, facts: Iterable[Fact] = ()) -> None:
        self._write(Notes(frozenset(facts)))

    def undo(self) -> None:
        self._step(self._earlier, self._later)

    def redo(self) -> None:
        self._step(self._later, self._earlier)

    @property
    def _board(self) -> int:
        return player_board(self._controller.match)

    def _write(self, notes: Notes) -> None:
        if notes != self.notes:
            self._later[self._board] = [notes]
            self.redo()

    def _step(self, source: dict[int, list[Notes]], target: dict[int, list[Notes]]) -> None:
        if source.get(self._board):
            target.setdefault(self._board, []).append(self.notes)
            self._controller.note(self._board, source[self._board].pop())
            self.changed.emit()

    def _forget(self) -> None:
        self._earlier.clear()
        self._later.clear()
