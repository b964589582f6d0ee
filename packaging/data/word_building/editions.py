"""A list takes its guesses from dictionaries, and their most familiar lemmas as its secrets."""

import pickle
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from wordfreq import get_frequency_dict

from . import further, lemmas, sources
from .spelling import LENGTHS, entries, fold, playable, repeats

T = TypeVar("T")


@dataclass
class Edition:
    """This is one folder of resources/words/. Its labels are in data/words/, by its language."""

    folder: str
    read_source: Callable[[], sources.Source]
    read_lemmas: Callable[[], dict[str, int]]
    candidates_read: tuple[int, ...] = (260, 750, 950, 850, 520, 520)
    """So many candidates of each length were read through. No later one can be a secret."""
    repeats_read: tuple[int, ...] = (40, 220, 400, 420, 320, 320)
    cache: Path | None = None
    """What the dictionaries say is kept in this folder, since reading them takes minutes."""

    @property
    def language(self) -> str:
        return self.folder.partition("-")[0]

    @cached_property
    def source(self) -> sources.Source:
        return self._cached("source", self.read_source)

    def labelled(self, name: str) -> set[str]:
        return self._playable(entries(f"{self.language}/{name}"))

    @cached_property
    def spelt(self) -> set[str]:
        return self._playable(set().union(*self.source.spelt.values()))

    @cached_property
    def known(self) -> set[str]:
        return self.spelt | self._playable(set().union(*self.source.in_use.values()))

    @cached_property
    def sourced(self) -> set[str]:
        """Return the known words, and the further ones that cannot be candidates."""
        rarer = self._cached("further", partial(further.guesses, self.folder))
        return self.known | self._playable(rarer)

    @cached_property
    def blocked(self) -> set[str]:
        """Return the offensive words, with those of their forms that no other stem shares."""
        stems = {word.lower() for word in entries(f"{self.language}/blocked")}
        bad: set[str] = set()
        good: set[str] = set()
        for stem, forms in self.source.spelt.items():
            (bad if stem.lower() in stems else good).update(forms)
        bad.update(*(forms for stem, forms in self.source.in_use.items() if stem.lower() in stems))
        return self._playable(stems) | (self._playable(bad) - self._playable(good))

    @cached_property
    def guesses(self) -> set[str]:
        return self.sourced - self.blocked - self.labelled("not-words")

    @cached_property
    def candidates(self) -> list[list[str]]:
        """Return the most familiar lemmas of each length; then those that repeat a letter.

        No label changes them, so that labelling one word never lets in another that is unread.
        """
        frequency = get_frequency_dict(self.language)
        weights = self._cached("lemmas", self.read_lemmas)
        score = {word: weights[word] * frequency.get(word.casefold(), 0) for word in weights}
        spellings: dict[str, str] = {}
        for word in sorted(score, key=lambda word: (-score[word], word)):
            spellings.setdefault(fold(word, self.language), word)
        groups: dict[tuple[int, bool], list[str]] = {}
        for word, spelling in spellings.items():
            if word in self.known:
                groups.setdefault((len(word), repeats(word)), []).append(spelling)
        return [
            groups.get((length, repeated), [])[:count]
            for repeated, counts in ((False, self.candidates_read), (True, self.repeats_read))
            for length, count in zip(LENGTHS, counts, strict=True)
        ]

    @cached_property
    def secrets(self) -> set[str]:
        candidates = self._playable(set().union(*self.candidates))
        unfit = self._among("not-secret", candidates)
        everyday = self._among("everyday", self.sourced)
        return (candidates - unfit | everyday) & self.guesses

    def _among(self, name: str, words: set[str]) -> set[str]:
        """Return the words with a label. Stop at one that it cannot apply to, as a likely typo."""
        labelled = {fold(word, self.language) for word in entries(f"{self.language}/{name}")}
        if strays := " ".join(sorted(labelled - words)):
            sys.exit(f"{self.language}/{name}.txt: these words have no effect: {strays}")
        return labelled

    def _playable(self, words: Iterable[str]) -> set[str]:
        return playable(words, self.language)

    def _cached(self, name: str, read: Callable[[], T]) -> T:
        if not self.cache:
            return read()
        path = self.cache / f"{self.folder}-{name}.pickle"
        if not path.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps(read()))
        kept: T = pickle.loads(path.read_bytes())
        return kept


EDITIONS = (
    Edition(
        "en-3",
        sources.english,
        lemmas.english,
        (420, 1250, 1350, 1000, 500, 500),
        (50, 290, 520, 520, 320, 320),
    ),
    Edition("es-3", sources.spanish, partial(lemmas.romance, "es")),
    Edition("de-2", sources.german, lemmas.german),
    Edition("fr-2", sources.french, partial(lemmas.romance, "fr")),
    Edition("pt-2", sources.portuguese, partial(lemmas.romance, "pt")),
    Edition("ru-2", sources.russian, lemmas.russian),
)
