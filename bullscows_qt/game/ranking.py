"""Each way of playing chooses one of these rules for who has won."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from .board import Board, Seat
from .players import Player


class Finish(NamedTuple):
    """This is a game as it stood when it ended."""

    players: tuple[Player, ...]
    seats: tuple[Seat, ...]
    boards: tuple[Board, ...]
    stopped_at: Seat | None
    """It was this seat's turn when the game was given up or abandoned."""


Ranking: TypeAlias = Callable[[Finish], tuple[int, ...]]
"""A ranking gives the winners: nobody in a draw, or when the computer's code was not cracked."""


def first_to_crack(finish: Finish) -> tuple[int, ...]:
    """Whoever cracked the one board's code wins or, if nobody did, the player who hid it."""
    (board,) = finish.boards
    if board.cracked:
        return (finish.seats[(len(board.turns) - 1) % len(finish.seats)].player,)
    return () if board.host is None else (board.host,)


def cracked_in_last_round(finish: Finish) -> tuple[int, ...]:
    """Those who cracked their code win a duel, unless all did. A person who stops early loses."""
    if finish.stopped_at:
        computers = tuple(i for i, player in enumerate(finish.players) if player.is_computer)
        rest = (seat.player for seat in finish.seats if seat != finish.stopped_at)
        return computers or tuple(sorted(rest))
    cracked = (seat.player for seat in finish.seats if finish.boards[seat.board].cracked)
    return _unless_all(finish, tuple(sorted(cracked)))


def fewest_guesses(finish: Finish) -> tuple[int, ...]:
    """All who cracked the code on their own board in the fewest guesses share the win."""
    boards = {seat.player: finish.boards[seat.board] for seat in finish.seats}
    taken = {player: len(board.turns) for player, board in boards.items() if board.cracked}
    return tuple(player for player in sorted(taken) if taken[player] == min(taken.values()))


def fewer_guesses(finish: Finish) -> tuple[int, ...]:
    """This is `fewest_guesses`, except that a tie between all the players is a draw."""
    return _unless_all(finish, fewest_guesses(finish))


def _unless_all(finish: Finish, winners: tuple[int, ...]) -> tuple[int, ...]:
    return winners if len(winners) < len(finish.players) else ()
