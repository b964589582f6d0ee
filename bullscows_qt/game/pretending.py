"""Pretend marks break a row when counting them shows that it cannot have its score.

Only the marks on that row are counted. Nothing is deduced for the player, so this is not help.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..rules import Rules, Turn
from .notes import Notes


class Counted(Enum):
    """This says which of a row's symbols were counted."""

    IN_THE_CODE = auto()
    BULLS = auto()
    COWS = auto()


class Miscount(NamedTuple):
    """The row `needs` so many. The marks leave it only what it `has`, or give it that many."""

    counted: Counted
    needs: int
    has: int


def broken_rows(rules: Rules, turns: Sequence[Turn], notes: Notes) -> dict[int, Miscount]:
    """Real marks count along with pretend ones, but break nothing by themselves."""
    if not notes.pretend:
        return {}
    marks = notes.as_if
    found = {row: _miscount(rules, turn, marks) for row, turn in enumerate(turns)}
    return {row: miscount for row, miscount in found.items() if miscount}


def _miscount(rules: Rules, turn: Turn, marks: Notes) -> Miscount | None:
    placed = Counter(f.symbol for f in marks.facts if f.present and f.place is not None)
    least = most = fewest_bulls = most_bulls = fewest_cows = 0
    for symbol, copies in Counter(turn.guess).items():
        is_in = marks.shown(symbol, None)
        if is_in is False:
            continue
        here = [marks.shown(symbol, p) for p, each in enumerate(turn.guess) if each == symbol]
        if placed[symbol] and not rules.repeats:
            here = [bool(mark) for mark in here]  # It has no other place.
        least += min(copies, placed[symbol] or bool(is_in))
        most += copies if rules.repeats else 1
        fewest_bulls += here.count(True)
        most_bulls += copies - here.count(False)
        fewest_cows += bool(is_in) and here.count(False) == copies
    bulls, cows = turn.score
    counts = [(Counted.BULLS, bulls, fewest_bulls, most_bulls)]
    if not turn.score.bulls_only:
        counts.insert(0, (Counted.IN_THE_CODE, bulls + cows, least, most))
        counts.append((Counted.COWS, cows, fewest_cows, most - fewest_bulls))
    for counted, needs, low, high in counts:
        if needs < low or needs > high:
            return Miscount(counted, needs, low if needs < low else high)
    return None
