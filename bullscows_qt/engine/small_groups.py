"""This plays the fair Hint in many small groups of codes at once.

One small group costs more in calls to NumPy than in arithmetic. So the groups lie side by side in
one array, and all those of one size get their guess from the same few calls.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress
from ..rules import Score
from .partition import CHUNK, count_scores, pack, scores_within
from .space import Codes

SMALL = 400
"""A group of at most this many codes is worth playing with others."""


def play_together(groups: Sequence[Codes], progress: Progress) -> Counter[int]:
    """Count the codes, over all the groups, that take each number of further guesses."""
    codes = np.hstack(groups)
    sizes = np.array([group.shape[1] for group in groups])
    win = pack(Score(len(codes), 0), len(codes))
    taken: Counter[int] = Counter()
    while len(sizes):
        taken[len(taken) + 1] = len(sizes)  # Each group's guess is one of its codes.
        scores = _scores_for_fair_guesses(codes, sizes, win + 1, progress)
        # Codes stay together if they were together and gave the same score.
        labels = np.arange(len(sizes)).repeat(sizes) * (win + 1) + scores
        going_on = np.flatnonzero(scores != win)
        going_on = going_on[labels[going_on].argsort(kind="stable")]
        codes = codes.take(going_on, axis=1)
        starts = np.flatnonzero(np.diff(labels[going_on], prepend=-1))
        sizes = np.diff(starts, append=len(going_on))
    return taken


def _scores_for_fair_guesses(
    codes: Codes, sizes: NDArray[np.int64], width: int, progress: Progress
) -> NDArray[np.uint8]:
    """Return the score that each code gives to the fair guess of its own group."""
    scores = np.empty(codes.shape[1], np.uint8)
    starts = sizes.cumsum() - sizes
    for size in set(sizes.tolist()):
        alike = starts[sizes == size]
        step = max(1, CHUNK // (size * max(size, width)))
        for first in range(0, len(alike), step):
            progress(0)
            members = alike[first : first + step, None] + np.arange(size)
            tables = scores_within(codes.take(members, axis=1))
            parts = count_scores(tables.reshape(-1, size), width)
            best = np.einsum("ij,ij->i", parts, parts).reshape(-1, size).argmin(axis=1)
            scores[members] = tables[np.arange(len(tables)), best]
    return scores
