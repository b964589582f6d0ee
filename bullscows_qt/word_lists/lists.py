"""This defines a word list, and finds the lists that come with the game."""

import json
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from ..first_use import OnFirstUse
from ..resources import resource
from .letters import capitals, in_order, unaccented, without_final_forms

if TYPE_CHECKING:
    import hashlib
else:
    hashlib = OnFirstUse("hashlib")  # Most games begin without words.

LENGTHS = range(3, 7)
VERSION_DIGITS = 8
REPEATS = "+repeats"
"""After a name, this stands for the twin list that also has the words with a repeated letter."""
VERSIONS = "versions.json"
"""This file, beside the shipped lists, names the folder that has each version."""


@dataclass(frozen=True)
class WordList:
    """This holds the words that may be guessed and the secrets, in capitals, by length.

    The `version` is a hash of the words alone, so two players who import the same words under
    different names get the same version.
    """

    name: str
    version: str
    alphabet: str = field(compare=False, repr=False)
    accepted: Mapping[int, frozenset[str]] = field(compare=False, repr=False)
    secrets: Mapping[int, frozenset[str]] = field(compare=False, repr=False)
    # The next three are kept because sorting a very long list again would freeze the window.
    sorted_accepted: Mapping[int, Sequence[str]] = field(compare=False, repr=False)
    sorted_secrets: Mapping[int, Sequence[str]] = field(compare=False, repr=False)
    text: str = field(compare=False, repr=False)
    """This has the form that `list_text` describes."""
    guesses_needed: Mapping[int, int] = field(compare=False, repr=False, default_factory=dict)
    """An imported list records the most guesses that the fair Hint needs at each length."""
    repeats: bool = field(compare=False, default=False)
    """A twin has its own version, so that the plain list's never changes."""

    @classmethod
    def of(cls, name: str, accepted: str, secrets: str | None = None) -> "WordList":
        """Make a list from sorted words, one a line. Without `secrets`, any can be the secret."""
        digest = hashlib.sha256(f"{accepted}\0{secrets or ''}".encode()).hexdigest()
        guesses = _sorted_by_length(accepted.split())
        answers = guesses if secrets is None else _sorted_by_length(secrets.split())
        guess_sets = _as_sets(guesses)
        return cls(
            name=name.removesuffix(REPEATS),
            version=digest[:VERSION_DIGITS],
            alphabet=in_order(set(accepted) - {"\n"}),
            accepted=guess_sets,
            secrets=guess_sets if secrets is None else _as_sets(answers),
            sorted_accepted=guesses,
            sorted_secrets=answers,
            text=accepted if secrets is None else f"{accepted}\n{secrets}",
            repeats=name.endswith(REPEATS),
        )

    @property
    def imported(self) -> bool:
        """Say whether it is the player's own, which may have the name of a shipped list."""
        return bool(self.guesses_needed)

    @property
    def fullest_length(self) -> int:
        """Return the length with the most secrets. A short list may have none at the others."""
        return max(LENGTHS, key=lambda length: len(self.secrets[length]))

    @property
    def full_name(self) -> str:
        """`ListSource.named` knows the list by this name."""
        return self.name + REPEATS * self.repeats

    @cached_property
    def right_to_left(self) -> bool:
        directions = [unicodedata.bidirectional(letter) for letter in self.alphabet]
        return directions.count("L") < len(directions) / 2

    @cached_property
    def _turkic(self) -> bool:
        """Say whether the capital of i is İ, as in Turkish. A few names like İzmir are too few."""
        if "İ" not in self.alphabet:
            return False
        letters = "".join(word for words in self.accepted.values() for word in words)
        return letters.count("İ") * 5 > letters.count("I")

    def letter(self, typed: str) -> str:
        """Return the letter that a key means, less any accent or final form that the list lacks."""
        capital = capitals(typed, self._turkic)
        if capital in self.alphabet:
            return capital
        return without_final_forms(capitals(unaccented(capital)))


class ListSource(Protocol):
    """This finds a word list by its name or by its version."""

    def named(self, name: str) -> WordList | None: ...

    def with_version(self, version: str) -> WordList | None: ...


class ShippedLists:
    """These lists come with the game, in folders such as ``resources/words/en-1``.

    A released folder never changes. The one with the highest number is a language's current list.
    """

    def names(self) -> list[str]:
        """English comes first, since a form that knows of no other choice offers the first."""
        return sorted(_current_folders(), key=lambda name: (name != "en", name))

    def named(self, name: str) -> WordList | None:
        folder = _current_folders().get(name.removesuffix(REPEATS))
        return _load(folder, name.endswith(REPEATS)) if folder else None

    def first(self, name: str) -> WordList | None:
        """Return the list's first version. The daily uses it, so that updates do not change it."""
        language, repeats = name.removesuffix(REPEATS), name.endswith(REPEATS)
        folders = (folder for folder in _folders() if folder.name.partition("-")[0] == language)
        return next(filter(None, (_load(folder, repeats) for folder in folders)), None)

    def with_version(self, version: str) -> WordList | None:
        if not (name := _versions().get(version)):
            return None
        return _load(resource("words") / name.removesuffix(REPEATS), name.endswith(REPEATS))


SHIPPED = ShippedLists()


@cache
def _folders() -> list[Path]:
    found = resource("words").glob("*-*")
    return sorted(found, key=lambda folder: (int(folder.name.partition("-")[2]), folder.name))


def _current_folders() -> dict[str, Path]:
    return {folder.name.partition("-")[0]: folder for folder in _folders()}


@cache
def _versions() -> dict[str, str]:
    index: dict[str, str] = json.loads((resource("words") / VERSIONS).read_bytes())
    return index


@cache
def _load(folder: Path, repeats: bool) -> WordList | None:
    return read_folder(folder, repeats)


def read_folder(folder: Path, repeats: bool) -> WordList | None:
    """The files whose names begin with ``repeats-`` have only the words that the twin adds."""
    names, language = ("guesses.txt", "secrets.txt"), folder.name.partition("-")[0]
    texts = [(folder / name).read_text("utf-8") for name in names]
    if not repeats:
        return WordList.of(language, *texts)
    if not (folder / "repeats-guesses.txt").exists():
        return None
    more = [(folder / f"repeats-{name}").read_text("utf-8") for name in names]
    joined = ("".join(sorted((a + b).splitlines(True))) for a, b in zip(texts, more, strict=True))
    return WordList.of(language + REPEATS, *joined)


def _sorted_by_length(words: Iterable[str]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {length: [] for length in LENGTHS}
    for word in words:
        groups[len(word)].append(word)
    for group in groups.values():
        group.sort()
    return groups


def _as_sets(groups: Mapping[int, list[str]]) -> dict[int, frozenset[str]]:
    return {length: frozenset(group) for length, group in groups.items()}
