"""Makes puzzles: scored guesses that exactly one code fits, with none to spare."""

import math
import random

import numpy as np
from numpy.typing import NDArray

from ..engine.partition import score_table
from ..engine.space import all_codes, as_codes, code_at
from ..progress import Progress, unwatched
from ..rules import Rules
from .match import Match
from .setup import Difficulty
from .starting import puzzle

_UP_TO = ((0.7, Difficulty.EASY), (1.3, Difficulty.MEDIUM))
_DRAWN = 48
_TRIES = 150


def grade(fits: NDArray[np.bool_]) -> Difficulty:
    """From a row for each clue that says which codes fit it.

    Take the most telling clue each time, and add up the logarithms of the codes left after each,
    in units of the logarithm of all the codes. That is how much a solver must hold in mind.
    """
    left, work = np.ones(fits.shape[1], bool), 0.0
    for _ in fits:
        left &= fits[(fits & left).sum(axis=1).argmin()]
        work += math.log(left.sum(), max(2, fits.shape[1]))
    return next((difficulty for most, difficulty in _UP_TO if work < most), Difficulty.HARD)


def make_puzzle(
    rules: Rules, wanted: Difficulty, rng: random.Random, progress: Progress = unwatched
) -> Match:
    """A very short word list may have no puzzle of the wanted difficulty, and gets another."""
    # The answer is a familiar word, and no other accepted word fits.
    codes = all_codes(rules.opened_up())
    tries = 0
    while True:
        tries += 1
        progress(min(1, tries / _TRIES))
        secret = rules.random_code(rng)
        guesses = codes.take(rng.sample(range(codes.shape[1]), min(_DRAWN, codes.shape[1])), axis=1)
        guesses = guesses.compress((guesses != as_codes([secret])).any(axis=0), axis=1)
        if not guesses.size:
            return puzzle(rules.opened_up(), secret, [], Difficulty.EASY)
        fits = score_table(guesses, codes) == score_table(guesses, as_codes([secret]))
        rows = _choose_clues(fits, wanted, rng)
        if rows and ((found := grade(fits[rows])) is wanted or tries >= _TRIES):
            return puzzle(rules.opened_up(), secret, [code_at(guesses, row) for row in rows], found)


def _choose_clues(fits: NDArray[np.bool_], wanted: Difficulty, rng: random.Random) -> list[int]:
    """Nothing, if the guesses that were drawn cannot single out the secret."""
    order = list(range(len(fits)))
    if wanted is not Difficulty.MEDIUM:
        # Strong clues first make it easy, and weak ones hard.
        order.sort(key=fits.sum(axis=1).__getitem__, reverse=wanted is Difficulty.HARD)
    rows, left = [], np.ones(fits.shape[1], bool)
    for row in order:
        if (left & ~fits[row]).any():
            rows.append(row)
            left &= fits[row]
    if left.sum() > 1:
        return []
    for row in rng.sample(rows, len(rows)):
        others = [other for other in rows if other != row]
        if others and fits[others].all(axis=0).sum() == 1:
            rows = others
    return rng.sample(rows, len(rows))
