"""These are the words of the guests' page. Each `room` here is what that guest may see."""

from typing import NamedTuple

from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import app_name, tr, tr_n
from bullscows_qt.text.wording import code_description, secret_description

from .points import Standing, cracked_in
from .room import Room
from .room_wording import name_in_sentence, points_text
from .terms import RoomWay


class StageWords(NamedTuple):
    """A screen reader is told when the heading or the prompt changes, but not the aside."""

    heading: str = ""
    prompt: str = ""
    aside: str = ""


def fixed_texts() -> dict[str, str]:
    return {
        "title": app_name(),
        "language": tr("Language"),
        "pin": tr("PIN"),
        "pinNeeded": tr("Type the six digits of the PIN on the host's screen."),
        "name": tr("Your name"),
        "animalName": tr("In this room you are named after your animal."),
        "face": tr("Your face"),
        "join": tr("Join", "a room"),
        "howToPlay": tr("How to play"),
        "guesses": tr("Your guesses"),
        "entry": tr("Your guess"),
        "secretEntry": tr("Your secret code"),
        "code": tr("The code"),
        "lastCode": tr("The last code"),
        "pad": tr("Palette"),
        "wordBank": tr("Word bank"),
        "otherLength": tr("That word does not have as many letters as the row."),
        "place": tr("Place {number}: {symbol}"),
        "labelled": tr("{label}: {value}"),
        "empty": tr("empty"),
        "hidden": tr("hidden"),
        "none": tr("none"),
        "guess": tr("Guess"),
        "suggest": tr("Suggest"),
        "hide": tr("Hide it"),
        "delete": tr("Delete"),
        "pencil": tr("Pencil"),
        "pencilHelp": tr("Choose a symbol to cross it out. Choose it again to ring it."),
        "out": tr("out"),
        "in": tr("in"),
        "noMark": tr("no mark"),
        "ruledOut": tr("Ruled out by a score of nothing"),
        "tried": tr("tried", "a letter"),
        "unknownKey": tr("That has something in it that this game does not use."),
        "tooLong": tr("That is far too long to be a code."),
        "tabToType": tr("If typing does nothing, press Tab."),
        "rowFull": tr("The row is full. Delete a symbol, or choose a place to change."),
        "notFull": tr("Fill every place first."),
        "fitsAll": tr("Fits every row."),
        "suggestion": tr("Your suggestion"),
        "bestGuess": tr("Your best guess"),
        "timeLeft": tr("Time left"),
        "hurry": tr("Ten seconds left."),
        "connecting": tr("Connecting…"),
        "reconnecting": tr("Reconnecting… Nothing is lost."),
        "connected": tr("Connected"),
        "closed": tr("The host has closed the room."),
        "thanks": tr("Thanks for playing!"),
        "again": tr("Enter another room"),
    }


def name_in(room: Room, guest: int) -> str:
    return name_in_sentence(room.guests[guest])


def way_text(way: RoomWay) -> str:
    return {
        RoomWay.RACE: tr("Everyone cracks the same code. Fewer guesses earn more points."),
        RoomWay.PARTY: tr("Take turns at one board. Whoever cracks the code earns a point."),
        RoomWay.TOGETHER: tr("Suggest the next guess. It earns a point if it fits every row."),
    }[way]


def removed_words() -> StageWords:
    return StageWords(
        tr("The host has taken you out of the room."),
        tr("If the host lets you back, you will carry on from here."),
    )


def gathering_words(room: Room, guest: int) -> StageWords:
    return StageWords(
        tr("You are in, {name}!").format(name=name_in(room, guest)),
        way_text(room.terms.way),
        tr("Waiting for the host…"),
    )


def hiding_words(room: Room, guest: int) -> StageWords:
    hider = room.round.hider
    if hider == guest:
        prompt = tr("Your turn to hide {code}. Let nobody see!")
        secret = secret_description(room.rules, room.terms.shows_word_bank)
        return StageWords(prompt=prompt.format(code=secret))
    if hider is None:
        return StageWords(tr("The host is hiding a code."), way_text(room.terms.way))
    heading = tr("Waiting for {name} to hide a code.").format(name=name_in(room, hider))
    return StageWords(heading, way_text(room.terms.way))


def guessing_words(room: Room, guest: int) -> StageWords:
    played, board, way = room.round, room.board_of(guest), room.terms.way
    cracked = len(played.seconds_taken)
    others = tr_n("{n} has cracked it", "{n} have cracked it", cracked) if cracked else ""
    if guest == played.hider:
        return StageWords(tr("They are guessing your code."), _whose_turn(room), others)
    if room.is_finished(board):
        return StageWords(_result(room, guest), tr("Waiting for the others…"), others)
    left = tr_n("{n} guess left", "{n} guesses left", room.terms.limit - len(board.turns))
    code = code_description(room.rules)
    if way is RoomWay.RACE:
        prompt = tr("The hidden code is {description}.").format(description=code)
    elif way is RoomWay.PARTY and played.turn != guest:
        prompt = _whose_turn(room)
    elif way is RoomWay.PARTY:
        prompt = tr("Your turn. Guess {code}.").format(code=code)
    elif guest in played.suggestions:
        prompt = tr("You can suggest another until the host picks.")
    else:
        prompt = tr("Suggest {code}.").format(code=code)
    return StageWords(prompt=prompt, aside=" · ".join(filter(None, (left, others))))


def revealed_words(room: Room, standing: Standing, earned: int) -> StageWords:
    """A guest has a place only once they have points, and someone to be compared with."""
    guest, total = standing.guest.id, standing.points
    place = tr("You are in place {number} of {count}.")
    is_placed = total and len(room.seated) > 1
    prompt = paragraph(
        tr_n("You earned {n} point.", "You earned {n} points.", earned) if earned else "",
        tr_n("You have {n} point in all.", "You have {n} points in all.", total),
        place.format(number=standing.place, count=len(room.seated)) if is_placed else "",
    )
    return StageWords(_result(room, guest), prompt, tr("Waiting for the host…"))


def podium_words(room: Room, standing: Standing) -> StageWords:
    medals = {1: tr("First place!"), 2: tr("Second place!"), 3: tr("Third place!")}
    other = tr("Place {number} of {count}").format(number=standing.place, count=len(room.seated))
    heading = medals.get(standing.place, other) if standing.points else tr("Thanks for playing!")
    prompt = tr_n("{points} in {n} round", "{points} in {n} rounds", len(room.rounds))
    return StageWords(
        heading, prompt.format(points=points_text(standing.points)), tr("Waiting for the host…")
    )


def _whose_turn(room: Room) -> str:
    if room.round.turn is None:
        return ""
    return tr("Waiting for {name} to guess.").format(name=name_in(room, room.round.turn))


def _result(room: Room, guest: int) -> str:
    played, board = room.round, room.board_of(guest)
    if room.terms.way is RoomWay.RACE and guest == played.hider:
        cracked = len(played.seconds_taken)
        count = tr_n("{n} has cracked it", "{n} have cracked it", cracked)
        return count if cracked else tr("Nobody cracked it")
    if not board.cracked:
        ran_out = room.is_finished(board) and guest != played.hider
        if ran_out:
            return tr("Out of guesses")
        return tr("Time's up!") if played.timed_out else tr("Not cracked")
    rows = len(board.turns)
    if room.terms.way is RoomWay.TOGETHER:
        return tr_n("Cracked in {n}", "Cracked in {n}", rows)
    if cracked_in(played, guest):
        return tr("You cracked it at guess {number}.").format(number=rows)
    text = tr_n("{name} cracked it in {n}", "{name} cracked it in {n}", rows)
    return text.format(name=name_in(room, played.guessers[-1]))
