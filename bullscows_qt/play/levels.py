"""packaging/data/build_levels.py measured each level's strength by playing every code."""

import json

from ..game.players import Level
from ..resources import resource
from ..rules import Kind


def average_guesses(kind: Kind, level: Level) -> float:
    """Return the level's average in the classic game of that kind."""
    return float(json.loads(resource("levels.json").read_bytes())[kind][level])
