"""Lessons and a player's own slips are both asked as these questions.

Only positions are stored. Every answer is worked out by the engine when the question is set.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any

from bullscows_qt.engine.deductions import certainties
from bullscows_qt.engine.explaining import solution
from bullscows_qt.engine.grader import Grader
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.reasoning.choosing import easiest
from bullscows_qt.engine.reasoning.reasoner import reason
from bullscows_qt.engine.reasoning.steps import Pattern, Step
from bullscows_qt.engine.reasoning.techniques import DIRECT, PAIRS
from bullscows_qt.engine.space import code_at
from bullscows_qt.game.notes import Notes
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Code, Rules, Score, Turn
from bullscows_qt.rules.facts import Fact
from bullscows_qt.rules.verdicts import Grade, Verdict


@dataclass(frozen=True)
class Question:
    """A question has the position that the player is asked about, and the right answer."""

    rules: Rules
    turns: tuple[Turn, ...]
    answer: Any

    def graded(self, attempt: Any, progress: Progress) -> Any:
        """Do any slow work on the player's attempt, before `accepts` is asked about it."""
        return attempt

    def accepts(self, attempt: Any) -> bool:
        return bool(attempt == self.answer)


@dataclass(frozen=True)
class ScoreQuestion(Question):
    """What does this guess score against this code?"""

    answer: Score
    secret: Code
    guess: Code
    bulls_only: bool
    """This is set until cows have been taught."""


@dataclass(frozen=True)
class MarkQuestion(Question):
    """Of which symbols is it certain that they are, or are not, in the code or in one place?"""

    answer: frozenset[int]
    given: Notes
    place: int | None
    present: bool
    choices: frozenset[int]
    step: Step
    counterexamples: dict[int, Code]
    """Each other choice has a code that fits, and shows that marking it would be too hasty."""
    disproved: frozenset[int]
    """Of these choices the very opposite is certain."""

    def fact(self, symbol: int) -> Fact:
        return Fact(symbol, self.place, self.present)


@dataclass(frozen=True)
class PickQuestion(Question):
    """Which could be the code or, if they have `grades`, which is the best guess?"""

    answer: Code
    options: tuple[Code, ...]
    grades: dict[Code, Grade]


@dataclass(frozen=True)
class SolveQuestion(Question):
    """Which is the one code that fits?"""

    answer: Code
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class GuessQuestion(Question):
    """What is a good guess here? The answer is the best one's grade, but any good one will do."""

    answer: Grade

    def graded(self, attempt: Code | None, progress: Progress) -> Grade | None:
        if not attempt:
            return None
        return Grader().grade(self.rules, self.turns, attempt, False, progress)

    def accepts(self, attempt: Grade | None) -> bool:
        return attempt is not None and is_good(attempt)


def is_good(grade: Grade) -> bool:
    return grade.verdict in (Verdict.PERFECT, Verdict.CLOSE)


def to_solve(rules: Rules, turns: tuple[Turn, ...], progress: Progress) -> SolveQuestion | None:
    position = Position.of(rules, turns, progress)
    if position.count != 1:
        return None
    steps = tuple(solution(rules, turns, progress))
    return SolveQuestion(rules, turns, code_at(position.codes, 0), steps)


def to_guess(rules: Rules, turns: tuple[Turn, ...], progress: Progress) -> GuessQuestion:
    return GuessQuestion(rules, turns, Grader().grade(rules, turns, None, False, progress))


def to_mark(
    rules: Rules,
    turns: tuple[Turn, ...],
    pattern: Pattern,
    present: bool,
    placed: bool,
    progress: Progress,
) -> MarkQuestion | None:
    """The step must give the whole answer, so that nothing harder is needed to get it right."""
    # A short supposition is a fair way round a long sum, when supposing is what is taught.
    choose = partial(easiest, finders=PAIRS if pattern is Pattern.SUPPOSE else DIRECT)
    steps = reason(rules, turns, progress, choose=choose)
    step = next((each for each in steps if each.pattern is pattern or not each.is_direct), None)
    if not step or step.pattern is not pattern:
        return None
    # Saying that a symbol is in no place would be saying the answer.
    given = Notes() if pattern is Pattern.NO_PLACE else Notes().showing(_known_before(step))
    rules = rules.opened_up()
    certain = Notes(frozenset(certainties(rules, turns, progress)))
    played = {symbol for turn in turns for symbol in turn.guess}
    found = [
        f for f in step.conclusions if f.present is present and (f.place is not None) == placed
    ]
    for place in dict.fromkeys(fact.place for fact in found):
        # Of the letters not yet played, only the word list could say anything.
        symbols = played if rules.words else range(rules.symbols)
        choices = frozenset(s for s in symbols if not given.shows(Fact(s, place, present)))
        answer = frozenset(s for s in choices if certain.shows(Fact(s, place, present)))
        if answer and answer == {f.symbol for f in found if f.place == place} & choices:
            codes = Position.of(rules, turns, progress).codes
            fitting = [code_at(codes, index) for index in range(codes.shape[1])]
            fitting.sort(key=lambda code: not _is_familiar(rules, code))
            counterexamples = {
                symbol: next(c for c in fitting if not Fact(symbol, place, present).holds(c))
                for symbol in choices - answer
            }
            disproved = frozenset(s for s in choices if certain.shows(Fact(s, place, not present)))
            asked = given, place, present, choices
            return MarkQuestion(rules, turns, answer, *asked, step, counterexamples, disproved)
    return None


def _known_before(step: Step) -> list[Fact]:
    """List what it takes as known, and the symbols that were found in or out on the way there."""
    earlier = [fact for used in step.uses for fact in (*used.facts, *_known_before(used))]
    return [*step.given, *(fact for fact in earlier if fact.place is None)]


def _is_familiar(rules: Rules, code: Code) -> bool:
    return not rules.words or rules.write(code) in rules.words.secrets[rules.length]
