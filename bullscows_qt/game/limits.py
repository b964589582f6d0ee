"""This module says how many guesses a game allows unless the player chooses otherwise."""

import json
from functools import cache

from ..resources import resource
from ..rules import Rules

USUAL_LIMIT = 10
MOST_GUESSES = 30
MOST_CLUES = 12
"""A riddle has no more than this, so that its ID is never too long to be read."""


def usual_limit(rules: Rules) -> int:
    """Return ten, or more where the fair Hint would need more."""
    needed = rules.words.guesses_needed.get(rules.length) if rules.words else None
    return min(MOST_GUESSES, max(USUAL_LIMIT, needed or _needed().get(size_key(rules), 0)))


def size_key(rules: Rules) -> str:
    """Digits and colours of the same size play alike."""
    if rules.words:
        return f"{rules.length}@{rules.words.version}"
    return f"{rules.length}x{rules.symbols}+{'repeats' if rules.repeats else 'distinct'}"


@cache
def _needed() -> dict[str, int]:
    needed: dict[str, int] = json.loads(resource("guesses_needed.json").read_bytes())
    return needed
