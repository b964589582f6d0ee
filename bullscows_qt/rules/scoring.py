"""The one scorer."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from .codes import Code
from .errors import Illegal, Reason


class Score(NamedTuple):
    bulls: int
    cows: int


class Turn(NamedTuple):
    guess: Code
    score: Score


def score(secret: Sequence[Hashable], guess: Sequence[Hashable]) -> Score:
    """Bulls are equal places; each other symbol of the secret pays for at most one cow.

    >>> score("4271", "1234")
    Score(bulls=1, cows=2)
    >>> score("RGBY", "GRRW")
    Score(bulls=0, cows=2)
    """
    bulls = sum(a == b for a, b in zip(secret, guess, strict=True))
    matches = (Counter(secret) & Counter(guess)).total()
    return Score(bulls, matches - bulls)


def check_score(given: Score, length: int) -> None:
    """Refuse a score that no guess of this length can earn."""
    if min(given) < 0 or sum(given) > length:
        raise Illegal(Reason.SCORE_TOO_HIGH, length=length)
    if given == (length - 1, 1):
        raise Illegal(Reason.LONE_COW, bulls=given.bulls, cows=given.cows)
