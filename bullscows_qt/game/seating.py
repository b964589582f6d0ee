"""Each way of playing chooses one of these arrangements of seats and boards."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from ..rules import Rules
from .board import Board, Scorer, Seat
from .players import Player


class Lineup(NamedTuple):
    """This is what there is to arrange."""

    rules: Rules
    players: tuple[Player, ...]
    order: list[int]
    """These are the players in this round's order."""
    typed_secret: bool


Arrangement: TypeAlias = tuple[list[Seat], list[Board]]
Seating: TypeAlias = Callable[[Lineup], Arrangement]


def one_board(lineup: Lineup) -> Arrangement:
    """Everyone guesses at the computer's code or, with a typed secret, at the first player's."""
    if lineup.typed_secret and len(lineup.players) > 1:
        host, *guessers = lineup.order
        return _all_at_one(guessers), [_hidden_by(lineup, host)]
    return _all_at_one(lineup.order), [Board(secret=lineup.rules.random_code())]


def code_from_outside(lineup: Lineup) -> Arrangement:
    """The code belongs to a person with no seat, who either types it or gives each score."""
    board = Board(typed=True, awaits_secret=True) if lineup.typed_secret else Board(Scorer.PERSON)
    return _all_at_one(lineup.order), [board]


def evasive_host(lineup: Lineup) -> Arrangement:
    return _all_at_one(lineup.order), [Board(Scorer.EVASIVE, lineup.rules.random_code())]


def face_to_face(lineup: Lineup) -> Arrangement:
    """Each player guesses at the code that the next one hides, and the last at the first's."""
    seats = [Seat(player, player) for player in lineup.order]
    return seats, [_hidden_by(lineup, host) for host in (*range(1, len(seats)), 0)]


def a_board_each(lineup: Lineup) -> Arrangement:
    """Each player has a board of their own, and the computer hides the same code on them all."""
    seats = [Seat(player, player) for player in lineup.order]
    return seats, [Board(secret=lineup.rules.random_code())] * len(seats)


def duel_from_afar(lineup: Lineup) -> Arrangement:
    """All guess at once, so on each computer its own player takes the first seat."""
    seats, boards = face_to_face(lineup)
    return sorted(seats), [*(replace(b, scorer=Scorer.REMOTE) for b in boards[:-1]), boards[-1]]


def race_from_afar(lineup: Lineup) -> Arrangement:
    """The referee puts the same code on every board. The first one's scores wait for the round."""
    seats = [Seat(player, player) for player in sorted(lineup.order)]
    return seats, [Board(Scorer.REMOTE), *(Board() for _ in seats[1:])]


def code_from_sender(lineup: Lineup) -> Arrangement:
    """The first player has sent the code, and the rest guess at it."""
    return _all_at_one(sorted(lineup.order)[1:]), [Board(secret=lineup.rules.random_code(), host=0)]


def _all_at_one(players: list[int]) -> list[Seat]:
    return [Seat(player, 0) for player in players]


def _hidden_by(lineup: Lineup, host: int) -> Board:
    if lineup.players[host].is_computer:
        return Board(secret=lineup.rules.random_code(), host=host)
    return Board(host=host, typed=True, awaits_secret=True)
