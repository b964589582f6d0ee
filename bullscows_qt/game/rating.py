"""Stars, skill and luck for one board. Stars and skill go by the choices alone."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from .match import Match, Outcome
from .way import Help

if TYPE_CHECKING:
    from ..engine import ReviewRow

# The most that a choice may cost on average, in guesses. Playing any code that fits earns three.
THREE_STARS, TWO_STARS = 0.12, 0.4
_WORTH_MENTIONING = 0.15


class Rating(NamedTuple):
    """What the ending shows."""

    cost: float | None
    """Of the average choice. None if the player had no choice to make."""
    stars: int | None
    """One to three. None with no choices, or for a game that was given up."""
    luck: float
    """The guesses that luck saved. It is negative for bad luck."""
    dearest: tuple[int, float] | None
    """The row of the choice that cost the most, and its cost, if that is worth a look."""
    par: float | None
    """The average of perfect play, if it is proven."""


def rate(match: Match, board: int, rows: Sequence["ReviewRow"]) -> Rating:
    """A guess after a hint is not the player's choice, nor is an opening where all are alike."""
    hinted = _hinted_rows(match, board)
    costs = {i: row.cost for i, row in enumerate(rows) if not row.any_is_best and i not in hinted}
    luck = -sum(row.luck for row in rows)
    par = rows[0].expected if rows and rows[0].exact else None
    if not costs:
        return Rating(None, None, luck, None, par)
    cost, dearest = sum(costs.values()) / len(costs), max(costs.items(), key=lambda each: each[1])
    stars = 1 + (cost <= TWO_STARS) + (cost <= THREE_STARS)
    return Rating(
        cost,
        stars if match.outcome in (Outcome.WON, Outcome.LOST) else None,
        luck,
        dearest if dearest[1] > _WORTH_MENTIONING else None,
        par,
    )


def _hinted_rows(match: Match, board: int) -> set[int]:
    """For boards that take turns, as they do in every game that is rated."""
    guessers = match.guessers(board)
    hints = (taken for taken in match.helps if taken.kind is Help.HINT)
    return {hint.move // len(match.boards) for hint in hints if hint.player in guessers}
