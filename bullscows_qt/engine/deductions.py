"""A fact is certain when every code that still fits agrees on it."""

from collections.abc import Sequence

import numpy as np

from ..progress import Progress, unwatched
from ..rules import Rules, Turn
from ..rules.facts import Fact
from .partition import CHUNK
from .position import Position


def certainties(rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched) -> list[Fact]:
    return certain_in(Position.of(rules, turns, progress).check(progress), progress)


def certain_in(position: Position, progress: Progress) -> list[Fact]:
    """Return every certain fact. An absent symbol gets a single fact, not one for each place."""
    rules = position.rules
    alphabet = np.arange(rules.symbols, dtype=np.uint8)[:, None]
    # A row for each place, and a last one for the code as a whole.
    sometimes = np.zeros((rules.length + 1, rules.symbols), bool)
    always = ~sometimes
    for start in range(0, position.count, CHUNK):
        progress(start / position.count)
        at = position.codes[:, None, start : start + CHUNK] == alphabet
        at = np.concatenate([at, at.any(axis=0, keepdims=True)])
        sometimes |= at.any(axis=2)
        always &= at.all(axis=2)
    facts = [
        Fact(symbol, place if place < rules.length else None, bool(always[place, symbol]))
        for place, symbol in np.argwhere(always | ~sometimes).tolist()
    ]
    absent = {fact.symbol for fact in facts if fact.place is None and not fact.present}
    return [fact for fact in facts if fact.place is None or fact.symbol not in absent]
