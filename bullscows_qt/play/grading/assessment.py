"""A board's stars and skill go by the player's own choices, and its luck is measured apart."""

import math
from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bullscows_qt.game.board import Scorer
from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.game.way import Cast, Extra, Help
from bullscows_qt.rules.verdicts import Cause, GradedTurn, Verdict

# The most that a choice may cost on average, in guesses.
THREE_STARS, TWO_STARS = 0.12, 0.4
_ENOUGH_FOR_A_WIN = 3
_GOOD_CHOICES_FOR_A_STAR = 2
_GOOD = (Verdict.PERFECT, Verdict.CLOSE)


class Basis(Enum):
    """This says whether a game's skill could be judged, or else why not."""

    JUDGED = auto()
    HELPED = auto()
    LUCKY = auto()
    """The code was cracked too soon to judge."""
    SHORT = auto()
    """The game ended too soon to judge, and not by a lucky win."""


class Assessment(NamedTuple):
    """An ending shows these figures."""

    basis: Basis
    cost: float | None
    """The average choice cost this much. It is None unless the game was judged."""
    stars: int
    cracked: bool
    luck: float | None
    """Luck saved so many guesses, or lost them if negative. An evasive host leaves none."""
    par: float | None
    """Perfect play averages this. It is None unless that is proven."""

    @property
    def skill(self) -> float | None:
        """It is 1 less the cost of the average choice, and never below 0."""
        return None if self.cost is None else max(0, 1 - self.cost)


def assess(match: Match, board: int, rows: Sequence[GradedTurn]) -> Assessment:
    """Judge the choices that were made before any help.

    A good start earns a star that no later move can lose, and a helped game earns no other. So
    help never does better than playing on alone, however badly that would have gone.
    """
    given, helped = match.setup.origin.given, helped_rows(match, board)
    grades = {
        index: row.grade
        for index, row in enumerate(rows)
        if index >= given and row.grade.cause is not Cause.ANY_OPENING
    }
    own = {index: grade for index, grade in grades.items() if index not in helped}
    cracked, lucks = match.boards[board].cracked, has_luck(match, board)
    # An opening answers no score, so a good one shows no reasoning.
    good = sum(grade.verdict in _GOOD for index, grade in own.items() if index)
    # The review never faults the winning guess, so here it costs nothing, and alone it is luck.
    costs = [
        grade.cost
        for index, grade in own.items()
        if grade.verdict is Verdict.PERFECT or not rows[index].won
    ]
    cost, stars = None, int(good >= _GOOD_CHOICES_FOR_A_STAR)
    if helped:
        basis = Basis.HELPED
    elif not costs or len(own) < _enough_choices(rows[given:], cracked):
        basis = Basis.LUCKY if cracked and lucks else Basis.SHORT
    else:
        basis, cost = Basis.JUDGED, sum(costs) / len(own)
        stars = 3 if cost <= THREE_STARS else 2 if cost <= TWO_STARS else max(stars, int(cracked))
    return Assessment(
        basis,
        cost,
        stars if match.outcome in (Outcome.WON, Outcome.LOST) else 0,
        cracked,
        sum(row.luck for row in rows) if lucks else None,
        rows[0].grade.expected if rows and rows[0].exact and lucks else None,
    )


def costliest_slip(
    match: Match, board: int, rows: Sequence[GradedTurn], among: Collection[int]
) -> int | None:
    """Find the slip that cost the most.

    A hinted guess is none, nor is the one that won, nor a helped one that fits every row: that is
    just what the coach asks for.
    """
    fitting = {i for i, row in enumerate(rows) if row.grade.contradicts is None}
    advised = {*hinted_rows(match, board), *fitting.intersection(helped_rows(match, board))}
    chosen = (i for i in among if i >= match.setup.origin.given and i not in advised)
    slips = (i for i in chosen if rows[i].grade.verdict not in _GOOD and not rows[i].won)
    return max(slips, key=lambda index: rows[index].grade.cost, default=None)


def _enough_choices(rows: Sequence[GradedTurn], cracked: bool) -> int:
    """Ask for nearly as many choices as perfect play makes, since the first ones are the easiest.

    A win has come through the hard ones, and so a few will do.
    """
    if not rows:
        return _ENOUGH_FOR_A_WIN
    usual = rows[0].grade.expected - (rows[0].grade.cause is Cause.ANY_OPENING)
    enough = max(1, math.ceil(usual) - 1)
    return min(enough, _ENOUGH_FOR_A_WIN) if cracked else enough


def has_luck(match: Match, board: int) -> bool:
    """An evasive host chooses its scores, and leaves nothing to chance."""
    return match.boards[board].scorer is not Scorer.EVASIVE


def is_assessed(match: Match) -> bool:
    """One person's choices are rated, where the scores can be trusted."""
    alone = match.way.cast in (Cast.ONE_PERSON, Cast.PERSON_AND_COMPUTER)
    if match.friends:
        alone = not match.foul and (match.way.cast is Cast.TWO_COMPUTERS or match.awaits_reply)
    return alone and match.allows(Extra.REVIEW) and match.board.scorer is not Scorer.PERSON


def helped_rows(match: Match, board: int) -> range:
    """Give every row from the first help on, since what help has shown stays known."""
    played = len(match.boards[board].turns)
    return range(min(_rows_with(match, board, set(Help)), default=played), played)


def hinted_rows(match: Match, board: int) -> set[int]:
    """Give the rows for which the game itself suggested a guess."""
    return _rows_with(match, board, {Help.HINT})


def _rows_with(match: Match, board: int, kinds: Collection[Help]) -> set[int]:
    guessers = match.guessers(board)
    moves = {each.move for each in match.helps if each.kind in kinds and each.player in guessers}
    if not match.one_after_another:
        return {sum(match.seat_at(m).board == board for m in range(move)) for move in moves}
    order = [seat.board for seat in match.seats]
    earlier = sum(len(match.boards[each].turns) for each in order[: order.index(board)])
    return {max(0, move - earlier) for move in moves}
