"""This reads a word list from a file or pasted text. See docs/maintaining/word-import.md."""

from .document import EVERY_WORD, Choices, Column
from .reader import read_words
from .text_file import MOST_BYTES
from .word_filter import Imported, Skip, join_words

__all__ = [
    "EVERY_WORD",
    "MOST_BYTES",
    "Choices",
    "Column",
    "Imported",
    "Skip",
    "join_words",
    "read_words",
]
