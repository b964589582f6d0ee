"""This finds how many guesses are needed on average, after a given guess and after the best."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..progress import Progress
from ..rules import Code, Rules, Turn
from .book import BOOKS
from .one_ply import Pick, promising
from .perfect import Solver
from .position import Position

# Time limits for each search. The classic games get longer, so that their reviews are exact.
_CLASSIC_SECONDS, _SECONDS, _QUICK_SECONDS = 20.0, 1.5, 0.1
_POSITIONS_KEPT = 200


class Evaluation(NamedTuple):
    """Finishing takes `expected` guesses on average at best, and `with_guess` as played."""

    best: Code
    expected: float
    with_guess: float
    exact: bool


class GuessEvaluator:
    """This compares a guess with the best one: by search if that finishes, or else by estimate."""

    def __init__(self, rules: Rules, progress: Progress, quick: bool = False) -> None:
        self._rules = rules
        self._progress = progress
        usual = _QUICK_SECONDS if quick else _SECONDS
        self._seconds = _CLASSIC_SECONDS if str(rules) in BOOKS else usual
        self._choices: dict[tuple[Turn, ...], Pick] = {}
        self.free_memory()

    def free_memory(self) -> None:
        """Drop the search's tables. The best guess of each position is still remembered."""
        self._solver = Solver(self._progress, self._seconds)

    def evaluate(self, position: Position, guess: Code | None) -> Evaluation:
        """Evaluate the guess, or the best one if none is given."""
        if position.turns not in self._choices:
            if len(self._choices) >= _POSITIONS_KEPT:
                del self._choices[next(iter(self._choices))]
            self._choices[position.turns] = self._solver.choose(position)
        best = self._choices[position.turns]
        guess = guess or best.guess
        if best.exact and best.total:
            total = best.total if guess == best.guess else self._solver.total_with(position, guess)
            if total:
                expected = best.total / position.count
                return Evaluation(best.guess, expected, total / position.count, True)
        mine, other = self._estimate(position, guess), self._estimate(position, best.guess)
        return Evaluation(guess if mine <= other else best.guess, min(mine, other), mine, False)

    def _estimate(self, position: Position, guess: Code) -> float:
        """Estimate the average number of guesses to finish, counting this one.

        A group of n codes is taken to need 1 + log n / H more guesses, where H is the entropy of
        the scores of a good first guess.
        """
        split = position.split(guess, self._progress)
        sizes = np.array([size for score, size in split.items() if score.bulls < len(guess)])
        return 1 + float(sizes @ (1 + np.log(sizes) / self._entropy)) / position.count

    @cached_property
    def _entropy(self) -> float:
        start = Position.of(self._rules, ())
        split = start.split(promising(start, self._progress).guess, self._progress)
        shares = np.array(list(split.values())) / start.count
        return float(-shares @ np.log(shares)) or 1.0
