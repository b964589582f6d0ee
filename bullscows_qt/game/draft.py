"""A draft is the half-typed row."""

from collections.abc import Callable
from dataclasses import dataclass

from ..rules import Code
from ..rules.codes import STRAY


@dataclass(frozen=True)
class Draft:
    """This holds the symbols typed so far, with None for each gap, and the cursor."""

    cells: tuple[int | None, ...]
    cursor: int = 0
    """The next symbol fills this place. It is one past the end when the row has been filled."""

    @classmethod
    def of(cls, length: int, symbols: Code = ()) -> "Draft":
        return cls(symbols + (None,) * (length - len(symbols)), len(symbols))

    @property
    def symbols(self) -> Code:
        return tuple(cell for cell in self.cells if cell is not None)

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.cells)

    @property
    def repeated(self) -> list[int]:
        """These places repeat an earlier one."""
        cells = self.cells
        return [i for i, cell in enumerate(cells) if cell is not None and cell in cells[:i]]

    def without_strays(self) -> "Draft":
        """Leave a gap for each letter that the word list lacks."""
        return Draft(tuple(None if c is None or c >= STRAY else c for c in self.cells), self.cursor)

    def put(self, symbol: int) -> "Draft":
        """Fill the cursor's place, and go on to the next gap."""
        if self.at_end:
            return self
        cells = self._with(self.cursor, symbol)
        places = [*range(self.cursor + 1, len(cells)), *range(self.cursor)]
        overtyping = self.cells[self.cursor] is not None
        otherwise = self.cursor + 1 if overtyping else len(cells)
        return Draft(cells, next((i for i in places if cells[i] is None), otherwise))

    def move_to(self, place: int) -> "Draft":
        return Draft(self.cells, max(0, min(place, len(self.cells) - 1)))

    def backspace(self) -> "Draft":
        """Empty the nearest filled place at or before the cursor; failing that, the last one."""
        filled = self._filled()
        return self._emptied([place for place in filled if place <= self.cursor][-1:] + filled[-1:])

    def delete(self) -> "Draft":
        """Empty the nearest filled place at or after the cursor; failing that, the last one."""
        filled = self._filled()
        return self._emptied([place for place in filled if place >= self.cursor][:1] + filled[-1:])

    def swap(self, one: int, other: int) -> "Draft":
        cells = list(self.cells)
        cells[one], cells[other] = cells[other], cells[one]
        return Draft(tuple(cells), cells.index(None) if None in cells else len(cells))

    def _filled(self) -> list[int]:
        return [place for place, cell in enumerate(self.cells) if cell is not None]

    def _emptied(self, choices: list[int]) -> "Draft":
        """Empty the first of these places. In an empty row the cursor goes back to the start."""
        if len(self.symbols) <= 1:
            return Draft.of(len(self.cells))
        return Draft(self._with(choices[0], None), choices[0])

    def _with(self, place: int, cell: int | None) -> tuple[int | None, ...]:
        return (*self.cells[:place], cell, *self.cells[place + 1 :])


Edit = Callable[[Draft], Draft]
