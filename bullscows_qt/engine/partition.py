"""This scores many guesses against many codes, and groups the codes by score."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress, unwatched
from ..rules import Code, Score, Turn
from ..word_lists.lists import LENGTHS
from .space import Codes, as_codes

Sizes: TypeAlias = NDArray[np.int64]
"""Group sizes have a row for each guess and a column for each packed score."""

# Scores per NumPy call: few enough to fit the processor's cache and not to delay the UI thread.
CHUNK = 1 << 16
_EARLIER = ~np.tri(LENGTHS[-1], dtype=bool)[:, :, None]


def pack(score: Score, length: int) -> int:
    return score.bulls * (length + 1) + score.cows


def unpack(packed: int, length: int) -> Score:
    return Score(*divmod(packed, length + 1))


def score_table(guesses: Codes, codes: Codes) -> NDArray[np.uint8]:
    """Return packed scores, with a row for each guess and a column for each code."""
    return _table(guesses, codes, _tally(codes, int(guesses.max()) + 1))


def scores_within(groups: Codes) -> NDArray[np.uint8]:
    """Return the score table of each of many groups against itself. They are all of one size.

    `groups` is indexed by place, group and code; the result by group, guess and code.
    """
    length, count, size = groups.shape
    codes = groups.reshape(length, -1)
    tally = _tally(codes, int(codes.max()) + 1).reshape(-1, size)  # A row per symbol and group.
    copies = tally.take(groups * np.intp(count) + np.arange(count)[:, None], axis=0)
    bulls = _over_places(groups[..., None] == groups[:, :, None])
    spent = _spent(codes).reshape(length, count, size, 1)
    return bulls * np.uint8(length) + _over_places(copies > spent)


def scores_for(guess: Code, codes: Codes, progress: Progress = unwatched) -> NDArray[np.uint8]:
    """Return the packed score that each code gives to one guess."""
    count = codes.shape[1]
    scores = np.empty(count, np.uint8)
    one = as_codes([guess])
    for start in range(0, count, CHUNK):
        progress(start / count)
        scores[start : start + CHUNK] = score_table(one, codes[:, start : start + CHUNK])[0]
    return scores


def fitting(turn: Turn, codes: Codes, progress: Progress) -> NDArray[np.bool_]:
    """Flag the codes that would have given the turn's score."""
    scores = scores_for(turn.guess, codes, progress)
    if turn.score.bulls_only:
        return np.equal(scores // (len(codes) + 1), turn.score.bulls)
    return np.equal(scores, pack(turn.score, len(codes)))


def group_sizes(guesses: Codes, codes: Codes, progress: Progress = unwatched) -> Sizes:
    """Return how each guess splits the codes."""
    length, count = codes.shape
    width = pack(Score(length, 0), length) + 1
    sizes = np.zeros((guesses.shape[1], width), np.int64)
    for start in range(0, count, CHUNK):
        part = codes[:, start : start + CHUNK]
        tally = _tally(part, int(guesses.max()) + 1)
        step = CHUNK // part.shape[1]
        for first in range(0, len(sizes), step):
            progress((start + part.shape[1] * first / len(sizes)) / count)
            table = _table(guesses[:, first : first + step], part, tally)
            sizes[first : first + step] += count_scores(table, width)
    return sizes


def count_scores(table: NDArray[np.uint8], width: int) -> Sizes:
    """Count how often each value below `width` occurs in each row of a score table."""
    cells = len(table) * width
    shifted = table + np.arange(0, cells, width)[:, None]
    return np.bincount(shifted.ravel(), minlength=cells).reshape(-1, width)


def _tally(codes: Codes, symbols: int) -> NDArray[np.uint8]:
    """Count how often each symbol (row) occurs in each code (column)."""
    return _over_places(codes[:, None] == np.arange(symbols, dtype=np.uint8)[:, None])


def _table(guesses: Codes, codes: Codes, tally: NDArray[np.uint8]) -> NDArray[np.uint8]:
    length = len(codes)
    bulls = _over_places(guesses[:, :, None] == codes[:, None])
    return bulls * np.uint8(length) + _over_places(tally[guesses] > _spent(guesses)[:, :, None])


def _spent(guesses: Codes) -> NDArray[np.uint8]:
    """Count how often each place's symbol came earlier. It matches only a code with more copies."""
    length = len(guesses)
    return _over_places((guesses[:, None] == guesses) & _EARLIER[:length, :length])


def _over_places(flags: NDArray[np.bool_]) -> NDArray[np.uint8]:
    counts: NDArray[np.uint8] = np.add.reduce(flags.view(np.uint8), axis=0, dtype=np.uint8)
    return counts
