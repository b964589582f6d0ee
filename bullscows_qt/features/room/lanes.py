"""The screen that all can see has a lane for each guest, which says how they are doing."""

from dataclasses import replace
from typing import NamedTuple

from bullscows_qt.game.people import Avatar
from bullscows_qt.rules import Score
from bullscows_qt.text.joining import with_commas
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import score_text

from .host_wording import board_progress
from .points import points_in, standings
from .room import Guest, Room, RoomStage
from .room_wording import guest_name, points_text
from .terms import RoomWay


class Lane(NamedTuple):
    """It has a racer's scores, but never a guess."""

    guest: int
    name: str
    face: Avatar
    away: bool
    state: str = ""
    scores: tuple[Score, ...] = ()
    cracked: bool = False
    missed: bool = False
    """They are out of guesses, or the race ended before they cracked the code."""
    used: str = ""
    """This counts a racer's guesses, as in “3/10”, for a lane too small for its `state`."""
    has_turn: bool = False
    points: int | None = None
    gained: int = 0
    """So many of the points are from the round that has just ended."""
    place: int | None = None

    @property
    def spoken(self) -> str:
        parts = [
            tr("Rank {number}").format(number=self.place) if self.place else "",
            self.name,
            self.state,
            "" if self.points is None else points_text(self.points),
            score_text(self.scores[-1]) if self.scores and not self.cracked else "",
        ]
        return with_commas(filter(None, parts))


def lanes(room: Room) -> list[Lane]:
    """Nobody changes lanes during a round. After it, they stand from first to last."""
    if room.stage is RoomStage.GATHERING:
        return [_plain(guest) for guest in room.seated]
    ranked = standings(room)
    has_places = any(each.points for each in ranked)
    if room.stage is RoomStage.PODIUM:
        return [
            _plain(guest)._replace(points=n, place=place if has_places else None)
            for guest, place, n in ranked
        ]
    if room.stage is RoomStage.REVEALED:
        gains = points_in(room.round, room.terms)
        return [
            _playing(room, guest)._replace(
                points=n, place=place if has_places else None, gained=gains.get(guest.id, 0)
            )
            for guest, place, n in ranked
        ]
    points, order = {each.guest.id: each.points for each in ranked}, list(room.seated)
    if room.terms.way is RoomWay.RACE:
        order = [each.guest for each in standings(replace(room, rounds=room.rounds[:-1]))]
    return [_playing(room, guest)._replace(points=points[guest.id]) for guest in order]


def _plain(guest: Guest) -> Lane:
    state = tr("Away", "a guest whose phone is not connected") if guest.away else ""
    return Lane(guest.id, guest_name(guest), guest.face, guest.away, state)


def _playing(room: Room, guest: Guest) -> Lane:
    lane, played = _plain(guest), room.round
    if guest.id == played.hider:
        state = tr("Hiding a code") if played.awaits_secret else tr("Hid the code")
        return lane._replace(state=state, has_turn=played.awaits_secret)
    if played.awaits_secret:
        return lane
    if room.terms.way is not RoomWay.RACE:
        if played.board().cracked and played.guessers[-1] == guest.id:
            return lane._replace(state=board_progress(room, played.board()), cracked=True)
        return (
            lane._replace(state=tr("Thinking"), has_turn=True) if guest.id == played.turn else lane
        )
    board = played.board(guest.id)
    state = lane.state if guest.away and not board.cracked else board_progress(room, board)
    scores = tuple(turn.score for turn in board.turns)
    missed = not board.cracked and (played.over or room.is_finished(board))
    used = f"{len(scores)}/{room.terms.limit}"
    return lane._replace(
        state=state, scores=scores, cracked=board.cracked, missed=missed, used=used
    )
