"""This finds how many guesses are needed on average, after a given guess and after the best."""

import math
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from ..progress import Progress
from ..rules import Code, Rules, Turn
from .book import BOOKS
from .one_ply import Pick, promising
from .partition import Sizes
from .perfect import Solver
from .position import Position
from .search import coarse

# Each search may take so many steps. The classic games get more, so that their reviews are exact.
_CLASSIC_STEPS, _STEPS, _QUICK_STEPS = 140_000, 10_000, 700
_TIED = 1e-8
_POSITIONS_KEPT = 200


class Evaluation(NamedTuple):
    """Finishing takes `expected` guesses on average at best, and `with_guess` as played."""

    best: Code
    expected: float
    with_guess: float
    exact: bool


class GuessEvaluator:
    """This compares a guess with the best one: by search if that finishes, or else by estimate.

    Every search starts from nothing and counts steps, so an answer depends only on the question.
    """

    def __init__(self, rules: Rules, progress: Progress, quick: bool = False) -> None:
        self._rules = rules
        self._progress = progress
        usual = _QUICK_STEPS if quick else _STEPS
        steps = _CLASSIC_STEPS if str(rules) in BOOKS else usual
        self._solver = partial(Solver, progress, steps=steps)
        self._choices: dict[tuple[Turn, ...], Pick] = {}

    def evaluate(self, position: Position, guess: Code | None) -> Evaluation:
        """Evaluate the guess, or the best one if none is given."""
        if position.turns not in self._choices:
            if len(self._choices) >= _POSITIONS_KEPT:
                del self._choices[next(iter(self._choices))]
            self._choices[position.turns] = self._solver().choose(position)
        best = self._choices[position.turns]
        guess = guess or best.guess
        if best.exact and best.total:
            total: int | None = best.total
            if guess != best.guess:
                total = self._solver().total_with(position, guess)
            if total:
                # A rare word is never suggested, but the player's own may beat all that are.
                better = guess if total < best.total else best.guess
                expected = min(total, best.total) / position.count
                return Evaluation(better, expected, total / position.count, True)
        mine, other = self._estimate(position, guess), self._estimate(position, best.guess)
        if mine <= other + _TIED:
            return Evaluation(guess, mine, mine, False)
        return Evaluation(best.guess, other, mine, False)

    def _estimate(self, position: Position, guess: Code) -> float:
        """Estimate the average number of guesses to finish, counting this one.

        A group of n codes is taken to need 1 + log n / H more guesses, where H is the entropy of
        the scores of a good first guess.
        """
        split = position.split(guess, self._progress)
        sizes = np.array([size for score, size in split.items() if score.bulls < len(guess)])
        return 1 + (int(sizes.sum()) + _sum_of_logs(sizes) / self._entropy) / position.count

    @cached_property
    def _entropy(self) -> float:
        start = Position.of(self._rules, ())
        split = start.split(promising(start, self._progress).guess, self._progress)
        entropy = _sum_of_logs(np.array([start.count])) - _sum_of_logs(np.array([*split.values()]))
        return entropy / start.count or 1.0


def _sum_of_logs(sizes: Sizes) -> float:
    """Add up, over all the codes, the logarithm of the size of the group that each is in."""
    return math.fsum(sizes * coarse(np.log(sizes)))
