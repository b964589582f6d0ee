"""This module says where a finished game leaves a series or a party."""

from .match import Match, Outcome
from .starting import arrange
from .way import Cast


def keeps_tally(match: Match) -> bool:
    return match.way.cast is Cast.GROUP or match.setup.best_of > 1


def wins_needed(match: Match) -> int | None:
    """Return None for a single game, and for a party that goes on until the players stop."""
    return match.setup.best_of // 2 + 1 if match.setup.best_of > 1 else None


def tally(match: Match) -> tuple[int, ...]:
    """Return each player's wins, this game included."""
    winners = match.winners
    return tuple(wins + (player in winners) for player, wins in enumerate(match.wins))


def goes_on(match: Match) -> bool:
    """Return whether another round belongs to this series. A drawn game is played again."""
    if match.outcome in (Outcome.ABANDONED, Outcome.FORFEITED) or not keeps_tally(match):
        return False
    target = wins_needed(match)
    return target is None or max(tally(match)) < target


def next_round(match: Match) -> Match:
    return arrange(match.setup, match.round + 1, tally(match) if goes_on(match) else ())
