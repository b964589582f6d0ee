"""Many codes as one array."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..rules import Code, Rules

Codes: TypeAlias = NDArray[np.uint8]
"""One column per code, in alphabet order. A row per place keeps each comparison contiguous."""


def as_codes(codes: Sequence[Code]) -> Codes:
    return np.ascontiguousarray(np.array(codes, np.uint8).T)


def code_at(codes: Codes, index: int) -> Code:
    return tuple(codes[:, index].tolist())


@lru_cache(maxsize=1)  # The largest space takes 70 MB.
def all_codes(rules: Rules) -> Codes:
    """Every code that could be the secret."""
    codes = np.empty((0, 1), np.uint8)
    for length in range(1, rules.length + 1):
        # Put each symbol in front of every shorter code. Without repeats the shorter codes use
        # one symbol fewer, and step over the one in front.
        symbols = rules.symbols if rules.repeats else rules.symbols - rules.length + length
        longer = np.empty((length, symbols, codes.shape[1]), np.uint8)
        for first in range(symbols):
            longer[0, first] = first
            longer[1:, first] = codes if rules.repeats else codes + (codes >= first)
        codes = longer.reshape(length, -1)
    codes.flags.writeable = False
    return codes
