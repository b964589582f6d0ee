"""This finds a few turns that rule out every code, to explain a conflict."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress
from ..rules import Turn
from .partition import CHUNK, fitting
from .space import Codes

# Beyond these, finding the very smallest set takes seconds.
_MOST_ROWS, _MOST_CODES = 14, 300_000


def conflicting_rows(turns: Sequence[Turn], codes: Codes, progress: Progress) -> tuple[int, ...]:
    """Return rows that no code fits, with none to spare: the fewest, if that is cheap to find.

    Some such rows must exist.
    """
    if len(turns) <= _MOST_ROWS and codes.shape[1] <= _MOST_CODES:
        return _fewest_rows(_contradicted_rows(turns, codes, progress), progress)
    needed: list[int] = []
    candidates = list(range(len(turns)))
    while codes.shape[1]:
        # The row that rules out the last code cannot be spared, and those after it can.
        left, index = codes, -1
        while left.shape[1]:
            index += 1
            left = left.compress(fitting(turns[candidates[index]], left, progress), axis=1)
        needed.append(candidates[index])
        codes = codes.compress(fitting(turns[candidates[index]], codes, progress), axis=1)
        del candidates[index:]
    return tuple(sorted(needed))


def _contradicted_rows(turns: Sequence[Turn], codes: Codes, progress: Progress) -> NDArray[Any]:
    """Return the rows that each code contradicts, as bits."""
    bits = np.zeros(codes.shape[1], np.min_scalar_type(1 << len(turns)))
    for row, turn in enumerate(turns):
        bits |= (~fitting(turn, codes, progress)).astype(bits.dtype) << row
    return bits


def _fewest_rows(contradicted: NDArray[Any], progress: Progress) -> tuple[int, ...]:
    """Return the fewest rows that rule out every code, given the rows that each contradicts."""
    found: set[int] = set()
    for start in range(0, len(contradicted), 4 * CHUNK):
        progress(start / len(contradicted))
        found.update(np.unique(contradicted[start : start + 4 * CHUNK]).tolist())
    ordered, size = sorted(found, key=lambda bits: (bits.bit_count(), bits)), 0
    while (rows := _cover(ordered, size, progress)) is None:
        size += 1
    return tuple(sorted(rows))


def _cover(sets: list[int], size: int, progress: Progress) -> list[int] | None:
    if not sets:
        return []
    progress(1)
    # One of the first set's rows must be taken. A row that failed is not tried again below.
    failed = 0
    for row in range(sets[0].bit_length() if size else 0):
        if sets[0] >> row & 1:
            rest = [bits & ~failed for bits in sets if not bits >> row & 1]
            if (rows := _cover(rest, size - 1, progress)) is not None:
                return [row, *rows]
            failed |= 1 << row
    return None
