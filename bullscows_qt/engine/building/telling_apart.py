"""Codes that differ in one place can only be tried one by one, unless a guess tests several."""

from typing import NamedTuple

import numpy as np

from bullscows_qt.progress import Progress, unwatched
from bullscows_qt.rules import Code, Score, score

from ..partition import Sizes, group_sizes
from ..position import Position
from ..space import all_codes, code_at, sample

_MOST_GUESSES = 20_000


class Lookalikes(NamedTuple):
    """The codes that are left differ only in `place`, and `test` does better than any of them."""

    codes: tuple[Code, ...]
    place: int
    guesses_left: int
    test: Code

    def split_by(self, guess: Code) -> dict[Score, list[int]]:
        """Give the symbols that the open place may still hold after each score."""
        split: dict[Score, list[int]] = {}
        for code in self.codes:
            split.setdefault(score(code, guess), []).append(code[self.place])
        return split

    def are_told_apart_by(self, guess: Code) -> bool:
        """Say whether the guess does better than trying the codes one by one."""
        sizes = np.array([[len(symbols) for symbols in self.split_by(guess).values()]])
        count, left = len(self.codes), self.guesses_left
        in_time, total = _outlook(sizes, left)
        one_by_one = min(count, left), -count * (count + 1) // 2
        return guess not in self.codes and (int(in_time[0]), -int(total[0])) > one_by_one


def lookalikes(
    position: Position, guesses_left: int | None, progress: Progress = unwatched
) -> Lookalikes | None:
    """Find a test that cracks more codes in time, or as many in fewer guesses on average."""
    codes, count = position.codes, position.count
    if not 2 < count <= position.rules.symbols:
        return None
    differing = np.flatnonzero((codes != codes[:, :1]).any(axis=1))
    if len(differing) > 1:
        return None
    left = guesses_left or count
    guesses = sample(all_codes(position.rules), _MOST_GUESSES)
    in_time, total = _outlook(group_sizes(guesses, codes, progress), left)
    test = code_at(guesses, int(np.lexsort((total, -in_time))[0]))
    listed = tuple(code_at(codes, index) for index in range(count))
    found = Lookalikes(listed, int(differing[0]), left, test)
    return found if found.are_told_apart_by(test) else None


def _outlook(sizes: Sizes, guesses_left: int) -> tuple[Sizes, Sizes]:
    """Count the codes cracked in time, and the guesses for all, if each test's groups are tried."""
    in_time = np.minimum(sizes, guesses_left - 1).sum(axis=1)
    return in_time, (sizes + sizes * (sizes + 1) // 2).sum(axis=1)
