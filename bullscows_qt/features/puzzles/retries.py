"""A slip is asked again in such a way that knowing its game's code is no help.

A guess is graded with the code unknown. But the code fits every score, and so is often a good
guess. Digits and colours are therefore swapped for others. Letters cannot be, so a slip in Words is
kept only if the code is not a good guess there.
"""

import random
from dataclasses import replace

from bullscows_qt.features.coach.questions import Question, to_guess, to_solve
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Code, Turn

from .slips import Slip


def disguised(slip: Slip, rng: random.Random) -> Slip:
    """Return the same position, with another symbol standing for each one."""
    if slip.rules.words:
        return slip
    ring = rng.sample(range(slip.rules.symbols), slip.rules.symbols)
    stand_in = dict(zip(ring, [*ring[1:], ring[0]], strict=True))

    def swapped(code: Code) -> Code:
        return tuple(stand_in[symbol] for symbol in code)

    turns = tuple(Turn(swapped(turn.guess), turn.score) for turn in slip.turns)
    return replace(slip, turns=turns, guess=swapped(slip.guess))


def question_about(slip: Slip, progress: Progress) -> Question:
    return to_solve(slip.rules, slip.turns, progress) or to_guess(slip.rules, slip.turns, progress)


def is_answered_by(slip: Slip, code: Code, progress: Progress) -> bool:
    question = question_about(slip, progress)
    return question.accepts(question.graded(code, progress))
