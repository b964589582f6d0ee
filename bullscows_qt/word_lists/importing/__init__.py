"""Reads a word list from a file as people have it. See docs/importing-words.md."""

from .reader import read_words
from .result import Imported, Skip

__all__ = ["Imported", "Skip", "read_words"]
