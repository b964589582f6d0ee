"""The computer as a code-breaker. It is given the turns, and never the secret."""

import random
from collections.abc import Sequence

from ..engine import Strategy, hint
from ..engine.position import Position
from ..engine.space import code_at
from ..progress import Progress, unwatched
from ..rules import Code, Rules, Turn
from .players import Level

_OVERLOOKED = {Level.BEGINNER: 0.4, Level.CAREFUL: 0.0}
STRATEGIES = {Level.FAIR: Strategy.FAIR, Level.PERFECT: Strategy.PERFECT}


def computer_guess(
    rules: Rules, turns: Sequence[Turn], level: Level, seed: int, progress: Progress = unwatched
) -> Code:
    """The lower levels pick at random among the codes that fit the clues they noticed this turn."""
    if level in STRATEGIES:
        return hint(rules, turns, STRATEGIES[level], progress=progress).guess
    Position.of(rules, turns, progress).check(progress)
    rng = random.Random(f"{seed} {[(*turn.guess, *turn.score) for turn in turns]}")
    noticed = [turn for turn in turns if rng.random() >= _OVERLOOKED[level]]
    position, played = Position.of(rules, noticed, progress), {turn.guess for turn in turns}
    picks = rng.sample(range(position.count), min(position.count, len(turns) + 1))
    return next(code for pick in picks if (code := code_at(position.codes, pick)) not in played)
