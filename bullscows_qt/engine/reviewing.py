"""What each guess cost against perfect play, and what its score then added by luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..progress import Progress, unwatched
from ..rules import Code, Rules, Score, Turn
from .book import BOOKS
from .one_ply import promising
from .partition import group_sizes, unpack
from .perfect import Solver
from .position import Position
from .space import as_codes
from .symmetry import openings

# Seconds for each row. In the classic games the proof is always worth waiting for.
_CLASSIC_PATIENCE, _PATIENCE = 20.0, 1.5


@dataclass(frozen=True)
class ReviewRow:
    guess: Code
    score: Score
    before: int
    after: int
    best: Code
    expected: float
    """The guesses that perfect play would still need on average, before this one."""
    cost: float
    luck: float
    exact: bool
    split: dict[Score, int]
    """The codes that would have given each score."""
    any_is_best: bool
    """Whether all guesses were alike, as the openings of Numbers are."""


class _Judged(NamedTuple):
    best: Code
    expected: float
    with_guess: float
    exact: bool


def review(
    rules: Rules, turns: Sequence[Turn], *, progress: Progress = unwatched
) -> Iterator[ReviewRow]:
    """A row for each turn, each as soon as it is known.

    For a won game, the first row's `expected` plus all costs and lucks is the number of guesses.
    """
    judge, position = _Judge(rules, progress), Position.of(rules, ())
    judged = judge.weigh(position, turns[0].guess) if turns else None
    for number, turn in enumerate(turns, 1):
        rules.check(turn.guess)
        after = position.after(turn, progress).check(progress)
        won = turn.score.bulls == rules.length
        # Luck is measured to the next row's own figure, so that the sum holds with estimates too.
        following = (
            None if won else judge.weigh(after, turns[number].guess if turns[number:] else None)
        )
        assert judged is not None
        yield ReviewRow(
            *turn,
            before=position.count,
            after=after.count,
            best=judged.best,
            expected=judged.expected,
            cost=judged.with_guess - judged.expected,
            luck=1 + (following.expected if following else 0) - judged.with_guess,
            exact=judged.exact and (following is None or following.exact),
            split=split_by_score(position, turn.guess, progress),
            any_is_best=number == 1 and not rules.words and openings(rules).shape[1] == 1,
        )
        if won:
            return
        position, judged = after, following


def split_by_score(position: Position, guess: Code, progress: Progress) -> dict[Score, int]:
    sizes = group_sizes(as_codes([guess]), position.codes, progress)[0].tolist()
    return {unpack(packed, len(guess)): size for packed, size in enumerate(sizes) if size}


class _Judge:
    def __init__(self, rules: Rules, progress: Progress) -> None:
        self._rules = rules
        self._progress = progress
        self._solver = Solver(progress, _CLASSIC_PATIENCE if str(rules) in BOOKS else _PATIENCE)

    def weigh(self, position: Position, guess: Code | None) -> _Judged:
        best = self._solver.choose(position)
        guess = guess or best.guess
        if best.exact and best.total:
            total = best.total if guess == best.guess else self._solver.total_with(position, guess)
            if total:
                return _Judged(
                    best.guess, best.total / position.count, total / position.count, True
                )
        mine, other = self._estimate(position, guess), self._estimate(position, best.guess)
        return _Judged(guess if mine <= other else best.guess, min(mine, other), mine, False)

    def _estimate(self, position: Position, guess: Code) -> float:
        """Takes n codes to need 1 + log n / H guesses, where H is what the best opening tells."""
        split = split_by_score(position, guess, self._progress)
        sizes = np.array([size for score, size in split.items() if score.bulls < len(guess)])
        return 1 + float(sizes @ (1 + np.log(sizes) / self._entropy)) / position.count

    @cached_property
    def _entropy(self) -> float:
        start = Position.of(self._rules, ())
        split = split_by_score(start, promising(start, self._progress).guess, self._progress)
        shares = np.array(list(split.values())) / start.count
        return float(-shares @ np.log(shares)) or 1.0
