"""The strategies are named here, so that naming one does not load NumPy."""

from enum import StrEnum


class Strategy(StrEnum):
    """This is a way to choose the next guess. docs/strategies.md describes each."""

    FAIR = "fair"
    KNUTH = "knuth"
    PERFECT = "perfect"
