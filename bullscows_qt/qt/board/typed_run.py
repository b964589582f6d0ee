"""Typing is remembered, so that an input method can replace it."""

from collections.abc import Iterator
from typing import NamedTuple

from bullscows_qt.game.draft import Draft


class _Typed(NamedTuple):
    character: str
    place: int | None
    """This is None if the row refused the character."""


class TypedRun:
    """This keeps what has been typed since the last other edit, and where it went.

    An input method takes this for the text before the cursor, and may replace some of it. The row
    itself will not do for that, since typing skips filled places and refuses some characters.
    """

    def __init__(self) -> None:
        self._typed: list[_Typed] = []
        self._draft: Draft | None = None

    def text(self, draft: Draft) -> str:
        return "".join(typed.character for typed in self._behind(draft))

    def add(self, text: str, before: Draft, after: Draft) -> None:
        places = [None] * len(text) if after == before else _places(before, len(text))
        self._typed = [*self._behind(before), *map(_Typed, text, places)]
        self._draft = after

    def take_back(self, count: int, draft: Draft) -> Draft:
        """Return the row without the last `count` characters, with the cursor where they began."""
        run = self._behind(draft)
        places = [typed.place for typed in run[-count:] if typed.place is not None]
        self._typed = run[:-count]
        if places:
            cells = tuple(None if i in places else cell for i, cell in enumerate(draft.cells))
            draft = Draft(cells, places[0])
        self._draft = draft
        return draft

    def _behind(self, draft: Draft) -> list[_Typed]:
        return self._typed if draft == self._draft else []


def _places(draft: Draft, count: int) -> Iterator[int | None]:
    # A whole code replaces the row, and so does typing over a suggestion.
    if draft.at_end or count == len(draft.cells):
        draft = Draft.of(len(draft.cells))
    for _ in range(count):
        yield None if draft.at_end else draft.cursor
        draft = draft.put(0)
