"""The names of the strategies. They live here so that naming one does not load NumPy."""

from enum import StrEnum


class Strategy(StrEnum):
    FAIR = "fair"
    KNUTH = "knuth"
    PERFECT = "perfect"
