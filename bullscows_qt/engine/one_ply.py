"""These strategies look one guess ahead, and rate a guess by how it splits the remaining codes."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress, part_of, unwatched
from ..rules import Code
from .partition import Sizes, group_sizes
from .position import Position
from .search import typical_totals
from .space import Codes, all_guesses, code_at, sample
from .symmetry import Symmetry, openings

_MOST_PAIRS = 10_000**2
_MOST_RARE_PAIRS = 4_500**2
"""Among all of a dictionary's words, the fair Hint gives up exactness sooner, to stay quick."""
_MOST_GUESSES = 200_000
_SAMPLED_PAIRS = 20_000_000
_SAMPLED_CODES = 20_000
_SYMMETRY_FROM = 400  # With fewer codes, trying them all is quicker than finding which are alike.
_SYMMETRY_PLACES = 6


class Pick(NamedTuple):
    """A strategy picks a guess, and says how sure it is."""

    guess: Code
    exact: bool
    """A guess from a sample or an unfinished search is not exact."""
    total: int | None = None
    """This sums the further guesses over the remaining codes, if a search worked that out."""


def fair(position: Position, progress: Progress = unwatched) -> Pick:
    """Choose the code that fits and has the least sum of squared group sizes."""
    guesses = _fair_candidates(position, part_of(progress, 0, 0))
    return _best(position, guesses, lambda sizes: (sizes * sizes).sum(axis=1), progress)


def _fair_candidates(position: Position, progress: Progress) -> Codes:
    """Return the codes that fit, less those that split the rest just as a lower code does."""
    rules, codes = position.rules, position.codes
    if not position.turns or position.count < _SYMMETRY_FROM or rules.length > _SYMMETRY_PLACES:
        return codes
    symmetry = Symmetry.of(rules, (turn.guess for turn in position.informative), _SYMMETRY_PLACES)
    distinct = codes.compress(symmetry.lowest(codes, rules.symbols, progress), axis=1)
    return distinct if _affordable(distinct, position) else codes


def _affordable(guesses: Codes, position: Position) -> bool:
    count: int = guesses.shape[1]
    is_rare = position.rules.any_word and guesses is position.codes
    most = _MOST_RARE_PAIRS if is_rare else _MOST_PAIRS
    return count <= _MOST_GUESSES and count * position.count <= most


def knuth(position: Position, progress: Progress = unwatched) -> Pick:
    """Choose the guess whose largest group is smallest."""
    return _best_of_all(position, lambda sizes: sizes.max(axis=1), progress)


def promising(position: Position, progress: Progress = unwatched) -> Pick:
    """Choose the guess whose groups look quickest to finish."""
    # The last column is the win, which needs no more guesses.
    return _best_of_all(position, lambda sizes: typical_totals(sizes[:, :-1]).sum(axis=1), progress)


def most_scores(position: Position, progress: Progress = unwatched) -> Pick:
    """Choose the guess that can get the most different scores. Ties go as in `promising`."""

    def metric(sizes: Sizes) -> NDArray[np.float64]:
        totals = typical_totals(sizes[:, :-1]).sum(axis=1)
        ranks: NDArray[np.float64] = totals / (totals.max() + 1) - (sizes > 0).sum(axis=1)
        return ranks

    return _best_of_all(position, metric, progress)


def _best_of_all(
    position: Position, metric: Callable[[Sizes], NDArray[Any]], progress: Progress
) -> Pick:
    if position.count <= 50:
        # Nothing beats a code that fits and tells all the others apart.
        fitting = group_sizes(position.codes, position.codes).max(axis=1)
        if fitting.min() == 1:
            return Pick(code_at(position.codes, int(fitting.argmin())), True)
    return _best(position, all_guesses(position.rules), metric, progress)


def _best(
    position: Position, guesses: Codes, metric: Callable[[Sizes], NDArray[Any]], progress: Progress
) -> Pick:
    """Ties go to a guess that could win, then to the lowest."""
    codes = position.codes
    if position.count <= 2:
        return Pick(code_at(codes, 0), True)
    if not position.turns and not position.rules.words:
        guesses = openings(position.rules)
    exact = _affordable(guesses, position)
    if not exact:
        codes = sample(codes, _SAMPLED_CODES)
        most = min(_SAMPLED_PAIRS // codes.shape[1], _SAMPLED_CODES)
        from_all = position.turns and guesses is not position.codes
        guesses = sample(guesses, most)
        if from_all:  # A sample of all codes might hold none that fits.
            guesses = np.unique(np.hstack([guesses, sample(codes, most)]), axis=1)
    sizes = group_sizes(guesses, codes, progress)
    # A sample may leave out the very code that a guess would win against, so skip this tie-break.
    cannot_win = -sizes[:, -1] if codes is position.codes else np.zeros(len(sizes))
    return Pick(code_at(guesses, int(np.lexsort((cannot_win, metric(sizes)))[0])), exact)
