"""The names of the strategies. They live here so that naming one does not load NumPy."""

from enum import StrEnum


class Strategy(StrEnum):
    """A way to choose the next guess. docs/strategies.md describes each."""

    FAIR = "fair"
    KNUTH = "knuth"
    PERFECT = "perfect"
