"""Who has won a game, and where that leaves a series or a party."""

from .match import Match, Outcome
from .seating import arrange
from .setup import Mode


def winner(match: Match) -> int | None:
    """None while the game goes on, in a draw, and when nobody cracked the computer's code."""
    if not match.over:
        return None
    if match.stopped and match.mode is Mode.DUEL:
        return next(index for index, player in enumerate(match.setup.players) if player.level)
    cracked = [index for index, board in enumerate(match.boards) if board.cracked]
    if len(cracked) == 1:
        return match.guesser(cracked[0], len(match.boards[cracked[0]].turns) - 1)
    if len(match.boards) == 1:
        return match.board.host
    if not match.stopped:
        return None
    return match.board.host  # Whoever was to guess gave up.


def tally(match: Match) -> tuple[int, ...]:
    won = winner(match)
    return tuple(wins + (player == won) for player, wins in enumerate(match.wins))


def goes_on(match: Match) -> bool:
    """Whether another round belongs to this series. A drawn game is played again."""
    if match.outcome is Outcome.ABANDONED:
        return False
    best_of = match.setup.best_of
    return match.mode is Mode.PARTY or (best_of > 1 and max(tally(match)) <= best_of // 2)


def at_stake(match: Match) -> bool:
    """Whether leaving for good would lose guesses, a typed secret or a tally."""
    if match.over:
        return goes_on(match)
    hidden = any(board.typed and board.secret for board in match.boards)
    return (match.begun and not match.setup.origin.practice) or hidden or any(match.wins)


def next_round(match: Match) -> Match:
    return arrange(match.setup, match.round + 1, tally(match) if goes_on(match) else ())
