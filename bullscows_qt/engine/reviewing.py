"""This gives a game's grades in the form that the command line and the Python API promise."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..progress import Progress, unwatched
from ..rules import Code, Rules, Score, Turn
from .grader import grade_game


@dataclass(frozen=True)
class ReviewRow:
    """A row reviews one turn. `before` and `after` count the codes that fitted."""

    guess: Code
    score: Score
    before: int
    after: int
    best: Code
    expected: float
    """Perfect play would still need so many guesses on average, before this one."""
    cost: float
    """So many more guesses are needed on average after choosing this guess instead of `best`."""
    luck: float
    """The score that came then changed that average by so much. Negative is lucky."""
    exact: bool
    """The figures are exact unless a search could not finish, which leaves estimates."""
    split: dict[Score, int]
    """This counts the codes that would have given each score."""


def review(
    rules: Rules, turns: Sequence[Turn], *, progress: Progress = unwatched
) -> Iterator[ReviewRow]:
    """Yield a row for each turn, as soon as it is known.

    For a won game, the first row's `expected` plus all costs and lucks is the number of guesses.
    """
    for turn in grade_game(rules, turns, quick=False, progress=progress):
        yield ReviewRow(
            guess=turn.grade.guess,
            score=turn.score,
            before=turn.grade.before,
            after=turn.after,
            best=turn.grade.best,
            expected=turn.grade.expected,
            cost=turn.grade.cost,
            luck=0 - turn.luck,  # Plain negation would turn no luck into -0.0.
            exact=turn.exact,
            split=turn.grade.split,
        )
