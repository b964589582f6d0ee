"""This grades a guess or a whole game, and finds the cause of each grade."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..progress import Progress, unwatched
from ..rules import Code, Rules, Score, Turn
from ..rules.known_words import with_known_words
from ..rules.verdicts import FEW_CODES, Cause, Grade, GradedTurn, Verdict, lacks_scores, verdict
from .evaluator import GuessEvaluator
from .position import Position
from .space import code_at
from .symmetry import openings

Split = dict[Score, int]

_CLEARLY_MORE = 1.1


class Grader:
    """This remembers each position's best guess, so that a second guess there is quick to grade.

    What it remembers never changes a grade. It is for one thread at a time.
    """

    def __init__(self) -> None:
        self._progress: Progress = unwatched
        self._position: Position | None = None
        self._evaluator = lru_cache(maxsize=4)(self._new_evaluator)

    def grade(
        self,
        rules: Rules,
        turns: tuple[Turn, ...],
        guess: Code | None,
        quick: bool = True,
        progress: Progress = unwatched,
    ) -> Grade:
        """Grade the guess, or the best one if none is given. Scores that conflict are refused."""
        self._progress, rules = progress, with_known_words(rules, turns, guess)
        position, evaluator = self._reach(rules, turns), self._evaluator(rules, quick)
        return _grade(evaluator, position, guess, progress)

    def _new_evaluator(self, rules: Rules, quick: bool) -> GuessEvaluator:
        return GuessEvaluator(rules, lambda done: self._progress(done), quick)

    def _reach(self, rules: Rules, turns: tuple[Turn, ...]) -> Position:
        """Go on from the last position if possible, which matters among millions of codes."""
        position = self._position
        if (
            not position
            or position.rules != rules
            or turns[: len(position.turns)] != position.turns
        ):
            position = Position.of(rules, ())
        for turn in turns[len(position.turns) :]:
            position = position.after(turn, self._progress)
        self._position = position if turns else None
        return position.check(self._progress)


def grade_game(
    rules: Rules, turns: Sequence[Turn], quick: bool = True, progress: Progress = unwatched
) -> Iterator[GradedTurn]:
    """Yield each turn, up to a win, as soon as it is graded."""
    if not turns:
        return
    for turn in turns:
        rules.check(turn.guess)
    grader, rules = Grader(), with_known_words(rules, tuple(turns))
    grade = grader.grade(rules, (), turns[0].guess, quick, progress)
    for played, turn in enumerate(turns, 1):
        next_guess = turns[played].guess if played < len(turns) else None
        following = grader.grade(rules, tuple(turns[:played]), next_guess, quick, progress)
        yield (graded := GradedTurn.of(grade, turn.score, following))
        if graded.won:
            return
        grade = following


def _grade(
    evaluator: GuessEvaluator, position: Position, guess: Code | None, progress: Progress
) -> Grade:
    best, expected, with_guess, exact = evaluator.evaluate(position, guess)
    guess, cost = guess or best, with_guess - expected
    split = position.split(guess, progress)
    best_split = split if guess == best else position.split(best, progress)
    cause, symbols = (
        (_merit(position, split), ())
        if verdict(cost) is Verdict.PERFECT
        else _fault(position, guess, split, best, best_split)
    )
    wrong = (n for n, turn in enumerate(position.turns) if not turn.fits(guess))
    listed = position.count if position.count <= FEW_CODES else 0
    codes = tuple(code_at(position.codes, index) for index in range(listed))
    reasons = cause, next(wrong, None), symbols, codes
    return Grade(guess, split, best, best_split, expected, cost, exact, *reasons)


def _merit(position: Position, split: Split) -> Cause:
    if position.count == 1:
        return Cause.FOUND_LAST_CODE
    if not position.turns and not position.rules.words and openings(position.rules).shape[1] == 1:
        return Cause.ANY_OPENING
    if len(split) == position.count:
        return Cause.TELLS_ALL_APART
    return Cause.BEST if _can_win(position, split) else Cause.BEST_TEST


def _fault(
    position: Position, guess: Code, split: Split, best: Code, best_split: Split
) -> tuple[Cause, tuple[int, ...]]:
    """Return the plainest way in which the guess falls short of the better one."""
    if position.count == 1:
        return Cause.MISSED_LAST_CODE, ()
    if len(split) == 1:
        return Cause.SCORE_KNOWN, ()
    no_chance = _can_win(position, best_split) and not _can_win(position, split)
    fewer = len(split) < len(best_split)
    bigger = max(split.values()) >= _CLEARLY_MORE * max(best_split.values())
    if no_chance and position.count <= FEW_CODES:  # Then the lost chance is much of the cost.
        return Cause.CANNOT_WIN, ()
    if fewer or bigger:
        for cause, known in ((Cause.KNOWN_OUT, _known_out), (Cause.KNOWN_PLACE, _known_bulls)):
            if len(symbols := known(position, guess)) > len(known(position, best)):
                return cause, tuple(dict.fromkeys(symbols))
        if len(set(map(sum, split))) == 1 < len(set(map(sum, best_split))):
            return Cause.KNOWN_TOTAL, ()
        return Cause.FEW_SCORES if lacks_scores(split, best_split) else Cause.BIG_GROUP, ()
    return Cause.CANNOT_WIN if no_chance else Cause.SLOWER_FINISH, ()


def _can_win(position: Position, split: Split) -> bool:
    return Score(position.rules.length, 0) in split


def _known_out(position: Position, guess: Code) -> list[int]:
    return [s for s in guess if not any((place == s).any() for place in position.codes)]


def _known_bulls(position: Position, guess: Code) -> list[int]:
    return [s for s, place in zip(guess, position.codes, strict=True) if (place == s).all()]
