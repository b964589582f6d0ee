"""A player's own slips come back as exercises until they are got right."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from bullscows_qt.game.match import Match
from bullscows_qt.play.grading.assessment import hinted_rows
from bullscows_qt.rules import Code, Rules, Turn
from bullscows_qt.rules.verdicts import GradedTurn

DAYS_UNTIL_AGAIN = (1, 3, 7)
"""A slip waits these days after a wrong answer, one right and two right. The third ends it."""
_LEAST_COST = 0.25
_MOST_FROM_A_GAME = 2
_MOST_CODES = 60
"""With more codes left, nobody could be expected to work out a good guess."""


@dataclass(frozen=True)
class Slip:
    """A slip is a position, and the guess that cost the player there."""

    rules: Rules
    turns: tuple[Turn, ...]
    guess: Code
    due: date | None = field(default=None, compare=False)
    """This is None once the slip has been learnt."""
    times_right: int = field(default=0, compare=False)

    def answered(self, right: bool, today: date) -> "Slip":
        times = self.times_right + 1 if right else 0
        if times >= len(DAYS_UNTIL_AGAIN):
            return replace(self, due=None, times_right=times)
        return replace(self, due=today + timedelta(DAYS_UNTIL_AGAIN[times]), times_right=times)


def slips_in(match: Match, board: int, rows: Sequence[GradedTurn], today: date) -> list[Slip]:
    """Pick the costliest of the guesses that are proven to be slips."""
    rules, turns = match.clues(board)
    spared = hinted_rows(match, board) | set(range(max(1, match.setup.origin.given)))
    spared |= {index for index, row in enumerate(rows) if row.won}
    costs = {
        index: row.grade.cost
        for index, row in enumerate(rows)
        if index not in spared and row.grade.exact and row.grade.before <= _MOST_CODES
    }
    costliest = sorted(costs, key=lambda index: -costs[index])[:_MOST_FROM_A_GAME]
    return [
        Slip(rules, turns[:index], turns[index].guess, today)
        for index in costliest
        if costs[index] >= _LEAST_COST
    ]
