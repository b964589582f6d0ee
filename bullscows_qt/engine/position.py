"""A code-breaker knows the turns so far, and so the codes that still fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress, unwatched
from ..reasons import Conflict
from ..rules import Code, Reason, Rules, Score, Turn
from ..rules.notation import write_turn
from .conflicts import conflicting_rows
from .partition import Sizes, fitting, group_sizes, scores_for, unpack
from .space import Codes, all_codes, as_codes


@dataclass(frozen=True, eq=False)
class Position:
    """This holds the turns so far, and the codes that would have given all of their scores."""

    rules: Rules
    turns: tuple[Turn, ...]
    codes: Codes
    informative: tuple[Turn, ...] = ()
    """These turns ruled something out."""

    @classmethod
    def of(cls, rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched) -> "Position":
        position = cls(rules, (), all_codes(rules))
        for turn in turns:
            rules.check_row(turn.guess)
            position = position.after(turn, progress)
        return position

    @property
    def count(self) -> int:
        return int(self.codes.shape[1])

    def check(self, progress: Progress = unwatched) -> "Position":
        """Refuse scores that cannot all be true, naming a few that conflict."""
        if self.count:
            return self
        rows = conflicting_rows(self.turns, all_codes(self.rules), progress)
        reason = Reason.NO_WORD_FITS if self.rules.words else Reason.NO_CODE_FITS
        raise Conflict(reason, rows, tuple(write_turn(self.rules, self.turns[row]) for row in rows))

    def after(self, turn: Turn, progress: Progress = unwatched) -> "Position":
        return self._narrowed(turn, fitting(turn, self.codes, progress))

    def sizes(self, guess: Code, progress: Progress = unwatched) -> Sizes:
        """Count the codes that would give the guess each packed score. The last is the win."""
        sizes: Sizes = group_sizes(as_codes([guess]), self.codes, progress)[0]
        return sizes

    def split(self, guess: Code, progress: Progress = unwatched) -> dict[Score, int]:
        """Count the codes that would give the guess each score."""
        sizes = self.sizes(guess, progress).tolist()
        return {unpack(packed, len(guess)): size for packed, size in enumerate(sizes) if size}

    def outcomes(self, guess: Code) -> Iterator["Position"]:
        """Yield the position after each score that the guess can get."""
        scores = scores_for(guess, self.codes)
        for packed in np.flatnonzero(np.bincount(scores)).tolist():
            yield self._narrowed(Turn(guess, unpack(packed, self.rules.length)), scores == packed)

    def _narrowed(self, turn: Turn, fits: NDArray[np.bool_]) -> "Position":
        codes = self.codes.compress(fits, axis=1)
        informative = (*self.informative, turn) if codes.shape[1] < self.count else self.informative
        return Position(self.rules, (*self.turns, turn), codes, informative)


def count_remaining(rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched) -> int:
    """Count the codes that fit every turn. The count is always exact."""
    return Position.of(rules, turns, progress).count
