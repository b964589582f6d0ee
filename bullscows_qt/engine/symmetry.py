"""Guesses that differ only by renaming symbols or reordering places are equally good."""

from collections.abc import Iterator

from ..rules import Code, Rules
from .space import Codes, as_codes


def openings(rules: Rules) -> Codes:
    """The lowest first guess of each pattern: 0000, 0001, 0011, 0012 and 0123 for four pegs."""
    longest = rules.length if rules.repeats else 1
    patterns = _patterns(rules.length, longest, 0)
    return as_codes([code for code in patterns if code[-1] < rules.symbols])


def _patterns(places: int, longest: int, symbol: int) -> Iterator[Code]:
    if places == 0:
        yield ()
    for run in range(min(places, longest), 0, -1):
        for rest in _patterns(places - run, run, symbol + 1):
            yield (symbol,) * run + rest
