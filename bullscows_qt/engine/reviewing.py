"""Reviews a game: how much worse each guess was than perfect play, and how lucky its score was."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..progress import Progress, unwatched
from ..rules import Code, Rules, Score, Turn
from .book import BOOKS
from .one_ply import Choice, promising
from .partition import group_sizes, unpack
from .perfect import Solver
from .position import Position
from .space import as_codes
from .symmetry import openings

# Time limits for each search. The classic games get longer, so that their reviews are exact.
_CLASSIC_SECONDS, _SECONDS, _QUICK_SECONDS = 20.0, 1.5, 0.1
_POSITIONS_KEPT = 200


@dataclass(frozen=True)
class ReviewRow:
    """The review of one turn. `before` and `after` count the codes that fitted."""

    guess: Code
    score: Score
    before: int
    after: int
    best: Code
    expected: float
    """The guesses that perfect play would still need on average, before this one."""
    cost: float
    """How many more guesses are needed on average after choosing this guess instead of `best`."""
    luck: float
    """How much the score that came then changed that average. Negative is lucky."""
    exact: bool
    """False if the figures are estimates, because a search could not finish."""
    split: dict[Score, int]
    """How many codes would have given each score."""
    any_is_best: bool
    """Whether all guesses were alike, as the openings of Numbers are."""


class Evaluation(NamedTuple):
    """The average guesses to finish: `expected` with the best guess, `with_guess` as played."""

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
    return _rows(GuessEvaluator(rules, progress), turns, progress)


def quick_review(rules: Rules, turns: Sequence[Turn], progress: Progress) -> Iterator[ReviewRow]:
    """For work that nobody asked for: outside the classic games, more rows are estimates."""
    return _rows(GuessEvaluator(rules, progress, quick=True), turns, progress)


def _rows(
    evaluator: "GuessEvaluator", turns: Sequence[Turn], progress: Progress
) -> Iterator[ReviewRow]:
    rules = evaluator.rules
    position = Position.of(rules, ())
    current = evaluator.evaluate(position, turns[0].guess) if turns else None
    for number, turn in enumerate(turns, 1):
        rules.check(turn.guess)
        after = position.after(turn, progress).check(progress)
        won = turn.score.bulls == rules.length
        # Luck uses the next row's `expected`, so that the rows add up even when they are estimates.
        following = (
            None
            if won
            else evaluator.evaluate(after, turns[number].guess if turns[number:] else None)
        )
        assert current is not None
        yield ReviewRow(
            *turn,
            before=position.count,
            after=after.count,
            best=current.best,
            expected=current.expected,
            cost=current.with_guess - current.expected,
            luck=1 + (following.expected if following else 0) - current.with_guess,
            exact=current.exact and (following is None or following.exact),
            split=split_by_score(position, turn.guess, progress),
            any_is_best=all_alike(position),
        )
        if won:
            return
        position, current = after, following


def all_alike(position: Position) -> bool:
    """Whether no guess differs from another but by its symbols' names, as in opening Numbers."""
    rules = position.rules
    return not position.turns and not rules.words and openings(rules).shape[1] == 1


def split_by_score(position: Position, guess: Code, progress: Progress) -> dict[Score, int]:
    sizes = group_sizes(as_codes([guess]), position.codes, progress)[0].tolist()
    return {unpack(packed, len(guess)): size for packed, size in enumerate(sizes) if size}


class GuessEvaluator:
    """Compares a guess with the best one: by search where that finishes, otherwise by estimate."""

    def __init__(self, rules: Rules, progress: Progress, quick: bool = False) -> None:
        self.rules = rules
        self._progress = progress
        usual = _QUICK_SECONDS if quick else _SECONDS
        self._seconds = _CLASSIC_SECONDS if str(rules) in BOOKS else usual
        self._choices: dict[tuple[Turn, ...], Choice] = {}
        self.free_memory()

    def free_memory(self) -> None:
        """Drops the search's tables. The best guess of each position is still remembered."""
        self._solver = Solver(self._progress, self._seconds)

    def evaluate(self, position: Position, guess: Code | None) -> Evaluation:
        """With no guess, of the best one."""
        if position.turns not in self._choices:
            if len(self._choices) >= _POSITIONS_KEPT:
                del self._choices[next(iter(self._choices))]
            self._choices[position.turns] = self._solver.choose(position)
        best = self._choices[position.turns]
        guess = guess or best.guess
        if best.exact and best.total:
            total = best.total if guess == best.guess else self._solver.total_with(position, guess)
            if total:
                return Evaluation(
                    best.guess, best.total / position.count, total / position.count, True
                )
        mine, other = self._estimate(position, guess), self._estimate(position, best.guess)
        return Evaluation(guess if mine <= other else best.guess, min(mine, other), mine, False)

    def _estimate(self, position: Position, guess: Code) -> float:
        """Estimates the average number of guesses to finish, counting this one.

        A group of n codes is taken to need 1 + log n / H more guesses, where H is the entropy of
        the scores of a good first guess.
        """
        split = split_by_score(position, guess, self._progress)
        sizes = np.array([size for score, size in split.items() if score.bulls < len(guess)])
        return 1 + float(sizes @ (1 + np.log(sizes) / self._entropy)) / position.count

    @cached_property
    def _entropy(self) -> float:
        start = Position.of(self.rules, ())
        split = split_by_score(start, promising(start, self._progress).guess, self._progress)
        shares = np.array(list(split.values())) / start.count
        return float(-shares @ np.log(shares)) or 1.0
