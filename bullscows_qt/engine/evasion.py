"""The evasive host chooses no secret, and scores so as to keep the most codes open."""

from collections.abc import Sequence

from ..progress import Progress, unwatched
from ..rules import Code, Rules, Score, Turn
from .position import Position
from .space import code_at


def evade(
    rules: Rules, turns: Sequence[Turn], guess: Code, progress: Progress = unwatched
) -> tuple[Score, Code]:
    """Return the score that leaves the most codes, and one of them. Ties go to the lower score."""
    position = Position.of(rules, turns, progress)
    split = position.split(guess, progress)
    given = max(split, key=split.__getitem__)
    alive = position.after(Turn(guess, given), progress)
    return given, code_at(alive.codes, alive.count // 2)
