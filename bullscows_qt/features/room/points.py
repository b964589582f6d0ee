"""This module says what each round is worth, and where that leaves the guests.

It reads only scores, so a view gives the same answers as the whole room.
"""

from collections import Counter
from statistics import mean
from typing import NamedTuple

from .room import SHARED, Guest, Room, Round
from .terms import RoomTerms, RoomWay


class Standing(NamedTuple):
    """Guests who are level share a place."""

    guest: Guest
    place: int
    points: int


def points_in(played: Round, terms: RoomTerms) -> dict[int, int]:
    """Return the points of each guest who earned any. A racer's count as soon as they crack it."""
    if terms.way is RoomWay.TOGETHER:
        earned, usual = dict(played.fitting), list(played.fitting.values())
    elif terms.way is RoomWay.RACE:
        earned = {
            guest: terms.limit + 1 - len(board.turns) if board.cracked else 0
            for guest, board in played.boards.items()
        }
        usual = list(earned.values())
    elif played.board().cracked:
        return {played.guessers[-1]: 1}
    else:
        held_out = len(played.board().turns) == terms.limit
        return {played.hider: 1} if held_out and played.hider is not None else {}
    if played.over and played.hider is not None and usual:
        # In a class only a few get to hide, so hiding must neither cost nor gain.
        earned[played.hider] = int(mean(usual) + 0.5)
    return {guest: points for guest, points in earned.items() if points}


def cracked_in(played: Round, guest: int) -> int | None:
    """Return how many guesses the code took, if that guest cracked it or helped to."""
    on_shared = guest in played.fitting or played.guessers[-1:] == (guest,)
    board = played.board(SHARED if on_shared else guest)
    return len(board.turns) if board.cracked else None


def standings(room: Room) -> list[Standing]:
    """List the guests from first to last. Among racers with equal points, the quicker is ahead."""
    points = Counter[int]()
    for played in room.rounds:
        points.update(points_in(played, room.terms))

    def rank(guest: Guest) -> tuple[int, float]:
        seconds = [each.seconds_taken.get(guest.id) for each in room.rounds]
        taken = [each for each in seconds if each is not None]
        # The mean, so that cracking more codes is never held against anyone.
        return -points[guest.id], sum(taken) / len(taken) if taken else float("inf")

    ranks = {guest.id: rank(guest) for guest in room.seated}
    in_order = sorted(ranks.values())
    return [
        Standing(guest, in_order.index(ranks[guest.id]) + 1, points[guest.id])
        for guest in sorted(room.seated, key=lambda guest: ranks[guest.id])
    ]
