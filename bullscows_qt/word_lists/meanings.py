"""This looks up short definitions of the English secrets, which come from WordNet."""

from typing import NamedTuple

from ..resources import resource
from .lists import WordList


class Meaning(NamedTuple):
    headword: str
    """Only a form of another word has a headword, as TOOK has TAKE."""
    definition: str


def meaning_of(word: str, words: WordList) -> Meaning | None:
    """The file is searched as it stands: that takes a millisecond, and keeps nothing in memory."""
    if words.name != "en":
        return None
    text = "\n" + resource("meanings", "en.tsv").read_text("utf-8")
    line = text.partition(f"\n{word}\t")[2].partition("\n")[0]
    return Meaning(*line.split("\t")) if line else None
