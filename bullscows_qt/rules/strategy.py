"""The strategies are named here, so that naming one does not load NumPy."""

from enum import StrEnum


class Strategy(StrEnum):
    """A strategy chooses the next guess. docs/strategies.md describes each."""

    FAIR = "fair"
    KNUTH = "knuth"
    PERFECT = "perfect"
