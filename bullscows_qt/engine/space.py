"""This lists all the codes of a game as one NumPy array, and converts to and from such arrays."""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..rules import Code, Rules

Codes: TypeAlias = NDArray[np.uint8]
"""Each code is a column, in alphabet order. A row for each place keeps comparisons contiguous."""


def as_codes(codes: Sequence[Code]) -> Codes:
    return np.ascontiguousarray(np.array(codes, np.uint8).T)


def code_at(codes: Codes, index: int) -> Code:
    return tuple(codes[:, index].tolist())


def sorting_keys(codes: Codes) -> NDArray[np.bytes_]:
    """Return a value for each code that sorts as it does. A long word would overflow a number."""
    return np.ascontiguousarray(codes.T + 1).view(f"S{len(codes)}").ravel()


def sample(codes: Codes, size: int) -> Codes:
    """Return at most `size` of the codes: the same ones every time, and still in order."""
    if codes.shape[1] <= size:
        return codes
    return codes.take(sorted(random.Random(0).sample(range(codes.shape[1]), size)), axis=1)


def all_codes(rules: Rules) -> Codes:
    """Return every code that could be the secret."""
    return _listed(rules) if rules.words else _generated(rules)


def all_guesses(rules: Rules) -> Codes:
    return all_codes(rules.opened_up())


@lru_cache(maxsize=4)
def _listed(rules: Rules) -> Codes:
    indexes = {ord(letter): index for index, letter in enumerate(rules.alphabet)}
    letters = "".join(rules.secret_words).translate(indexes).encode("latin-1")
    codes = np.frombuffer(letters, np.uint8).reshape(-1, rules.length).T
    codes = codes.take(np.lexsort(codes[::-1]), axis=1)
    codes.flags.writeable = False
    return codes


@lru_cache(maxsize=1)  # The largest space takes 70 MB.
def _generated(rules: Rules) -> Codes:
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
