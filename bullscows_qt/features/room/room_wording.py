"""The host's window and the guests' page share these words."""

from bullscows_qt.text.joining import with_commas
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import list_finished_text, place_text
from bullscows_qt.text.person_wording import face_name
from bullscows_qt.text.wording import isolated, kind_name, rules_name

from .room import Guest, Room
from .terms import WHOLE_LIST, RoomTerms, RoomWay


def guest_name(guest: Guest) -> str:
    """An animal name is in the reader's language."""
    if not guest.goes_by_animal:
        return guest.name
    return tr("{animal} {number}").format(animal=face_name(guest.face), number=guest.animal)


def name_in_sentence(guest: Guest) -> str:
    return isolated(guest_name(guest))


def way_name(way: RoomWay) -> str:
    names = {RoomWay.RACE: tr("Race"), RoomWay.PARTY: tr("Party"), RoomWay.TOGETHER: tr("Together")}
    return names[way]


def points_text(points: int) -> str:
    return tr_n("{n} point", "{n} points", points)


def round_title(room: Room) -> str:
    if room.terms.rounds == WHOLE_LIST and (place := room.place_in_list):
        return place_text(place, bool(room.round.over and room.round.cracked))
    return tr("Round {number} of {total}").format(number=len(room.rounds), total=room.most_rounds)


def list_news(room: Room) -> str:
    """Say what a round that has ended means for the list, if it is being gone through."""
    if not (place := room.place_in_list):
        return ""
    if room.finishes_list:
        return list_finished_text(place)
    return "" if room.round.cracked or room.has_last_round else tr("This word will come back.")


def played_name(terms: RoomTerms) -> str:
    """Name the rules, or just the list if its words had several lengths."""
    words = terms.rules.words
    if words and terms.whole_list:
        return with_commas((kind_name(terms.rules.kind), isolated(words.title)))
    return rules_name(terms.rules)
