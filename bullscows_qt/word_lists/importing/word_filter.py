"""Keeps the playable words, in capitals and once each, and counts the rest by reason."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from ...progress import Progress
from ...reasons import Malformed, Reason
from ..letters import MOST_LETTERS, capitals

_SHORTEST, _LONGEST = 3, 6
_LONGEST_EXAMPLE = 30
_MOST_SORTED_AT_ONCE = 4000
# Text copied from a PDF joins letters. Lower-casing İ outside Turkey leaves a loose dot.
_RESPELLINGS = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "i\u0307": "İ"}

# In Turkish, about half of the words with any kind of i have ı or İ. A list in another language
# that only borrows some Turkish names has far fewer.
_LEAST_TURKIC_SHARE = 0.15


class Skip(StrEnum):
    """Why a line of the file gave no playable word."""

    HEADER = "header"
    NOT_LETTERS = "not_letters"
    WRONG_LENGTH = "wrong_length"
    REPEATED_LETTER = "repeated_letter"
    DUPLICATE = "duplicate"


@dataclass(frozen=True)
class Imported:
    """The words that an import kept, and a summary of the lines that it skipped."""

    words: tuple[str, ...]
    """Sorted, in composed capitals."""
    skipped: dict[Skip, int]
    """Only the reasons that occurred. Blank lines are not counted."""
    examples: dict[Skip, str]
    """The first text that was skipped for each reason."""


class WordFilter:
    """Collects the playable words from batches of text. Call `add` for each, then `finish`."""

    def __init__(self, turkic: bool) -> None:
        self._turkic = turkic
        # By first two letters: growing or sorting one huge set would stall every other thread.
        self._groups: defaultdict[str, set[str]] = defaultdict(set)
        self._letters: set[str] = set()
        self._skipped: Counter[Skip] = Counter()
        self._examples: dict[Skip, str] = {}

    def add(self, cells: list[str], headers: list[str]) -> None:
        """Keep or skip each of `cells`. The `headers` are only counted as skipped."""
        skipped: defaultdict[Skip, list[str]] = defaultdict(list, {Skip.HEADER: headers})
        kept = []
        for cell, word in zip(cells, self._capitals(cells), strict=True):
            if not word.isalpha():
                skipped[Skip.NOT_LETTERS].append(cell)
            elif not _SHORTEST <= len(word) <= _LONGEST:
                skipped[Skip.WRONG_LENGTH].append(cell)
            elif len(set(word)) < len(word):
                skipped[Skip.REPEATED_LETTER].append(cell)
            elif word in (group := self._groups[word[:2]]):
                skipped[Skip.DUPLICATE].append(cell)
            else:
                group.add(word)
                kept.append(word)
        for reason, texts in skipped.items():
            if texts:
                self._skipped[reason] += len(texts)
                self._examples.setdefault(reason, texts[0].strip()[:_LONGEST_EXAMPLE])
        self._letters.update("".join(kept))
        if len(self._letters) > MOST_LETTERS:
            raise Malformed(Reason.NOT_ALPHABETIC, most=MOST_LETTERS)

    def finish(self, progress: Progress) -> Imported:
        def in_order() -> Iterator[str]:
            starts = sorted(self._groups)
            for done, start in enumerate(starts):
                for run in _sorted_runs(self._groups.pop(start), len(start)):
                    progress(done / len(starts))
                    yield from run

        reasons = [reason for reason in Skip if reason in self._skipped]
        return Imported(
            tuple(in_order()),
            {reason: self._skipped[reason] for reason in reasons},
            {reason: self._examples[reason] for reason in reasons},
        )

    def _capitals(self, cells: list[str]) -> list[str]:
        # One call for the batch is several times faster than one for each word.
        text = "\n".join(cells)
        for old, new in _RESPELLINGS.items():
            text = text.replace(old, new)
        return capitals(text, self._turkic).split("\n") if cells else []


def _sorted_runs(words: Collection[str], shared: int) -> Iterator[list[str]]:
    """Sorts words whose first `shared` letters are the same, yielding them a run at a time.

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
    return "ı" in text or "İ" in text or "\u0307" in text


def is_turkic(batches: Iterable[list[str]]) -> bool:
    """Whether a list pairs i with İ and ı with I, as Turkish and Azerbaijani do."""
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
