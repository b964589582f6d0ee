"""This holds everything that an import found, and what became of each entry."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from .spelling import Spelling


class Skip(StrEnum):
    """This says why an entry was left out."""

    HEADER = "header"
    NOT_LETTERS = "not_letters"
    WRONG_LENGTH = "wrong_length"
    DUPLICATE = "duplicate"
    OTHER_COLUMN = "other_column"
    NOTE = "note"
    FLAGGED = "flagged"


Placed: TypeAlias = tuple[str, Skip | None]
"""A reader gives each text, with a reason if its place rules it out."""

_FATES = (None, *Skip)
_CODES = {fate: code for code, fate in enumerate(_FATES)}


class ListEntry(NamedTuple):
    """An entry has either a word or a reason to be left out."""

    text: str
    word: str | None
    skip: Skip | None


class Found:
    """This is a sequence of entries in the file's order, packed so that a million are cheap."""

    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._starts: list[int] = []
        self._texts: list[str] = []
        self._fates = bytearray()

    def add(self, texts: Sequence[str], skips: Sequence[Skip | None]) -> None:
        self._starts.append(len(self))
        self._texts.append("\n".join(texts))
        self._fates.extend(map(_CODES.__getitem__, skips))

    def __len__(self) -> int:
        return len(self._fates)

    def __getitem__(self, place: int) -> ListEntry:
        place = range(len(self))[place]
        batch = bisect_right(self._starts, place) - 1
        return self._entry(place, self._texts[batch].split("\n")[place - self._starts[batch]])

    def __iter__(self) -> Iterator[ListEntry]:
        for start, texts in zip(self._starts, self._texts, strict=True):
            for place, text in enumerate(texts.split("\n"), start):
                yield self._entry(place, text)

    def places(self, *skips: Skip | None) -> Sequence[int]:
        """Say where the entries with any of these reasons are. None stands for the kept ones."""
        codes = {_CODES[skip] for skip in skips}
        return array("I", (place for place, code in enumerate(self._fates) if code in codes))

    def places_of(self, text: str) -> list[int]:
        return [
            place
            for start, texts in zip(self._starts, self._texts, strict=True)
            if text in texts
            for place, each in enumerate(texts.split("\n"), start)
            if each == text
        ]

    def counts(self) -> dict[Skip, int]:
        return {skip: count for skip in Skip if (count := self._fates.count(_CODES[skip]))}

    def first(self, skip: Skip) -> ListEntry:
        return self[self._fates.index(_CODES[skip])]

    def _entry(self, place: int, text: str) -> ListEntry:
        skip = _FATES[self._fates[place]]
        return ListEntry(text, None if skip else self._spelling.of(text), skip)
