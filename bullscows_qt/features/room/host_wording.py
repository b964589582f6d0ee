"""These are the sentences of the screen that the whole room sees."""

from bullscows_qt.game import ways
from bullscows_qt.game.board import Board
from bullscows_qt.text.joining import as_sentences, labelled, listed
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import way_card
from bullscows_qt.text.wording import size_name, spoken_code, time_text, whole_list_name

from .points import standings
from .room import SHARED, Guest, Room, RoomStage
from .room_wording import list_news, name_in_sentence, round_title
from .terms import Hider, RoomTerms, RoomWay

_MOST_NAMED = 3
"""More guests than this are counted, and not named."""


def way_words(way: RoomWay) -> tuple[str, str]:
    if way is RoomWay.TOGETHER:
        return tr("Together"), tr("Everyone suggests a guess, and you pick one.")
    return way_card(ways.RACE if way is RoomWay.RACE else ways.PARTY)


def terms_line(terms: RoomTerms) -> str:
    hiders = {
        Hider.COMPUTER: tr("the computer hides"),
        Hider.HOST: tr("you hide"),
        Hider.GUESTS: tr("guests hide in turn"),
    }
    parts = [whole_list_name(terms.rules) if terms.whole_list else size_name(terms.rules)]
    if terms.rounds:
        parts.append(tr_n("{n} round", "{n} rounds", terms.rounds))
    if terms.shows_word_bank:
        parts.append(tr("Word bank"))
    if terms.way is RoomWay.RACE:
        parts.append(time_text(terms.seconds) if terms.seconds else tr("no timer"))
    return " · ".join([*parts, hiders[terms.hider]])


def guests_text(count: int) -> str:
    return tr_n("{n} guest", "{n} guests", count)


def board_progress(room: Room, board: Board) -> str:
    if board.cracked:
        return tr_n("Cracked in {n}", "Cracked in {n}", len(board.turns))
    if room.round.over or room.is_finished(board):
        return tr("Not cracked")
    return tr("Guess {number} of {limit}").format(
        number=len(board.turns) + 1, limit=room.terms.limit
    )


def title(room: Room) -> str:
    if room.stage is RoomStage.GATHERING:
        return tr("Come and play!")
    return winners_text(room) if room.stage is RoomStage.PODIUM else round_title(room)


def headline(room: Room) -> str:
    """Say whom a round waits for, or how it ended. A race in play has nothing to say."""
    played, hider = room.round, room.round.hider
    if room.stage is RoomStage.HIDING and hider is None:
        return tr("The host is hiding a code")
    if room.stage is RoomStage.HIDING and hider is not None:
        return tr("{name} is hiding a code").format(name=name_in_sentence(room.guests[hider]))
    if played.over:
        news = [tr("Time's up!") if played.timed_out else "", _outcome(room), list_news(room)]
        return as_sentences(*news) if news[0] or news[2] else news[1]
    if played.turn is not None:
        return tr("{name}'s turn").format(name=name_in_sentence(room.guests[played.turn]))
    return tr("Waiting for guests") if room.terms.way is RoomWay.PARTY else ""


def stage_news(room: Room) -> str:
    """This is spoken when a stage begins."""
    if not room.is_in_round:
        return title(room)
    return as_sentences(code_text(room) or title(room), headline(room))


def code_text(room: Room) -> str:
    """This is empty until the code is revealed."""
    if not (secret := room.round.secret):
        return ""
    return tr("The code was {code}.").format(code=spoken_code(room.rules, secret))


def winners_text(room: Room) -> str:
    first = [each.guest for each in standings(room) if each.place == 1 and each.points]
    names = [name_in_sentence(guest) for guest in first]
    if len(first) == 1:
        return tr("{name} wins").format(name=names[0])
    if len(first) > _MOST_NAMED:
        return tr_n("{n} guest shares the win", "{n} guests share the win", len(first))
    return tr("{names} share the win").format(names=listed(names)) if first else tr("Well played!")


def joined_text(guests: list[Guest]) -> str:
    if len(guests) > _MOST_NAMED:
        return tr_n("{n} guest has joined.", "{n} guests have joined.", len(guests))
    return as_sentences(
        *(tr("{name} has joined.").format(name=name_in_sentence(guest)) for guest in guests)
    )


def away_text(guests: list[Guest]) -> str:
    names = [name_in_sentence(guest) for guest in guests]
    who = guests_text(len(names)) if len(names) > _MOST_NAMED else listed(names)
    return labelled(tr("Away", "a guest whose phone is not connected"), who) if names else ""


def suggestions_text(room: Room) -> str:
    played = room.round
    asked = {guest.id for guest in room.present} - {played.hider} | set(played.suggestions)
    text = tr("Suggestions: {count} of {total}")
    return text.format(count=len(played.suggestions), total=len(asked))


def cracked_text(cracks: list[tuple[Guest, int]]) -> str:
    """Each guest comes with the number of guesses that they took."""
    if len(cracks) > _MOST_NAMED:
        return tr_n("{n} guest cracked it", "{n} guests cracked it", len(cracks))
    texts = (
        tr_n("{name} cracked it in {n}", "{name} cracked it in {n}", guesses).format(
            name=name_in_sentence(guest)
        )
        for guest, guesses in cracks
    )
    return as_sentences(*texts) if len(cracks) > 1 else "".join(texts)


def joining_advice() -> list[str]:
    return [
        tr("Put the phones on the same Wi-Fi as this computer, and not on mobile data."),
        tr("Guest networks often keep devices apart. Try another, or a phone's hotspot."),
        tr("Let Bulls and Cows through this computer's firewall."),
        tr("Turn off any VPN, here and on the phones."),
    ]


def _outcome(room: Room) -> str:
    played = room.round
    if room.terms.way is RoomWay.RACE:
        boards = [(guest, played.board(guest.id)) for guest in room.seated]
        cracks = [(guest, len(board.turns)) for guest, board in boards if board.cracked]
        if len(cracks) > 1:
            return tr_n("{n} guest cracked it", "{n} guests cracked it", len(cracks))
        return cracked_text(cracks) or tr("Nobody cracked it")
    if not played.board().cracked:
        return tr("Nobody cracked it")
    if played.guessers[-1] == SHARED:
        return board_progress(room, played.board())
    return cracked_text([(room.guests[played.guessers[-1]], len(played.guessers))])
