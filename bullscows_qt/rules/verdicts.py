"""A review says how good a guess was, and why. Unlike the engine, this needs no NumPy."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .codes import Code
from .scoring import Score

FEW_CODES = 12
"""So many codes can be shown, and kept in mind."""
_MANY_MORE = 1.25
"""So many times as many scores are reason enough, whatever the groups."""


class Verdict(Enum):
    """This says how good a guess was. The best comes first."""

    PERFECT = auto()
    CLOSE = auto()
    FAIR = auto()
    COSTLY = auto()


_UP_TO = ((1e-9, Verdict.PERFECT), (0.15, Verdict.CLOSE), (0.6, Verdict.FAIR))


def verdict(cost: float) -> Verdict:
    return next((verdict for most, verdict in _UP_TO if cost <= most), Verdict.COSTLY)


def lacks_scores(split: dict[Score, int], better: dict[Score, int]) -> bool:
    """Say whether a guess falls short by its few scores, rather than by its largest group."""
    by_scores, by_group = len(better) / len(split), max(split.values()) / max(better.values())
    return by_scores > 1 and by_scores >= min(by_group, _MANY_MORE)


class Cause(Enum):
    """This says why a guess got its verdict. A code "fits" if it agrees with the earlier scores."""

    ANY_OPENING = auto()
    FOUND_LAST_CODE = auto()
    TELLS_ALL_APART = auto()
    """It is a best guess, to which each code that fits gives a different score."""
    BEST_TEST = auto()
    """It is a best guess, though it cannot be the code."""
    BEST = auto()
    MISSED_LAST_CODE = auto()
    SCORE_KNOWN = auto()
    """Every code that fits gives it the same score."""
    CANNOT_WIN = auto()
    """It does not fit, and the better guess does."""
    KNOWN_OUT = auto()
    """It spends more places than the better guess on symbols that no fitting code has."""
    KNOWN_PLACE = auto()
    """It spends more places than the better guess on bulls that are certain."""
    KNOWN_TOTAL = auto()
    """Its bulls and cows are sure to add up to one number, and the better guess's are not."""
    FEW_SCORES = auto()
    BIG_GROUP = auto()
    SLOWER_FINISH = auto()
    """It splits the codes as finely as the better guess, into groups that take longer."""


@dataclass(frozen=True)
class Grade:
    """A grade compares one guess with the best guess in its position."""

    guess: Code
    split: dict[Score, int]
    """This counts the codes that fit by the score that each would give."""
    best: Code
    best_split: dict[Score, int]
    expected: float
    """So many guesses are still needed on average, beginning with `best`."""
    cost: float
    """So many more are needed, beginning with `guess`."""
    exact: bool
    cause: Cause
    contradicts: int | None
    """This row is the first that would have scored otherwise if the guess were the code."""
    symbols: tuple[int, ...]
    """`KNOWN_OUT` or `KNOWN_PLACE` is about these symbols."""
    codes: tuple[Code, ...]
    """These codes fit. They are listed only when they are few."""

    @property
    def before(self) -> int:
        return sum(self.split.values())

    @property
    def verdict(self) -> Verdict:
        return verdict(self.cost)

    def saves_over(self, other: "Grade") -> float:
        """Return the guesses saved on average by playing this, and not another in its position."""
        if self.exact != other.exact:  # An estimate's average is not on the scale of a proven one.
            return other.cost - self.cost
        return other.expected + other.cost - self.expected - self.cost


class GradedTurn(NamedTuple):
    """A guess that was played has a grade, and its score brought some luck."""

    grade: Grade
    score: Score
    luck: float
    """This score saved so many guesses, compared with an average one. More is better."""
    exact: bool
    """The turn is exact if its cost and its luck are both proven."""

    @classmethod
    def of(cls, grade: Grade, score: Score, following: Grade) -> "GradedTurn":
        """`following` is of the next position, so that even estimated turns add up to the game."""
        still = 0 if score.bulls == len(grade.guess) else following.expected
        luck = grade.expected + grade.cost - (1 + still)
        return cls(grade, score, luck, grade.exact and following.exact)

    @property
    def won(self) -> bool:
        return self.score.bulls == len(self.grade.guess)

    @property
    def after(self) -> int:
        return self.grade.split.get(self.score, 0)
