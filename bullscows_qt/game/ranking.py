"""The rules for who has won, which the ways of playing choose from."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from .board import Board, Seat
from .players import Player


class Finish(NamedTuple):
    """A game as it stood when it ended."""

    players: tuple[Player, ...]
    seats: tuple[Seat, ...]
    boards: tuple[Board, ...]
    stopped_at: Seat | None
    """Whose turn it was, if the game was given up or abandoned."""


Ranking: TypeAlias = Callable[[Finish], tuple[int, ...]]
"""Gives the winners: nobody in a draw, or when the computer's code was not cracked."""


def first_to_crack(finish: Finish) -> tuple[int, ...]:
    """On one board: whoever cracked the code or, if nobody did, the player who hid it."""
    (board,) = finish.boards
    if board.cracked:
        return (finish.seats[(len(board.turns) - 1) % len(finish.seats)].player,)
    return () if board.host is None else (board.host,)


def only_one_to_crack(finish: Finish) -> tuple[int, ...]:
    """In a duel, where both sides have had as many turns. A person who stops early loses."""
    if finish.stopped_at:
        computers = tuple(i for i, player in enumerate(finish.players) if player.is_computer)
        return computers or (1 - finish.stopped_at.player,)
    cracked = tuple(seat.player for seat in finish.seats if finish.boards[seat.board].cracked)
    return cracked if len(cracked) == 1 else ()


def fewest_guesses(finish: Finish) -> tuple[int, ...]:
    """On a board each: all who cracked the code in the fewest guesses share the win."""
    boards = {seat.player: finish.boards[seat.board] for seat in finish.seats}
    taken = {player: len(board.turns) for player, board in boards.items() if board.cracked}
    return tuple(player for player in sorted(taken) if taken[player] == min(taken.values()))


def fewer_guesses(finish: Finish) -> tuple[int, ...]:
    """The same between two, where a tie is a draw."""
    winners = fewest_guesses(finish)
    return winners if len(winners) == 1 else ()
