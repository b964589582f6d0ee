"""The host's window and the guests' page share these words."""

from bullscows_qt.text.language import tr
from bullscows_qt.text.person_wording import face_name

from .room import Guest, Room
from .terms import RoomWay


def guest_name(guest: Guest) -> str:
    """An animal name is in the reader's language."""
    if not guest.goes_by_animal:
        return guest.name
    return tr("{animal} {number}").format(animal=face_name(guest.face), number=guest.animal)


def way_name(way: RoomWay) -> str:
    names = {RoomWay.RACE: tr("Race"), RoomWay.PARTY: tr("Party"), RoomWay.TOGETHER: tr("Together")}
    return names[way]


def round_title(room: Room) -> str:
    return tr("Round {number} of {total}").format(number=len(room.rounds), total=room.terms.rounds)
