"""This module says where a finished game leaves a series or a party."""

from .match import Match, Outcome
from .setup import Setup
from .starting import arrange
from .way import Cast


def keeps_tally(match: Match) -> bool:
    return match.way.cast is Cast.GROUP or match.setup.best_of > 1


def wins_needed(match: Match) -> int | None:
    """Return None unless the series ends with a number of wins."""
    by_wins = match.setup.best_of > 1 and not match.setup.laps
    return match.setup.best_of // 2 + 1 if by_wins else None


def rounds_to_play(match: Match) -> int | None:
    """Return None unless the series ends with a number of rounds."""
    return match.setup.laps * len(match.players) or None


def tally(match: Match) -> tuple[int, ...]:
    """Return each player's wins, this game included."""
    winners = match.winners
    return tuple(wins + (player in winners) for player, wins in enumerate(match.wins))


def goes_on(match: Match) -> bool:
    """Return whether another round belongs to this series. A drawn game is played again."""
    if match.outcome in (Outcome.ABANDONED, Outcome.FORFEITED) or not keeps_tally(match):
        return False
    if rounds := rounds_to_play(match):
        return match.round + 1 < rounds
    if match.way.cast is Cast.GROUP and match.finishes_list:
        return False
    target = wins_needed(match)
    return target is None or max(tally(match)) < target


def champions(match: Match) -> tuple[int, ...]:
    """Return those with the most wins, once a series has been played to its end."""
    cut_short = match.outcome in (None, Outcome.ABANDONED, Outcome.FORFEITED)
    if cut_short or not keeps_tally(match) or goes_on(match):
        return ()
    wins = tally(match)
    return tuple(player for player, won in enumerate(wins) if won == max(wins) > 0)


def next_round(match: Match) -> Match:
    """Laps are counted from a series' first round. Any other series passes the first move on."""
    if goes_on(match):
        return arrange(match.setup, match.round + 1, tally(match))
    return arrange(match.setup, 0 if match.setup.laps else match.round + 1)


def set_up_after(last: Match, setup: Setup) -> Match:
    """Return a new match. If these people have just finished one like it, the next goes first."""
    again = last.over and last.way is setup.way and last.players == setup.players
    passes_on = again and setup.way.cast in (Cast.TWO_SIDES, Cast.GROUP) and not setup.laps
    return arrange(setup, last.round + 1 if passes_on else 0)
