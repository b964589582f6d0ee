"""This module names the game's sounds."""

from enum import StrEnum


class Sound(StrEnum):
    """Each value names a file in `resources/sounds/`."""

    KEY = "key"
    BULL = "bull"
    COW = "cow"
    REFUSAL = "refusal"
    WIN = "win"
    LOSS = "loss"
