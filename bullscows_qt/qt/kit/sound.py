"""The game's sounds, by name."""

from enum import StrEnum


class Sound(StrEnum):
    """Each value names a file in `resources/sounds/`."""

    KEY = "key"
    BULL = "bull"
    COW = "cow"
    REFUSAL = "refusal"
    WIN = "win"
    LOSS = "loss"
