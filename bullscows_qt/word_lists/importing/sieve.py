"""Keeps the playable words, once each, and counts the rest."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from ...progress import Progress
from ...reasons import Malformed, Reason
from ..letters import MOST_LETTERS, capitals
from .entries import Entries
from .result import Imported, Skip

_SHORTEST, _LONGEST = 3, 6
_EXAMPLE = 30
_QUICK_SORT = 4000
# Text copied from a PDF joins letters. Lower-casing İ outside Turkey leaves a loose dot.
_RESPELLINGS = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "i\u0307": "İ"}


class Sieve:
    def __init__(self, turkic: bool) -> None:
        self._turkic = turkic
        # By first two letters: growing or sorting one huge set would stall every other thread.
        self._groups: defaultdict[str, set[str]] = defaultdict(set)
        self._letters: set[str] = set()
        self._skipped: Counter[Skip] = Counter()
        self._examples: dict[Skip, str] = {}

    def add(self, entries: Entries) -> None:
        skipped: defaultdict[Skip, list[str]] = defaultdict(list, {Skip.HEADER: entries.headers})
        kept = []
        for cell, word in zip(entries.cells, self._capitals(entries.cells), strict=True):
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
                self._examples.setdefault(reason, texts[0].strip()[:_EXAMPLE])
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
    """Sorts words that share their first letters, in short steps with pauses (empty runs)."""
    if len(words) <= _QUICK_SORT:
        yield sorted(words)
        return
    groups = defaultdict(list)
    for count, word in enumerate(words):
        groups[word[: shared + 1]].append(word)
        if count % _QUICK_SORT == 0:
            yield []
    for start in sorted(groups):
        yield from _sorted_runs(groups.pop(start), shared + 1)
