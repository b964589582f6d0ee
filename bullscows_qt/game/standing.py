"""How a finished game counts."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from .limits import usual_limit
from .match import Match, Outcome
from .players import Player
from .series import winner
from .setup import Mode


class Record(StrEnum):
    """Games of each record are counted apart."""

    UNAIDED = "unaided"
    ASSISTED = "assisted"
    PRACTICE = "practice"
    REPLAYED = "replayed"


class Result(NamedTuple):
    player: Player
    points: int | None
    """2 for a win, 1 for a draw, 0 for a loss; None where there was no contest."""
    helped: bool
    cracked_in: int | None


def record(match: Match) -> Record:
    origin = match.setup.origin
    if origin.practice or origin.replayed:
        return Record.PRACTICE if origin.practice else Record.REPLAYED
    return Record.ASSISTED if match.assisted else Record.UNAIDED


def charged_guesses(match: Match) -> int:
    """A game that was not won counts as one over the limit, so that leaving it never pays."""
    if match.outcome is Outcome.WON:
        return match.moves
    return max(match.limit or 0, usual_limit(match.rules), match.moves) + 1


def results(match: Match) -> Iterator[Result]:
    """For the league table. Walking out on the computer loses; between people it is void."""
    void = match.outcome is Outcome.ABANDONED and match.mode is not Mode.DUEL
    if (
        not match.over
        or void
        or match.mode not in (Mode.COMPUTER, Mode.DUEL, Mode.VERSUS, Mode.PARTY)
    ):
        return
    won = winner(match)
    for index, player in enumerate(match.setup.players):
        hinted = any(
            match.seats[move % len(match.seats)].player == index for move in match.hinted_at
        )
        helped = not player.level and (hinted or match.aided)
        if match.mode is Mode.PARTY:
            yield Result(player, 2 * (index == won), helped, None)
            continue
        board = match.boards[index]
        points = None if match.mode is Mode.COMPUTER else 1 if won is None else 2 * (index == won)
        yield Result(
            player, points, helped, len(board.turns) if board.cracked and not helped else None
        )
