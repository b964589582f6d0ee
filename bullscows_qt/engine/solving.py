"""This finds the answers to a riddle, or the clues that leave it with none."""

from collections.abc import Sequence
from typing import NamedTuple

from ..progress import Progress, unwatched
from ..rules import Code, Rules, Turn
from .conflicts import conflicting_rows
from .position import Position
from .space import all_codes, code_at

MOST_LISTED = 100


class Answers(NamedTuple):
    """So many codes fit a riddle."""

    total: int
    codes: tuple[Code, ...]
    """These are the first of them, in order."""
    conflict: tuple[int, ...] = ()
    """If there are none, these rows cannot all be true."""


def solve(rules: Rules, clues: Sequence[Turn], progress: Progress = unwatched) -> Answers:
    different = list(dict.fromkeys(clues))
    position = Position.of(rules, different, progress)
    if not position.count:
        rows = conflicting_rows(different, all_codes(rules), progress)
        return Answers(0, (), tuple(clues.index(different[row]) for row in rows))
    listed = range(min(position.count, MOST_LISTED))
    return Answers(position.count, tuple(code_at(position.codes, index) for index in listed))
