"""Turns a player's file, or a friend's words, into a list that is ready to store."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..progress import Progress, part_of
from ..rules import Malformed, Reason, Rules
from ..word_lists.letters import MOST_LETTERS
from ..word_lists.lists import LENGTHS, REPEATS, WordList

if TYPE_CHECKING:
    from ..word_lists.importing import Imported

# Playing every word of a longer list would take longer than reading it.
_MOST_TO_PLAY = 5_000
_GUESSES_FOR_MORE = 20


@dataclass(frozen=True)
class NewList:
    """A list's words, with all that is stored about them."""

    text: str
    version: str
    guesses_needed: dict[int, int]


@dataclass(frozen=True)
class ListFromFile(NewList):
    read: "Imported"


def prepare_list(path: Path, encoding: str | None, progress: Progress) -> ListFromFile:
    from ..word_lists.importing import read_words

    read = read_words(path, encoding, part_of(progress, 0, 0.8))
    new = ready_to_store("\n".join(read.words) + "\n", part_of(progress, 0.8, 0.2))
    return ListFromFile(new.text, new.version, new.guesses_needed, read)


def ready_to_store(text: str, progress: Progress, repeats: bool = False) -> NewList:
    from ..engine import measure

    words = WordList.of(REPEATS * repeats, text)
    needed = {}
    for step, (length, group) in enumerate(words.secrets.items()):
        if len(group) > _MOST_TO_PLAY:
            needed[length] = _GUESSES_FOR_MORE
        elif group:
            rules = Rules.of_words(length, words)
            needed[length] = measure(rules, progress=part_of(progress, step / 4, 1 / 4)).worst
    return NewList(text, words.version, needed)


def check_sent_list(text: str, version: str, repeats: bool) -> WordList:
    """A friend's list must be one that an import could have made, and the one that was offered."""
    *lines, rest = text.split("\n")
    playable = (
        w.isalpha() and len(w) in LENGTHS and (repeats or len(set(w)) == len(w)) for w in lines
    )
    if not rest and all(playable) and len(set(text)) <= MOST_LETTERS + 1:
        words = WordList.of("friend" + REPEATS * repeats, text)
        if words.version == version and all(words.letter(c) == c for c in words.alphabet):
            return words
    raise Malformed(Reason.BAD_MESSAGE)
