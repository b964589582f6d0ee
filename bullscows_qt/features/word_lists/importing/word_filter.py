"""This keeps the playable words, in capitals and once each, and gives the rest a reason."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from bullscows_qt.progress import Progress
from bullscows_qt.reasons import Malformed, Reason
from bullscows_qt.word_lists.letters import MOST_LETTERS
from bullscows_qt.word_lists.lists import LENGTHS

from .columns import Column
from .entries import Found, ListEntry, Placed, Skip
from .spelling import Spelling

_LONGEST_EXAMPLE = 30
# Normalising a long run of accents takes quadratic time.
_LONGEST_ENTRY = 100
# A larger batch would set off the garbage collector, which then walks every word kept so far.
_SPELLED_AT_ONCE = 250
_MOST_SORTED_AT_ONCE = 4000
_GREEK_WORD = re.compile("[Α-Ω]")


@dataclass(frozen=True)
class Imported:
    """This holds the words that an import kept, and every entry that it found."""

    words: tuple[str, ...]
    """The words are sorted, and in composed capitals."""
    found: Found = field(compare=False)
    skipped: dict[Skip, int]
    """Only the reasons that occurred are listed."""
    examples: dict[Skip, str]
    """Each reason shows the first text that was skipped for it."""
    spelling: Spelling
    columns: tuple[Column, ...] = ()
    column: int | None = None
    """The column with this number was read. None means that every word was."""
    header: bool = False
    """The first line was taken for a title or a heading."""

    @property
    def accents(self) -> bool:
        """Say whether accents matter in this list."""
        if self.spelling.accents is None:
            return not all(map(_GREEK_WORD.match, self.words[:1] + self.words[-1:]))
        return self.spelling.accents

    def sample(self, most: int) -> tuple[str, ...]:
        """Return words from all through the list."""
        count = min(most, len(self.words))
        return tuple(self.words[n * len(self.words) // count] for n in range(count))


def word_of(text: str, spelling: Spelling) -> ListEntry:
    """Spell and check one word as an import would. It cannot know of duplicates."""
    text = text.strip()[:_LONGEST_ENTRY]
    word = spelling.of(text)
    skip = _fault(word)
    return ListEntry(text, None if skip else word, skip)


def _fault(word: str) -> Skip | None:
    if not word.isalpha():
        return Skip.NOT_LETTERS
    return None if len(word) in LENGTHS else Skip.WRONG_LENGTH


def sift(entries: Iterable[Placed], spelling: Spelling, sorting: Progress) -> Imported:
    """Keep or leave out each entry. The entries report their own progress."""
    found, entries = Found(spelling), iter(entries)
    # Words are grouped by two letters, since one huge set would stall other threads.
    groups: defaultdict[str, set[str]] = defaultdict(set)
    letters: set[str] = set()
    while batch := list(islice(entries, _SPELLED_AT_ONCE)):
        texts, placed = zip(*batch, strict=True)
        if max(map(len, texts)) > _LONGEST_ENTRY:
            texts = tuple(text[:_LONGEST_ENTRY] for text in texts)
        skips, kept = list(placed), []
        # One call for the batch is several times faster than one for each word.
        for n, word in enumerate(spelling.of("\n".join(texts)).split("\n")):
            if skip := skips[n] or _fault(word):
                skips[n] = skip
            elif word in (group := groups[word[:2]]):
                skips[n] = Skip.DUPLICATE
            else:
                group.add(word)
                kept.append(word)
        found.add(texts, skips)
        letters.update("".join(kept))
        if len(letters) > MOST_LETTERS:
            raise Malformed(Reason.NOT_ALPHABETIC, most=MOST_LETTERS)
    skipped = found.counts()
    examples = {skip: found.first(skip).text[:_LONGEST_EXAMPLE] for skip in skipped}
    words: list[str] = []
    for run in chain.from_iterable(_sorted_runs(groups.pop(start), 2) for start in sorted(groups)):
        sorting(len(words) / len(found))
        words += run
    return Imported(tuple(words), found, skipped, examples, spelling)


def join_words(
    groups: Iterable[Iterable[str]], accents: bool | None, progress: Progress
) -> Imported:
    """Spell several lists' words as one import would. Together they may have too many letters."""

    def entries() -> Iterator[Placed]:
        for count, word in enumerate(chain.from_iterable(groups)):
            if count % _SPELLED_AT_ONCE == 0:
                progress(0)
            yield word, None

    return sift(entries(), Spelling(accents), progress)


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
