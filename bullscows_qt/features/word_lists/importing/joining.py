"""This puts the words of several lists together, spelled as an import would spell them."""

from collections.abc import Iterable
from itertools import chain, islice

from bullscows_qt.progress import Progress

from .document import Entries
from .word_filter import Imported, WordFilter

_BATCH = 1000


def join_words(
    groups: Iterable[Iterable[str]], accents: bool | None, progress: Progress
) -> Imported:
    """Join the words, or raise `Malformed` if together they have too many letters."""
    word_filter = WordFilter(turkic=False, accents=accents)
    words = chain.from_iterable(groups)
    while batch := list(islice(words, _BATCH)):
        progress(0)
        word_filter.add(Entries(batch))
    return word_filter.finish(progress)
