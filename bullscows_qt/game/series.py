"""Where a finished game leaves a series or a party."""

from .match import Match, Outcome
from .starting import arrange
from .way import Cast


def keeps_tally(match: Match) -> bool:
    return match.way.cast is Cast.GROUP or match.setup.best_of > 1


def tally(match: Match) -> tuple[int, ...]:
    """Each player's wins, this game included."""
    winners = match.winners
    return tuple(wins + (player in winners) for player, wins in enumerate(match.wins))


def goes_on(match: Match) -> bool:
    """Whether another round belongs to this series. A drawn game is played again."""
    if match.outcome is Outcome.ABANDONED or not keeps_tally(match):
        return False
    return match.way.cast is Cast.GROUP or max(tally(match)) <= match.setup.best_of // 2


def next_round(match: Match) -> Match:
    return arrange(match.setup, match.round + 1, tally(match) if goes_on(match) else ())
