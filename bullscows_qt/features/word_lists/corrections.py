"""A player corrects what an import found: they leave words out, take them back or respell them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .importing import Imported, ListEntry, Skip, Spelling, word_of
from .new_list import LONGEST_SHORT_LIST

# The reader leaves these out for where they stand, and not for how they are spelt.
_MISPLACED = {*Skip} - {Skip.NOT_LETTERS, Skip.WRONG_LENGTH, Skip.DUPLICATE}


class Correction(NamedTuple):
    text: str
    wanted: bool | None = None
    """If this is None, the entry's place decides, so it follows the choice of a column."""


class CorrectedEntry(NamedTuple):
    """This is an entry as corrected. If the player left it out, it needs no `skip`."""

    text: str
    word: str | None
    kept: bool
    skip: Skip | None = None


class Reading:
    """This holds what was last read from one source, and corrections that outlast each reading."""

    def __init__(self) -> None:
        self.read: Imported | None = None
        self.corrected: dict[int, Correction] = {}
        # Another reading moves the entries, so a correction is for the nth with a certain text.
        self._corrections: dict[tuple[str, int], Correction] = {}

    def __len__(self) -> int:
        return len(self.read.found) if self.read else 0

    def __getitem__(self, place: int) -> ListEntry:
        assert self.read
        return self.read.found[place]

    def places(self, *skips: Skip | None) -> Sequence[int]:
        return self.read.found.places(*skips) if self.read else ()

    def take(self, read: Imported | None) -> None:
        self.read, self.corrected = read, {}
        for (text, nth), correction in self._corrections.items():
            if read and nth < len(places := read.found.places_of(text)):
                self.corrected[places[nth]] = correction

    def correct(self, place: int, correction: Correction) -> None:
        assert self.read
        text = self[place].text
        nth = self.read.found.places_of(text).index(place)
        self.corrected[place] = self._corrections[text, nth] = correction


class CorrectedWords:
    """The entries that were typed come first, and then those of a file or of a stored list.

    The second sort may number a million, so only the corrected ones are ever looked at.
    """

    def __init__(self) -> None:
        self.typed, self.given = Reading(), Reading()
        self.by_hand = False
        """The player has made a correction."""
        self._given_lengths: Counter[int] = Counter()
        self._settle()

    def take(self, reading: Reading, read: Imported | None) -> None:
        reading.take(read)
        if reading is self.given:
            self._given_lengths = Counter(map(len, self._given_words))
        self._settle()

    def __len__(self) -> int:
        return len(self.typed) + len(self.given)

    def __getitem__(self, place: int) -> CorrectedEntry:
        if not (line := self._lines.get(place)):
            text, word, skip = self.given[place - len(self.typed)]
            line = CorrectedEntry(text, word or word_of(text, self.spelling).word, not skip, skip)
        # Leaving a word out leaves its duplicates out with it.
        orphan = line.skip is Skip.DUPLICATE and not self._has(line.word or "")
        return line._replace(skip=None) if orphan else line

    @property
    def spelling(self) -> Spelling:
        read = self.given.read or self.typed.read
        return read.spelling if read else Spelling()

    @property
    def kept(self) -> int:
        return len(self._given_words) - len(self._dropped) + len(self._added)

    @property
    def lengths(self) -> list[int]:
        added, dropped = (Counter(map(len, each)) for each in (self._added, self._dropped))
        return sorted(self._given_lengths + added - dropped)

    def words(self) -> list[str]:
        """A short list keeps its order, with what was typed at the end."""
        if self.kept > LONGEST_SHORT_LIST:
            return [
                *(each for each in self._given_words if each not in self._dropped),
                *self._added,
            ]
        start, given = len(self.typed), self.given.places(None)
        places = sorted({*self._lines, *(start + n for n in given)}, key=lambda n: (n < start, n))
        return [line.word for place in places if (line := self[place]).kept and line.word]

    def left_out(self) -> list[int]:
        start, skipped = len(self.typed), self.given.places(*Skip)
        untouched = (start + place for place in skipped if start + place not in self._lines)
        return sorted([*untouched, *(n for n, line in self._lines.items() if not line.kept)])

    def want(self, place: int, wanted: bool) -> None:
        reading, own_place = self._source_of(place)
        usual = wanted and reading[own_place].skip not in _MISPLACED
        self._correct(place, Correction(self[place].text, None if usual else wanted))

    def respell(self, place: int, text: str) -> None:
        """Whoever mends a word wants it."""
        self._correct(place, Correction(text))
        self.want(place, True)

    def _correct(self, place: int, correction: Correction) -> None:
        reading, own_place = self._source_of(place)
        reading.correct(own_place, correction)
        self.by_hand = True
        self._settle()

    def _source_of(self, place: int) -> tuple[Reading, int]:
        start = len(self.typed)
        return (self.typed, place) if place < start else (self.given, place - start)

    @property
    def _given_words(self) -> Sequence[str]:
        return self.given.read.words if self.given.read else ()

    def _settle(self) -> None:
        self._dropped = {word for n in self.given.corrected if (word := self.given[n].word)}
        self._added: set[str] = set()
        self._lines: dict[int, CorrectedEntry] = {}
        for place, entry, correction in self._to_settle():
            text, wanted = correction or Correction(entry.text)
            _, word, skip = word_of(text, self.spelling)
            repeated = entry.skip is Skip.DUPLICATE and not correction
            if repeated or (wanted is None and entry.skip in _MISPLACED):
                skip = entry.skip
            elif word and wanted is not False:
                skip = Skip.DUPLICATE if self._has(word) else None
                self._added.update(() if skip else [word])
            self._lines[place] = CorrectedEntry(text, word, wanted is not False and not skip, skip)

    def _to_settle(self) -> Iterator[tuple[int, ListEntry, Correction | None]]:
        for place, entry in enumerate(self.typed.read.found if self.typed.read else ()):
            yield place, entry, self.typed.corrected.get(place)
        for place, correction in sorted(self.given.corrected.items()):
            yield len(self.typed) + place, self.given[place], correction

    def _has(self, word: str) -> bool:
        at = bisect_left(self._given_words, word)
        given = word in self._given_words[at : at + 1] and word not in self._dropped
        return given or word in self._added
