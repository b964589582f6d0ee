"""The fewest turns that rule out some codes: why scores conflict, and why a deduction holds."""

from collections.abc import Sequence

import numpy as np

from ..rules import Turn
from ..rules.progress import Progress
from .partition import CHUNK, pack, scores_for
from .space import Codes

_WORD = 63


def fewest_rows(turns: Sequence[Turn], codes: Codes, progress: Progress) -> tuple[int, ...]:
    """A smallest set of rows that each of the codes contradicts. All the rows together must."""
    breaches = _breaches(turns, codes, progress)
    for size in range(len(turns) + 1):
        if (rows := _cover(breaches, size, progress)) is not None:
            return tuple(sorted(rows))
    raise ValueError("one of the codes fits every turn")


def _breaches(turns: Sequence[Turn], codes: Codes, progress: Progress) -> list[int]:
    """The rows that each code contradicts, as bits; the smallest sets first."""
    found: set[int] = set()
    for start in range(0, codes.shape[1], CHUNK):
        part = codes[:, start : start + CHUNK]
        bits = np.zeros(part.shape[1], np.int64 if len(turns) <= _WORD else object)
        for row, turn in enumerate(turns):
            progress(start / codes.shape[1])
            wrong = scores_for(turn.guess, part) != pack(turn.score, len(codes))
            bits |= wrong.astype(bits.dtype) << row
        found.update(bits.tolist())
    return sorted(found, key=lambda bits: (bits.bit_count(), bits))


def _cover(breaches: list[int], size: int, progress: Progress) -> list[int] | None:
    if not breaches:
        return []
    progress(1)
    # One of the first set's rows must be taken. A row that failed is not tried again below.
    failed = 0
    for row in range(breaches[0].bit_length() if size else 0):
        if breaches[0] >> row & 1:
            rest = [bits & ~failed for bits in breaches if not bits >> row & 1]
            if (rows := _cover(rest, size - 1, progress)) is not None:
                return [row, *rows]
            failed |= 1 << row
    return None
