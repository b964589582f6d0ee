"""A player's puzzle rating, and how one puzzle moves it."""

from typing import TYPE_CHECKING, NamedTuple

from bullscows_qt.first_use import OnFirstUse

if TYPE_CHECKING:
    from openskill import models
else:
    models = OnFirstUse("openskill.models")

SOLVED, SOLVED_WITH_HELP, MISSED = [0, 1], [0, 0], [1, 0]
"""The ranks of the player and the puzzle."""

# On this scale, as in chess, a lead of 400 makes the odds about ten to one.
_SPREAD = 123.0
_DRIFT = 12.0
"""What the uncertainty grows by with each puzzle, so that the rating keeps up with a learner."""
_PUZZLE_UNCERTAINTY = 60.0
_SETTLED_UNCERTAINTY = 200.0


class Strength(NamedTuple):
    """The game's estimate of the puzzle rating that the player solves half the time."""

    rating: float = 800.0
    uncertainty: float = 300.0

    @property
    def is_provisional(self) -> bool:
        return self.uncertainty > _SETTLED_UNCERTAINTY

    def after(self, puzzle: float, ranks: list[int]) -> "Strength":
        model = models.BradleyTerryFull(beta=_SPREAD, tau=_DRIFT)
        sides = [[model.rating(*self)], [model.rating(puzzle, _PUZZLE_UNCERTAINTY)]]
        (player,), _ = model.rate(sides, ranks=list(ranks))
        return Strength(player.mu, player.sigma)
