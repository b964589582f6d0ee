"""This finds the guesses that tie with a strategy's own, so that the computer's play can vary."""

from contextlib import suppress

import numpy as np

from ..progress import Progress
from ..rules import Code
from .effort import Effort, Spent
from .one_ply import fair
from .partition import group_sizes
from .perfect import Solver
from .position import Position
from .search import typical_totals
from .space import Codes, all_guesses, as_codes, code_at
from .symmetry import Symmetry

_MOST_PAIRS = 30_000_000
_MOST_GUESSES = 200_000
_CANDIDATES = 6  # So many of the likeliest guesses are tried for a tie with the perfect one.
_PROOF_STEPS = 120
_NEARLY = 1.03
"""No two words open exactly alike, so one that leaves this many times the codes is as good."""


def fair_guesses(position: Position, progress: Progress) -> list[Code]:
    """Return the codes that fit and leave as few as the fair Hint's, without symmetric doubles."""
    best = fair(position, progress).guess
    return _leaving_as_few(position, best, position.codes, progress)


def perfect_guesses(position: Position, progress: Progress) -> list[Code]:
    """Return the perfect guess, and the likeliest others that are soon proven to equal it."""
    effort = Effort(progress)
    solver = Solver(effort)
    best, exact, total = solver.choose(position)
    if position.count <= 2:
        return [code_at(position.codes, index) for index in range(position.count)]
    everything = all_guesses(position.rules)
    if not position.turns:
        # Without words, the openings that are as good differ only by a symmetry.
        words = position.rules.words
        return _leaving_as_few(position, best, everything, progress) if words else [best]
    fits = bool((position.codes == as_codes([best])).all(axis=0).any())
    others = _distinct(position, position.codes if fits else everything)
    if others is None:
        return [best]
    sizes = group_sizes(others, position.codes, progress)
    if not exact:
        # With no proof to go by, a guess is as good if its groups are of the same sizes.
        own = np.sort(position.sizes(best))
        alike = np.flatnonzero((np.sort(sizes) == own).all(axis=1))
        return [code_at(others, index) for index in alike.tolist()] or [best]
    likeliest = typical_totals(sizes[:, :-1]).sum(axis=1).round(6).argsort(kind="stable")
    equal, effort.steps_left = [best], _PROOF_STEPS
    with suppress(Spent):
        for index in likeliest[:_CANDIDATES].tolist():
            guess, splits = code_at(others, index), sizes[index].max() < position.count
            if guess != best and splits and solver.total_with(position, guess) == total:
                equal.append(guess)
    return equal


def _leaving_as_few(position: Position, best: Code, among: Codes, progress: Progress) -> list[Code]:
    others = _distinct(position, among)
    if others is None:
        return [best]
    most = (position.sizes(best) ** 2).sum()
    if position.rules.words and not position.turns:
        most *= _NEARLY
    left = (group_sizes(others, position.codes, progress) ** 2).sum(axis=1)
    return [code_at(others, index) for index in np.flatnonzero(left <= most).tolist()] or [best]


def _distinct(position: Position, guesses: Codes) -> Codes | None:
    """Return one of each set that differ by a symmetry, or None if there are too many."""
    if guesses.shape[1] > _MOST_GUESSES:
        return None
    symmetry = Symmetry.of(position.rules, (turn.guess for turn in position.turns))
    guesses = guesses[:, symmetry.lowest(guesses, position.rules.symbols)]
    return guesses if guesses.shape[1] * position.count <= _MOST_PAIRS else None
