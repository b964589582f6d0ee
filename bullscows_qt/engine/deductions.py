"""What is certain, because every code that still fits agrees on it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress, unwatched
from ..rules import Rules, Turn
from ..rules.facts import Fact
from .clues import contradicted_rows, fewest_rows
from .partition import CHUNK
from .position import Position
from .space import Codes, all_codes

_MOST_COMPARED = 12
_MOST_PLACES = 3  # More would not make one easy sentence.


class Nudge(NamedTuple):
    """A small help for the player: something that is certain, and the rows that prove it."""

    facts: tuple[Fact, ...]
    """All of the same sort: for example, symbols that are not in the code."""
    rows: tuple[int, ...]
    """The fewest rows that they follow from."""


def certainties(rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched) -> list[Fact]:
    """Every certain fact. An absent symbol gets a single fact, not one for each place."""
    facts = _shared_facts(Position.of(rules, turns, progress).check(progress), progress)
    absent = {fact.symbol for fact in facts if fact.place is None and not fact.present}
    return [fact for fact in facts if fact.place is None or fact.symbol not in absent]


def nudge(
    rules: Rules,
    turns: Sequence[Turn],
    shown: Callable[[Fact], bool],
    progress: Progress = unwatched,
) -> Nudge | None:
    """The most useful thing that the turns prove and that is not `shown` already."""
    always = set(_shared_facts(Position.of(rules, ()), progress)) if rules.words else set()
    played = {symbol: None for turn in reversed(turns) for symbol in turn.guess}
    news = [
        fact
        for fact in certainties(rules, turns, progress)
        if not shown(fact) and fact not in always and not _follows_from_rules(rules, fact)
    ]
    if not news:
        return None

    def sort(fact: Fact) -> tuple[bool, int]:
        # Facts about symbols that were played come first, being easier to follow. Then prefer, in
        # order: not in the code, in a certain place, in the code, not in a certain place.
        whole = fact.place is None
        return fact.symbol not in played, 2 * (whole == fact.present) + (not whole)

    best = min(map(sort, news))
    alike = [fact for fact in news if sort(fact) == best][:_MOST_COMPARED]
    codes = all_codes(rules)
    contradicted = contradicted_rows(turns, codes, progress)
    reasons = {
        fact: fewest_rows(contradicted[_codes_denying(fact, codes)], progress) for fact in alike
    }
    rows = min(reasons.values(), key=lambda rows: (len(rows), -list(reasons.values()).count(rows)))
    order = [*(symbol for row in rows for symbol in turns[row].guess), *range(rules.symbols)]
    facts = sorted((f for f in alike if reasons[f] == rows), key=lambda f: order.index(f.symbol))
    return Nudge(tuple(facts if facts[0].place is None else facts[:_MOST_PLACES]), rows)


def _follows_from_rules(rules: Rules, fact: Fact) -> bool:
    """Whether the rules alone imply it, as a code of ten different digits has every digit."""
    return fact.place is None and rules.least_matches == rules.length


def _codes_denying(fact: Fact, codes: Codes) -> NDArray[np.bool_]:
    places = codes if fact.place is None else codes[fact.place, None]
    found = np.zeros(codes.shape[1], bool)
    for place in places:
        found |= place == fact.symbol
    return ~found if fact.present else found


def _shared_facts(position: Position, progress: Progress) -> list[Fact]:
    """The facts that hold for every code that still fits."""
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
    return [
        Fact(symbol, place if place < rules.length else None, bool(always[place, symbol]))
        for place, symbol in np.argwhere(always | ~sometimes).tolist()
    ]
