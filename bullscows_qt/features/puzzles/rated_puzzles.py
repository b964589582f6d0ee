"""This rates a puzzle, and makes puzzles that suit a player's rating.

The points are the project's own judgement of each technique. No people calibrated them.
"""

import random
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bullscows_qt.engine.explaining import solution
from bullscows_qt.engine.reasoning.steps import Step, Technique
from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.progress import Progress, part_of, unwatched
from bullscows_qt.rules import Refusal, Rules

from .making import make_puzzle
from .strength import Strength

_BASE, _EACH_PLACE, _EACH_STEP, _EACH_MOVE = 200, 100, 25, 50
_POINTS = {
    Technique.NO_MORE_COWS: 40,
    Technique.REPEATS: 40,
    Technique.COUNT_UP: 180,
    Technique.COMPARE: 180,
    Technique.WORD_LIST: 180,
    Technique.GROUPS: 200,
    Technique.SUPPOSE: 250,
    Technique.EVERY_CODE: 400,
}
_USUAL_POINTS = {Difficulty.EASY: 0, Difficulty.MEDIUM: 220, Difficulty.HARD: 550}
"""A grade adds roughly this much. It only says which size and grade to try first."""
_LENGTHS = range(2, 6)
_EASIER_BY = 100
"""With this margin, about two puzzles in three are solved."""
_NEAR_ENOUGH, _TRIES = 60, 5


class Outcomes(NamedTuple):
    """A finished puzzle shows this about its player."""

    rating: int
    solved: bool
    """Help counts as a miss. If it cost any less, a player who is stuck would gain by asking."""
    techniques: dict[Technique, bool]
    """This says whether each was got right."""


def puzzle_rating(rules: Rules, steps: Sequence[Step]) -> int:
    points = (_POINTS.get(s.technique, _EACH_STEP) + _EACH_MOVE * len(s.moves) for s in steps)
    return _BASE + _EACH_PLACE * rules.length + sum(points)


def steps_of(puzzle: Match, progress: Progress = unwatched) -> list[Step]:
    return solution(*puzzle.unplayed().clues(0), progress)


def puzzle_to_suit(
    like: Rules,
    strength: Strength,
    rng: random.Random,
    progress: Progress = unwatched,
    avoiding: Collection[str] = (),
) -> Match:
    """Make a puzzle of the same kind, in whichever length and grade comes nearest."""
    wanted, made = strength.rating - _EASIER_BY, {}
    aim = wanted
    for done in range(_TRIES):
        part, luck = part_of(progress, done / _TRIES, 1 / _TRIES), rng.uniform(-60, 60)
        _, rules, grade = min(_choices(like), key=lambda each: abs(each[0] - aim + luck))
        puzzle = make_puzzle(rules, grade, rng, part, avoiding)
        miss = puzzle_rating(rules, steps_of(puzzle, part_of(part, 1, 0))) - wanted
        made[abs(miss)], aim = puzzle, aim - miss / 2
        if abs(miss) <= _NEAR_ENOUGH:
            break
    return made[min(made)]


def outcomes_of(puzzle: Match, progress: Progress = unwatched) -> Outcomes:
    """A wrong answer blames the first step that it contradicts, and credits those before."""
    steps, solved = steps_of(puzzle, progress), puzzle.outcome is Outcome.WON and not puzzle.helps
    techniques: dict[Technique, bool] = {}
    answers = puzzle.board.turns[puzzle.setup.origin.given :]
    for step in steps if answers and not puzzle.helps else ():
        techniques[step.technique] = all(fact.holds(answers[0].guess) for fact in step.facts)
        if not techniques[step.technique]:
            break
    return Outcomes(puzzle_rating(puzzle.rules, steps), solved, techniques)


def _choices(like: Rules) -> Iterator[tuple[int, Rules, Difficulty]]:
    """A short list keeps its length. A long one that has only longer words offers its shortest."""
    lengths = {*_LENGTHS, *(like.words.lengths[:1] if like.words else [])}
    for length in [like.length] if like.short_list else sorted(lengths):
        with suppress(Refusal):  # Too few colours, or no words of that length.
            rules = replace(like, length=length)
            for grade, points in _USUAL_POINTS.items():
                if length > _LENGTHS[0] or grade is Difficulty.EASY:
                    yield _BASE + (_EACH_PLACE + 40) * length + points, rules, grade
