"""The evasive host chooses no secret, and scores so as to keep the most codes open."""

from collections.abc import Sequence

import numpy as np

from ..progress import Progress, unwatched
from ..rules import Code, Rules, Score, Turn
from .partition import group_sizes, unpack
from .position import Position
from .space import as_codes, code_at


def evade(
    rules: Rules, turns: Sequence[Turn], guess: Code, progress: Progress = unwatched
) -> tuple[Score, Code]:
    """Return the score that leaves the most codes, and one of them. Ties go to the lower score."""
    position = Position.of(rules, turns, progress)
    sizes = group_sizes(as_codes([guess]), position.codes, progress)[0]
    given = unpack(int(np.argmax(sizes)), rules.length)
    alive = position.after(Turn(guess, given), progress)
    return given, code_at(alive.codes, alive.count // 2)
