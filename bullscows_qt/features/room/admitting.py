"""These functions change who is in a room. Each returns the new room, or raises a `Refusal`."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from bullscows_qt.game.people import Avatar, new_id, required_name
from bullscows_qt.rules import Illegal, Reason

from .limits import MOST_GUESTS
from .playing import settled
from .room import Guest, Room
from .terms import RoomTerms

PIN_DIGITS = 6
_MOST_SEATS = 2 * MOST_GUESTS
"""A removed guest frees their place but keeps their seat, so the seats need a limit too."""


def new_room(terms: RoomTerms) -> Room:
    return Room(new_id(), f"{secrets.randbelow(10**PIN_DIGITS):0{PIN_DIGITS}}", terms)


def join(room: Room, token_digest: str, name: str, face: Avatar) -> Room:
    """Seat a new guest, who is then `room.tokens[token_digest]`. Joining again changes nothing."""
    if token_digest in room.tokens:
        return room
    if room.locked:
        raise Illegal(Reason.ROOM_LOCKED)
    _check_space(room)
    if len(room.guests) >= _MOST_SEATS:
        raise Illegal(Reason.ROOM_FULL, most=room.terms.most_guests)
    name = "" if room.animal_names else _free_name(room, name)
    animal = 1 + sum(each.face is face for each in room.guests.values())
    guest = Guest(new_id(), name, face, animal, room.now, goes_by_animal=room.animal_names)
    guests, tokens = {**room.guests, guest.id: guest}, {**room.tokens, token_digest: guest.id}
    return settled(replace(room, guests=guests, tokens=tokens))


def set_away(room: Room, guests: Iterable[int], away: bool) -> Room:
    """Nobody waits for a guest who is away."""
    for guest in guests:
        room = room.with_guest(guest, away=away)
    return settled(room)


def rename(room: Room, guest: int, name: str) -> Room:
    return room.with_guest(guest, name=_free_name(room, name, but=guest), goes_by_animal=False)


def remove(room: Room, guest: int) -> Room:
    return settled(room.with_guest(guest, removed=True))


def let_back(room: Room, guest: int) -> Room:
    """They have their board and their points again."""
    if room.guests[guest].removed:
        _check_space(room)
    return settled(room.with_guest(guest, removed=False))


def lock(room: Room, locked: bool) -> Room:
    """A locked room takes no new guests. Its own can still come back."""
    return replace(room, locked=locked)


def give_animal_names(room: Room, on: bool) -> Room:
    """The names that were typed are kept, and show again when this is turned off."""
    guests = {key: replace(g, goes_by_animal=on or not g.name) for key, g in room.guests.items()}
    return replace(room, animal_names=on, guests=guests)


def forget_names(room: Room) -> Room:
    """Everyone goes by their animal, and nobody who comes later is asked for a name."""
    guests = {key: replace(guest, name="") for key, guest in room.guests.items()}
    return give_animal_names(replace(room, guests=guests), True)


def _check_space(room: Room) -> None:
    if len(room.seated) >= room.terms.most_guests:
        raise Illegal(Reason.ROOM_FULL, most=room.terms.most_guests)


def _free_name(room: Room, typed: str, but: int | None = None) -> str:
    """A removed guest's name stays taken, since they may be let back."""
    name = required_name(typed)
    if any(g.name.casefold() == name.casefold() for g in room.guests.values() if g.id != but):
        raise Illegal(Reason.NAME_TAKEN, text=name)
    return name
