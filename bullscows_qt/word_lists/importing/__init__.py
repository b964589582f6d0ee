"""Reads a word list from a text, CSV or Hunspell file. See docs/importing-words.md."""

from .reader import read_words
from .word_filter import Imported, Skip

__all__ = ["Imported", "Skip", "read_words"]
