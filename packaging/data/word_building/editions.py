"""The current lists take guesses from a dictionary, and its most frequent headwords as secrets."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from wordfreq import get_frequency_dict

from . import sources
from .spelling import CURATED, LENGTHS, curated, entries, fold, playable, repeats


@dataclass(frozen=True)
class Edition:
    """This is one folder of resources/words/. Its choices are in data/words/, by the same name."""

    folder: str
    read_source: Callable[[], sources.Source]
    candidates_read: tuple[int, ...] = (220, 560, 700, 640)
    """So many candidates of each length were read through. No later one can be a secret."""
    repeats_read: tuple[int, ...] = (40, 160, 300, 320)

    @property
    def language(self) -> str:
        return self.folder.partition("-")[0]

    @cached_property
    def source(self) -> sources.Source:
        return self.read_source()

    def listed(self, name: str) -> set[str]:
        """Return the words in one of its files, and in the first version's file of that name."""
        files = (f"{self.folder}/{name}", f"{self.language}-{name}")
        found = (entries(file) for file in files if (CURATED / f"{file}.txt").exists())
        return set().union(*found)

    @cached_property
    def blocked(self) -> set[str]:
        """Return the offensive words, with those of their forms that no other stem shares."""
        stems = {word.lower() for word in self.listed("blocked")}
        bad: set[str] = set()
        good: set[str] = set()
        for stem, forms in self.source.families.items():
            (bad if stem.lower() in stems else good).update(forms)
        return self._playable(stems) | (self._playable(bad) - self._playable(good))

    @cached_property
    def guesses(self) -> set[str]:
        words = self._playable(self.listed("extra").union(*self.source.families.values()))
        return words - self.blocked - self._playable(self.listed("not-words"))

    def candidates(self) -> list[list[str]]:
        """Return the most frequent headwords of each length; then those that repeat a letter."""
        frequency = get_frequency_dict(self.language)
        headwords = (word for word in self.source.headwords if word.casefold() in frequency)
        ranked = sorted(headwords, key=lambda word: (-frequency[word.casefold()], word))
        words = dict.fromkeys(fold(word, self.language) for word in ranked)
        accepted = [word for word in words if word in self.guesses]
        return [
            [word for word in accepted if (len(word), repeats(word)) == (length, repeated)][:count]
            for repeated, counts in ((False, self.candidates_read), (True, self.repeats_read))
            for length, count in zip(LENGTHS, counts, strict=True)
        ]

    def secrets(self) -> set[str]:
        candidates: set[str] = set().union(*self.candidates())
        return candidates - curated(f"{self.folder}/not-secret", candidates)

    def _playable(self, words: set[str]) -> set[str]:
        return playable(words, self.language)


EDITIONS = (
    Edition("en-2", sources.english, (340, 740, 740, 740), (40, 220, 400, 400)),
    Edition("es-2", sources.spanish, (160, 560, 800, 760)),
    Edition("de-1", sources.german),
    Edition("fr-1", sources.french),
    Edition("pt-1", sources.portuguese, (130, 460, 700, 640), (10, 140, 300, 320)),
    Edition("ru-1", sources.russian, (170, 480, 700, 640), (12, 110, 260, 300)),
)
