"""This reads a word list from a file or pasted text. See docs/maintaining/word-import.md."""

from .columns import EVERY_WORD, Choices, Column
from .entries import Found, ListEntry, Skip
from .reader import read_words
from .spelling import Spelling
from .text_file import MOST_BYTES
from .word_filter import Imported, join_words, word_of

__all__ = [
    "EVERY_WORD",
    "MOST_BYTES",
    "Choices",
    "Column",
    "Found",
    "Imported",
    "ListEntry",
    "Skip",
    "Spelling",
    "join_words",
    "read_words",
    "word_of",
]
