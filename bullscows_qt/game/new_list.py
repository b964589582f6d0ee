"""Turns a player's file into a list that is ready to store."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..progress import Progress, part_of
from ..rules import Kind, Rules
from ..word_lists.lists import WordList

if TYPE_CHECKING:
    from ..word_lists.importing import Imported

# Playing every word of a longer list would take longer than reading it.
_MOST_TO_PLAY = 5_000
_GUESSES_FOR_MORE = 20


@dataclass(frozen=True)
class NewList:
    """The words that were read from a file, with all that is stored about them."""

    read: "Imported"
    text: str
    version: str
    guesses_needed: dict[int, int]


def prepare_list(path: Path, encoding: str | None, progress: Progress) -> NewList:
    from ..word_lists.importing import read_words

    read = read_words(path, encoding, part_of(progress, 0, 0.8))
    from ..engine import measure

    text = "\n".join(read.words) + "\n"
    words = WordList.of("", text)
    needed = {}
    for step, (length, group) in enumerate(words.secrets.items()):
        if len(group) > _MOST_TO_PLAY:
            needed[length] = _GUESSES_FOR_MORE
        elif group:
            rules = Rules(Kind.WORDS, length, words.alphabet, False, words)
            share = part_of(progress, 0.8 + step * 0.05, 0.05)
            needed[length] = measure(rules, progress=share).worst
    return NewList(read, text, words.version, needed)
