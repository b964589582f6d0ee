"""This finds the guess that needs the fewest further guesses on average, from any position."""

import sys
import time
from typing import TYPE_CHECKING

import numpy as np

from ..first_use import OnFirstUse
from ..progress import Progress, part_of, unwatched
from ..rules import Code
from . import book
from .one_ply import Pick, promising
from .position import Position
from .search import Search
from .search_table import Group, SearchTable
from .space import Codes, all_guesses, code_at, sample, sorting_keys
from .symmetry import Symmetry

if TYPE_CHECKING:
    from . import parallel
else:
    parallel = OnFirstUse(".parallel", __package__)  # The frozen program leaves it out.

SEARCH_SECONDS = 3.0
"""A proof may take this much processor time, so that a busy machine gives the same answers."""
_MOST_PAIRS = 26_000_000  # Three to nine bytes each. All of Numbers just fits.
_MOST_LIVE_PAIRS = 8_000_000
_PAIRS_A_SECOND = 4_000_000  # A short search has no use for a table that it cannot get through.
_PAIRS_A_STEP = 600
_MOST_LIVE_CODES = 2_500
_MOST_GUESSES = 300_000
_SAMPLED_GUESSES = 3_000
_SHARED_FROM = 2_000  # With fewer codes, starting more processes takes longer than it saves.
_SHARED_WORK = 0.9
_MOST_CORES = 4  # Each process has a table of its own.


class _OutOfTime(Exception):
    """This stops a search that has reached its limit."""


class _Clock:
    """This reports a search's progress, and stops it when its seconds or its steps are used up.

    It stands apart so that a search refers to nothing that owns it. A dropped search then frees
    its table at once, without waiting for Python's collector.
    """

    def __init__(self, progress: Progress, seconds: float | None, steps: int | None) -> None:
        self._progress = progress
        self.limit = seconds if steps is None else steps
        self.counts_steps = steps is not None
        self._started, self._steps = 0.0, 0
        self.done_elsewhere = 0.0
        """Other processes have done this share of the work."""

    def start(self) -> None:
        self._started, self._steps = time.thread_time(), 0

    def report(self, done: float) -> None:
        if self.limit is None:
            self._progress(max(done, self.done_elsewhere))
            return
        self._steps += 1
        spent = self._steps if self.counts_steps else time.thread_time() - self._started
        if spent >= self.limit:
            raise _OutOfTime
        self._progress(max(done, spent / self.limit))


class Solver:
    """This chooses perfect guesses: from the opening book if it has the position, or by search.

    If the search cannot finish within `seconds`, the choice is the best guess found, marked as not
    exact. The last search is kept, because it answers later positions of the same game quickly.
    A large search with no time limit is shared among `cores` processes.

    With `steps`, those limit the search instead. A new solver then gives the same answer on every
    computer. A step is one report of progress, and takes about a seventh of a millisecond.
    """

    def __init__(
        self,
        progress: Progress = unwatched,
        seconds: float | None = SEARCH_SECONDS,
        use_book: bool = True,
        cores: int = 1,
        steps: int | None = None,
    ) -> None:
        self._clock = _Clock(progress, seconds, steps)
        # A frozen program has no Python to start, and would open another window instead.
        alone = self._clock.limit is not None or getattr(sys, "frozen", False)
        self._cores = 1 if alone else min(cores, _MOST_CORES)
        self._progress = progress
        self._use_book = use_book
        self._last: _PositionSearch | None = None

    def choose(self, position: Position) -> Pick:
        self._clock.start()
        return self._solve(position) or Pick(promising(position, self._progress).guess, False)

    def total_with(self, position: Position, guess: Code) -> int | None:
        """Return the least total that begins with this guess, if it can be proven in time."""
        self._clock.start()
        total = position.count
        for outcome in position.outcomes(guess):
            if outcome.turns[-1].score.bulls < len(guess):
                choice = self._solve(outcome)
                if not (choice and choice.exact and choice.total):
                    return None
                total += choice.total
        return total

    def _solve(self, position: Position) -> Pick | None:
        if position.count <= 2:
            return Pick(code_at(position.codes, 0), True, 2 * position.count - 1)
        if self._use_book and (entry := book.look_up(position.rules, position.informative)):
            return Pick(entry[1], True, entry[0])
        if self._clock.limit is not None and position.count > _MOST_LIVE_CODES:
            return None
        search, self._clock.done_elsewhere = self._last, 0.0
        try:
            if not (search and search.covers(position)):
                search = self._last = None  # Frees its table before the next is made.
                if not (guesses := self._guesses(position)):
                    return None
                search = self._last = _PositionSearch(position, *guesses, self._clock)
            return search.solve(position, self._cores)
        except _OutOfTime:
            return search.best_so_far() if search else None

    def _guesses(self, position: Position) -> tuple[Codes, bool] | None:
        """Return the guesses to search, and whether they are all that there are."""
        pairs = _MOST_PAIRS
        if self._clock.limit is not None:
            rate = _PAIRS_A_STEP if self._clock.counts_steps else _PAIRS_A_SECOND
            pairs = min(_MOST_LIVE_PAIRS, int(self._clock.limit * rate))
        most = pairs // position.count
        guesses = all_guesses(position.rules)
        if guesses.shape[1] <= min(most, _MOST_GUESSES):
            return guesses, True
        if self._clock.limit is None or position.count > most:
            return None
        others = sample(guesses, min(_SAMPLED_GUESSES, most - position.count))
        return np.unique(np.hstack([position.codes, others]), axis=1), False


class _PositionSearch:
    """This holds one position's score table and search, which later positions can reuse."""

    def __init__(self, root: Position, guesses: Codes, complete: bool, clock: _Clock) -> None:
        self._root = root
        self._complete = complete
        self._table = SearchTable(root.rules, root.codes, guesses, clock.report)
        self._clock = clock
        self._search = Search(self._table, clock.report)
        self._keys = sorting_keys(root.codes)

    def covers(self, position: Position) -> bool:
        """Say whether this search can be reused for the position.

        A table of only a sample of the guesses is not reused, since with fewer codes a new table
        may have room for more guesses.
        """
        turns = self._root.turns
        same_start = position.rules == self._root.rules and position.turns[: len(turns)] == turns
        return self._complete and same_start

    def solve(self, position: Position, cores: int) -> Pick:
        group: Group = self._keys.searchsorted(sorting_keys(position.codes))
        guessed = [turn.guess for turn in position.informative]
        symmetry = Symmetry.of(position.rules, guessed) if self._complete else Symmetry((), ())
        if cores > 1 and position is self._root and position.count >= _SHARED_FROM:
            share = part_of(self._clock.report, 0, _SHARED_WORK)
            parallel.prove_ahead(
                position.rules, self._table, self._search, group, symmetry, cores, share
            )
            self._clock.done_elsewhere = _SHARED_WORK
        best = self._search.solve(group, symmetry)
        # A guess outside the sample cannot win, so it needs at least two guesses for each code.
        # A total that low is therefore the least, even though only a sample was searched.
        exact = self._complete or best.total <= 2 * position.count
        return Pick(self._guess(best.column), exact, best.total)

    def best_so_far(self) -> Pick | None:
        best = self._search.best_so_far
        return best and Pick(self._guess(best.column), False, best.total)

    def _guess(self, column: int | None) -> Code:
        assert column is not None
        return code_at(self._table.guesses, column)
