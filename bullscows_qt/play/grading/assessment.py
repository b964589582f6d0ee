"""A board's stars and skill go by the choices alone, and its luck is measured apart."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows_qt.game.board import Scorer
from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.game.way import Cast, Extra, Help
from bullscows_qt.rules.verdicts import Cause, GradedTurn

# The most that a choice may cost on average, in guesses. Playing any code that fits earns three.
THREE_STARS, TWO_STARS = 0.12, 0.4
_WORTH_MENTIONING = 0.15


class Assessment(NamedTuple):
    """An ending shows these figures."""

    cost: float | None
    """The average choice cost this much. It is None if the player had no choice to make."""
    stars: int | None
    """There are one to three, or None with no choices or for a game that was given up."""
    luck: float
    """Luck saved so many guesses. It is negative for bad luck."""
    costliest: int | None
    """The choice in this row cost the most. It is None if that is not worth a look."""
    par: float | None
    """Perfect play averages this. It is None unless that is proven."""

    @property
    def skill(self) -> float | None:
        """It is 1 less the cost of the average choice, and never below 0."""
        return None if self.cost is None else max(0, 1 - self.cost)


def assess(match: Match, board: int, rows: Sequence[GradedTurn]) -> Assessment:
    """A guess after a hint is not the player's choice, nor is an opening where all are alike."""
    hinted = hinted_rows(match, board)
    costs = {
        index: row.grade.cost
        for index, row in enumerate(rows)
        if row.grade.cause is not Cause.ANY_OPENING and index not in hinted
    }
    luck = sum(row.luck for row in rows)
    par = rows[0].grade.expected if rows and rows[0].exact else None
    if not costs:
        return Assessment(None, None, luck, None, par)
    cost, costliest = sum(costs.values()) / len(costs), max(costs, key=costs.__getitem__)
    stars = 1 + (cost <= TWO_STARS) + (cost <= THREE_STARS)
    return Assessment(
        cost,
        stars if match.outcome in (Outcome.WON, Outcome.LOST) else None,
        luck,
        costliest if costs[costliest] > _WORTH_MENTIONING else None,
        par,
    )


def is_assessed(match: Match) -> bool:
    """One person's choices are rated, where the scores can be trusted."""
    alone = match.way.cast in (Cast.ONE_PERSON, Cast.PERSON_AND_COMPUTER)
    if match.friends:
        alone = not match.foul and (match.way.cast is Cast.TWO_COMPUTERS or match.awaits_reply)
    return alone and match.allows(Extra.REVIEW) and match.board.scorer is not Scorer.PERSON


def hinted_rows(match: Match, board: int) -> set[int]:
    guessers = match.guessers(board)
    hints = (taken for taken in match.helps if taken.kind is Help.HINT)
    moves = {hint.move for hint in hints if hint.player in guessers}
    if not match.one_after_another:
        return {sum(match.seat_at(m).board == board for m in range(move)) for move in moves}
    order = [seat.board for seat in match.seats]
    earlier = sum(len(match.boards[each].turns) for each in order[: order.index(board)])
    return {move - earlier for move in moves}
