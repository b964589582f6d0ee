"""What a code-breaker knows: the turns so far, and so the codes that still fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..rules import Code, Rules, Turn
from ..rules.progress import Progress, unwatched
from .partition import pack, scores_for, unpack
from .space import Codes, all_codes


@dataclass(frozen=True, eq=False)
class Position:
    rules: Rules
    turns: tuple[Turn, ...]
    codes: Codes

    @classmethod
    def of(cls, rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched) -> "Position":
        position = cls(rules, (), all_codes(rules))
        for turn in turns:
            rules.check(turn.guess)
            position = position.after(turn, progress)
        return position

    @property
    def count(self) -> int:
        return int(self.codes.shape[1])

    def after(self, turn: Turn, progress: Progress = unwatched) -> "Position":
        fits = scores_for(turn.guess, self.codes, progress) == pack(turn.score, self.rules.length)
        return Position(self.rules, (*self.turns, turn), self.codes.compress(fits, axis=1))

    def outcomes(self, guess: Code) -> Iterator["Position"]:
        """The position after each score that the guess can get."""
        scores = scores_for(guess, self.codes)
        for packed in np.flatnonzero(np.bincount(scores)).tolist():
            turns = (*self.turns, Turn(guess, unpack(packed, self.rules.length)))
            yield Position(self.rules, turns, self.codes.compress(scores == packed, axis=1))


def count_remaining(rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched) -> int:
    """How many codes fit every turn. Always exact."""
    return Position.of(rules, turns, progress).count
