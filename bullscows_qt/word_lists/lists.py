"""This defines a word list, and finds the lists that come with the game."""

import json
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from ..first_use import OnFirstUse
from ..reasons import Illegal, Reason
from ..resources import resource
from .by_length import LENGTHS as LENGTHS
from .by_length import ByLength, as_sets, sorted_by_length
from .letters import capitals, in_order, unaccented, without_final_forms
from .names import title_of

if TYPE_CHECKING:
    import hashlib
else:
    hashlib = OnFirstUse("hashlib")  # Most games begin without words.

MOST_GONE_THROUGH = 200
VERSION_DIGITS = 8
REPEATS = "+repeats"
"""After a name, this stands for the twin list that also has the words with a repeated letter."""
DISTINCT = "+distinct"
"""After the name of a whole list, this stands for only its words with no repeated letter."""
ANY_LETTERS, OWN_WORDS = "any", "own"
"""These say what may be guessed with a player's list that has no dictionary."""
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
    whole: bool = field(compare=False, default=False)
    """A whole list has no twin: it holds a player's words, whether or not they repeat a letter."""
    guesses: str = field(compare=False, default=OWN_WORDS)
    """This is `ANY_LETTERS`, `OWN_WORDS` or the name of the dictionary."""
    dictionary: "WordList | None" = field(compare=False, repr=False, default=None)
    """The words of this shipped list are among the `accepted` too."""
    typed_name: str = field(compare=False, repr=False, default="")
    typed_order: str = field(compare=False, repr=False, default="")
    """A short list has its secrets here, with spaces between, in the order that they were given."""

    @classmethod
    def of(
        cls,
        name: str,
        accepted: str,
        secrets: str | None = None,
        *,
        version: str = "",
        alphabet: str = "",
    ) -> "WordList":
        """Make a list from sorted words, one a line. Without `secrets`, any can be the secret.

        The version and the alphabet follow from the words, unless they are given.
        """
        guesses = sorted_by_length(accepted)
        answers = guesses if secrets is None else sorted_by_length(secrets)
        guess_sets = as_sets(guesses)
        return cls(
            name=name.removesuffix(REPEATS),
            version=version or version_of(f"{accepted}\0{secrets or ''}"),
            alphabet=alphabet or in_order(set(accepted) - {"\n"}),
            accepted=guess_sets,
            secrets=guess_sets if secrets is None else as_sets(answers),
            sorted_accepted=guesses,
            sorted_secrets=answers,
            text=accepted if secrets is None else f"{accepted}\n{secrets}",
            repeats=name.endswith(REPEATS),
        )

    @property
    def imported(self) -> bool:
        """Say whether it is the player's own, which may have the name of a shipped list."""
        return self.whole or bool(self.guesses_needed)

    @property
    def title(self) -> str:
        """A player's list is shown under this. Rules and commands have its `name`."""
        return title_of(self.name, self.typed_name)

    @property
    def lengths(self) -> list[int]:
        """The list has secrets of these lengths."""
        return [length for length in LENGTHS if self.sorted_secrets[length]]

    @property
    def fullest_length(self) -> int:
        """Return the length with the most secrets. A short list may have none at the others."""
        return max(LENGTHS, key=lambda length: len(self.sorted_secrets[length]))

    @cached_property
    def all_secrets(self) -> Sequence[str]:
        """They are in order of length, and then of the alphabet, as a word bank shows them."""
        return [word for length in LENGTHS for word in self.sorted_secrets[length]]

    @cached_property
    def can_be_gone_through(self) -> bool:
        """Say whether it is a short list of the player's own, which is played as a whole."""
        return self.imported and self.text.count("\n") - self.whole <= MOST_GONE_THROUGH

    @property
    def full_name(self) -> str:
        """`ListSource.named` knows the list by this name."""
        if self.whole:
            return self.name + DISTINCT * (not self.repeats)
        return self.name + REPEATS * self.repeats

    @cached_property
    def distinct(self) -> "WordList":
        """Return a whole list without the words that repeat a letter."""

        def kept(groups: Mapping[int, Sequence[str]]) -> Mapping[int, Sequence[str]]:
            return ByLength(lambda n: [word for word in groups[n] if len(set(word)) == n])

        guesses, answers = kept(self.sorted_accepted), kept(self.sorted_secrets)
        guess_sets = as_sets(guesses)
        return replace(
            self,
            version=other_version(self.version),
            accepted=guess_sets,
            secrets=guess_sets if self.secrets is self.accepted else as_sets(answers),
            sorted_accepted=guesses,
            sorted_secrets=answers,
            repeats=False,
        )

    def takes_any_letters(self, length: int) -> bool:
        if self.dictionary:
            return not self.dictionary.sorted_secrets[length]
        return self.guesses == ANY_LETTERS

    def accepts(self, word: str) -> bool:
        """A dictionary that holds ECOLE accepts ÉCOLE too, for a list that has an É."""
        if self.takes_any_letters(len(word)) or word in self.accepted[len(word)]:
            return True
        return self.dictionary is not None and self.dictionary.accepts(self.dictionary.spelt(word))

    def spelt(self, word: str) -> str:
        return "".join(map(self.letter, word))

    @cached_property
    def right_to_left(self) -> bool:
        directions = [unicodedata.bidirectional(letter) for letter in self.alphabet]
        return directions.count("L") < len(directions) / 2

    @cached_property
    def _turkic(self) -> bool:
        """Say whether the capital of i is İ, as in Turkish. A few names like İzmir are too few."""
        if "İ" not in self.alphabet:
            return False
        return self.text.count("İ") * 5 > self.text.count("I")

    def letter(self, typed: str) -> str:
        """Return the letter that a key means, less any accent or final form that the list lacks."""
        capital = capitals(typed, self._turkic)
        if capital in self.alphabet:
            return capital
        return without_final_forms(capitals(unaccented(capital)))


def version_of(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()[:VERSION_DIGITS]


def other_version(version: str) -> str:
    """Turn a whole list's version into that of its `distinct` words, or back."""
    return f"{int(version, 16) ^ 1:0{VERSION_DIGITS}x}"


class ListSource(Protocol):
    """This finds a word list by its name or by its version."""

    def named(self, name: str) -> WordList | None: ...

    def with_version(self, version: str) -> WordList | None: ...

    def holding(self, carried: WordList) -> WordList:
        """Return the list that a game ID's words came from, or else just those words."""


def all_of(name: str, lists: ListSource) -> WordList:
    """Find a list with all its words. If it has a twin, only that has them all."""
    if not (words := lists.named(name + REPEATS) or lists.named(name)):
        raise Illegal(Reason.NO_SUCH_LIST, name=name)
    return words


def whole_list_named(name: str, lists: ListSource) -> WordList | None:
    """Find a list that can be gone through. If it has a twin, that has all the words."""
    words = lists.named(name + REPEATS) or lists.named(name)
    return words if words and words.can_be_gone_through else None


def whole_list_after(version: str, lists: ListSource) -> WordList | None:
    """Find the list that once had this version, however it has been edited or renamed since."""
    earlier = lists.with_version(version)
    return whole_list_named(earlier.name, lists) if earlier else None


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

    def in_folder(self, folder: str, repeats: bool = False) -> WordList | None:
        """Return one version of a list, such as ``en-1``, whatever the current one is."""
        return _load(resource("words") / folder, repeats)

    def versions_of(self, name: str) -> list[str]:
        return [each for each, folder in _versions().items() if folder.partition("-")[0] == name]

    def with_version(self, version: str) -> WordList | None:
        if not (name := _versions().get(version)):
            return None
        return self.in_folder(name.removesuffix(REPEATS), name.endswith(REPEATS))

    def holding(self, carried: WordList) -> WordList:
        return carried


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
    """Take the version from the index, since working it out means sorting all the words."""
    names = {name: version for version, name in _versions().items()}
    return read_folder(folder, repeats, names.get(folder.name + REPEATS * repeats, ""))


def read_folder(folder: Path, repeats: bool, version: str = "") -> WordList | None:
    """The files whose names begin with ``repeats-`` have only the words that the twin adds."""
    names, language = ("guesses.txt", "secrets.txt"), folder.name.partition("-")[0]
    texts = [(folder / name).read_text("utf-8") for name in names]
    if not repeats:
        return WordList.of(language, *texts, version=version)
    if not (folder / "repeats-guesses.txt").exists():
        return None
    more = [(folder / f"repeats-{name}").read_text("utf-8") for name in names]
    joined = [plain + added for plain, added in zip(texts, more, strict=True)]
    if not version:
        joined = ["".join(sorted(text.splitlines(True))) for text in joined]
    return WordList.of(language + REPEATS, *joined, version=version)
