"""This keeps the playable words, in capitals and once each, and counts the rest by reason."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, islice

from bullscows_qt.progress import Progress, part_of
from bullscows_qt.reasons import Malformed, Reason
from bullscows_qt.word_lists.letters import (
    MOST_LETTERS,
    capitals,
    without_accents,
    without_final_forms,
    without_greek_accents,
)
from bullscows_qt.word_lists.lists import LENGTHS

from .document import Column, Entries

_LONGEST_EXAMPLE = 30
_MOST_SORTED_AT_ONCE = 4000
_JOINED_AT_ONCE = 1000
_LATIN_WORD = re.compile("[A-Z]{3}")
# Text copied from a PDF joins letters. Lower-casing İ outside Turkey leaves a loose dot.
_RESPELLINGS = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "i\u0307": "İ"}
# No keyboard has the Dutch ligature.
_RESPELLINGS |= {"ĳ": "ij", "Ĳ": "IJ"}

# In Turkish, about half of the words with any kind of i have ı or İ. A list in another language
# that only borrows some Turkish names has far fewer.
_LEAST_TURKIC_SHARE = 0.15


class Skip(StrEnum):
    """This says why an entry of the file gave no playable word."""

    HEADER = "header"
    NOT_LETTERS = "not_letters"
    WRONG_LENGTH = "wrong_length"
    REPEATED_LETTER = "repeated_letter"
    DUPLICATE = "duplicate"
    OTHER_COLUMN = "other_column"
    FLAGGED = "flagged"


@dataclass(frozen=True)
class Imported:
    """This holds the words that an import kept, and a summary of the entries that it skipped."""

    words: tuple[str, ...]
    """The words are sorted, and in composed capitals."""
    skipped: dict[Skip, int]
    """Only the reasons that occurred are listed. Blank lines are not counted."""
    examples: dict[Skip, str]
    """Each reason shows the first text that was skipped for it."""
    repeating: tuple[str, ...] = ()
    """These words repeat a letter, so only the list's twin has them. They are sorted too."""
    columns: tuple[Column, ...] = ()
    column: int | None = None
    """The column with this number was read. None means that every word was."""
    header: bool = False
    """The first line was taken for a title or a heading."""
    accents: bool = True

    def sample(self, most: int) -> tuple[str, ...]:
        """Return words from all through the list."""
        count = min(most, len(self.words))
        return tuple(self.words[n * len(self.words) // count] for n in range(count))


class _WordSet:
    """This groups words by two letters, since sorting one huge set would stall other threads."""

    def __init__(self) -> None:
        self.groups: defaultdict[str, set[str]] = defaultdict(set)
        self.letters: set[str] = set()

    def drain(self, progress: Progress) -> Iterator[str]:
        starts = sorted(self.groups)
        for done, start in enumerate(starts):
            for run in _sorted_runs(self.groups.pop(start), len(start)):
                progress(done / len(starts))
                yield from run


class WordFilter:
    """This collects the playable words from batches of text. Call `add` for each, then `finish`."""

    def __init__(self, turkic: bool, accents: bool | None) -> None:
        """If `accents` is None they matter, except in Greek."""
        self._turkic = turkic
        self._accents = accents
        self._dropped_accents = accents is False
        self._plain, self._repeating = _WordSet(), _WordSet()
        self._skipped: Counter[Skip] = Counter()
        self._examples: dict[Skip, str] = {}

    def add(self, entries: Entries) -> None:
        """Keep or skip each of the cells. The other entries are only counted."""
        skipped: defaultdict[Skip, list[str]] = defaultdict(list)
        skipped[Skip.HEADER] = entries.headers
        skipped[Skip.OTHER_COLUMN] = entries.others
        skipped[Skip.FLAGGED] = entries.flagged
        kept, repeating = [], []
        for cell, word in zip(entries.cells, self._spelled(entries.cells), strict=True):
            if not word.isalpha():
                skipped[Skip.NOT_LETTERS].append(cell)
            elif len(word) not in LENGTHS:
                skipped[Skip.WRONG_LENGTH].append(cell)
            elif len(set(word)) < len(word):
                skipped[Skip.REPEATED_LETTER].append(cell)
                self._repeating.groups[word[:2]].add(word)
                repeating.append(word)
            elif word in (group := self._plain.groups[word[:2]]):
                skipped[Skip.DUPLICATE].append(cell)
            else:
                group.add(word)
                kept.append(word)
        for reason, texts in skipped.items():
            if texts:
                self._skipped[reason] += len(texts)
                self._examples.setdefault(reason, texts[0].strip()[:_LONGEST_EXAMPLE])
        self._plain.letters.update("".join(kept))
        self._repeating.letters.update("".join(repeating))
        if len(self._plain.letters) > MOST_LETTERS:
            raise Malformed(Reason.NOT_ALPHABETIC, most=MOST_LETTERS)

    def finish(self, progress: Progress) -> Imported:
        # A twin with too many letters is left out, since the plain list can still be played.
        has_twin = len(self._plain.letters | self._repeating.letters) <= MOST_LETTERS
        reasons = [reason for reason in Skip if reason in self._skipped]
        return Imported(
            tuple(self._plain.drain(part_of(progress, 0, 0.5))),
            {reason: self._skipped[reason] for reason in reasons},
            {reason: self._examples[reason] for reason in reasons},
            tuple(self._repeating.drain(part_of(progress, 0.5, 0.5))) if has_twin else (),
            accents=not self._dropped_accents,
        )

    def _spelled(self, cells: list[str]) -> list[str]:
        # One call for the batch is several times faster than one for each word.
        text = "\n".join(cells)
        for old, new in _RESPELLINGS.items():
            text = text.replace(old, new)
        text = capitals(text, self._turkic)
        if self._accents is False:
            text = without_accents(text)
        elif self._accents is None and (plain := without_greek_accents(text)) != text:
            text = plain
            self._dropped_accents |= not _LATIN_WORD.search(text)
        return without_final_forms(text).split("\n") if cells else []


def join_words(
    groups: Iterable[Iterable[str]], accents: bool | None, progress: Progress
) -> Imported:
    """Spell several lists' words as one import would. Together they may have too many letters."""
    word_filter = WordFilter(turkic=False, accents=accents)
    words = chain.from_iterable(groups)
    while batch := list(islice(words, _JOINED_AT_ONCE)):
        progress(0)
        word_filter.add(Entries(batch))
    return word_filter.finish(progress)


def _sorted_runs(words: Collection[str], shared: int) -> Iterator[list[str]]:
    """Sort words whose first `shared` letters are the same, yielding them a run at a time.

    Empty runs are yielded during long steps, so that the caller can report progress or cancel.
    """
    if len(words) <= _MOST_SORTED_AT_ONCE:
        yield sorted(words)
        return
    groups = defaultdict(list)
    for count, word in enumerate(words):
        groups[word[: shared + 1]].append(word)
        if count % _MOST_SORTED_AT_ONCE == 0:
            yield []
    for start in sorted(groups):
        yield from _sorted_runs(groups.pop(start), shared + 1)


def has_turkic_letters(text: str) -> bool:
    """Say whether the text has a Turkic i, plainly or as JSON escapes it."""
    return any(each in text for each in ("ı", "İ", "\u0307", r"\u0131", r"\u0130"))


def is_turkic(batches: Iterable[list[str]]) -> bool:
    """Say whether a list pairs i with İ and ı with I, as Turkish and Azerbaijani do."""
    dotless = dotted = plain = 0
    for batch in batches:
        for word in batch:
            if "ı" in word:
                dotless += 1
            elif "İ" in word or "I\u0307" in word:
                dotted += 1
            elif "i" in word or "I" in word:
                plain += 1
    # A single name such as İzmir does not make a list Turkish, however short the list is.
    if not dotless and dotted < 2:
        return False
    return dotless + dotted >= _LEAST_TURKIC_SHARE * (dotless + dotted + plain)
