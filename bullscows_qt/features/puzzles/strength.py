"""Each puzzle moves the player's rating."""

from typing import TYPE_CHECKING, NamedTuple

from bullscows_qt.first_use import OnFirstUse

if TYPE_CHECKING:
    from openskill import models
else:
    models = OnFirstUse("openskill.models")

# On this scale, as in chess, a lead of 400 makes the odds about ten to one.
_SPREAD = 123.0
_DRIFT = 12.0
"""Each puzzle adds this to the uncertainty, so that the rating keeps up with a learner."""
_PUZZLE_UNCERTAINTY = 60.0
_SETTLED_UNCERTAINTY = 200.0
_LOWEST = 100.0
"""Otherwise a beginner who always takes a nudge would sink below zero."""


class Strength(NamedTuple):
    """The game estimates that the player solves half the puzzles that have this rating."""

    rating: float = 800.0
    uncertainty: float = 300.0

    @property
    def is_provisional(self) -> bool:
        return self.uncertainty > _SETTLED_UNCERTAINTY

    def after(self, puzzle: float, solved: bool) -> "Strength":
        model = models.BradleyTerryFull(beta=_SPREAD, tau=_DRIFT)
        sides = [[model.rating(*self)], [model.rating(puzzle, _PUZZLE_UNCERTAINTY)]]
        (player,), _ = model.rate(sides, scores=[int(solved), int(not solved)])
        return Strength(max(player.mu, min(self.rating, _LOWEST)), player.sigma)
