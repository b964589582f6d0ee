"""A puzzle is graded by the techniques that the reasoner needs for it."""

from collections.abc import Sequence

from bullscows_qt.engine.reasoning.choosing import easiest
from bullscows_qt.engine.reasoning.reasoner import reason
from bullscows_qt.engine.reasoning.steps import Step, Technique
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.progress import Progress, unwatched
from bullscows_qt.rules import Rules, Turn

MOST_SUPPOSITIONS = 3
LONGEST_SUPPOSITION = 5
"""It is counted in moves, including the one that fails."""

_BEYOND_ONE_ROW = {
    Technique.COUNT_UP: Difficulty.MEDIUM,
    Technique.COMPARE: Difficulty.MEDIUM,
    Technique.GROUPS: Difficulty.HARD,
    Technique.SUPPOSE: Difficulty.HARD,
}


def rank(difficulty: Difficulty) -> int:
    return list(Difficulty).index(difficulty)


def grade(rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched) -> Difficulty | None:
    """Return None if the scores alone do not fill every place, or only by too much supposing."""
    steps: list[Step] = []
    placed, suppositions = set(), 0
    for step in reason(rules, turns, progress, choose=easiest):
        steps.append(step)
        suppositions += step.technique is Technique.SUPPOSE
        if suppositions > MOST_SUPPOSITIONS or len(step.moves) > LONGEST_SUPPOSITION:
            break
        placed |= {fact.place for fact in step.facts if fact.present} - {None}
        if len(placed) == rules.length:
            return _hardest(steps)
    return None


def grade_with_list(rules: Rules, turns: Sequence[Turn], progress: Progress) -> Difficulty:
    """Grade it for a solver who also strikes words off the list as each step rules them out."""
    if len(turns) < 2:
        return Difficulty.EASY
    left = [rules.read(word) for word in rules.secret_words]
    if len(left) == 1:
        return Difficulty.EASY
    steps = []
    for step in reason(rules, turns, progress, choose=easiest):
        steps.append(step)
        left = [word for word in left if all(fact.holds(word) for fact in step.facts)]
        if len(left) == 1:
            return _hardest(steps)
    return Difficulty.HARD  # Each word that is left must be supposed in turn.


def _hardest(steps: Sequence[Step]) -> Difficulty:
    return max((_BEYOND_ONE_ROW.get(step.technique, Difficulty.EASY) for step in steps), key=rank)
