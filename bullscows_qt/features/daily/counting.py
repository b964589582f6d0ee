"""This test picks the clues of the daily puzzle, so nothing here may change.

The coach's reasoner cannot serve, because it learns new techniques from release to release.
"""

from collections.abc import Sequence

from bullscows_qt.rules import Turn

_DIGITS, _PLACES, _OUT = range(10), range(4), 4
_Whereabouts = set[tuple[int, int]]
"""Each member says that a digit is in a place, or that it is out."""

_ALWAYS = [
    *((1, {(digit, place) for digit in _DIGITS}) for place in _PLACES),
    *((1, {(digit, place) for place in (*_PLACES, _OUT)}) for digit in _DIGITS),
]


def counting_solves(clues: Sequence[Turn]) -> bool:
    """Say whether reading one row at a time finds the code, which proves that no other fits.

    Each count says that exactly so many of some statements are true. Once that many are known to
    be, the rest are false. Once only that many can be, they are true.
    """
    counts = list(_ALWAYS)
    for guess, (bulls, cows) in clues:
        counts.append((bulls, {(digit, place) for place, digit in enumerate(guess)}))
        counts.append((len(guess) - bulls - cows, {(digit, _OUT) for digit in guess}))
    true: _Whereabouts = set()
    false: _Whereabouts = set()
    known = -1
    while known < (known := len(true) + len(false)):
        for count, statements in counts:
            if len(statements & true) == count:
                false |= statements - true
            elif len(statements - false) == count:
                true |= statements - false
    return sum(place != _OUT for _, place in true) == len(_PLACES)
