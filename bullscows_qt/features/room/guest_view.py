"""A guest's page is sent all that it shows, in words. `resources/room/view.js` has these shapes."""

from functools import cached_property, lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bullscows_qt.game.checking import check_rows
from bullscows_qt.game.draft import Draft
from bullscows_qt.game.people import Avatar
from bullscows_qt.rules import Code, Rules, Turn
from bullscows_qt.rules.codes import STRAY
from bullscows_qt.text.check_wording import check_wordings, pairs_text
from bullscows_qt.text.joining import labelled, paragraph
from bullscows_qt.text.language import speaking, tr, tr_n
from bullscows_qt.text.languages import LANGUAGES, Language
from bullscows_qt.text.person_wording import face_name
from bullscows_qt.text.wording import score_meaning, score_text, spoken_code, spoken_turn

from . import guest_wording as wording
from .best_guess import best_guess, best_guess_text
from .guest_symbols import Symbols, symbols_of
from .points import Standing, points_in, standings
from .room import SHARED, Guest, Room, RoomStage
from .room_wording import guest_name, list_news, points_text, round_title
from .terms import RoomWay

GuestTask = Literal["guess", "suggest", "hide", "wait", "watch"]
"""A guest who waits for their turn can already type. One who watches cannot."""
_PODIUM_STEPS = 3


class Someone(Struct, frozen=True):
    name: str
    face: Avatar
    note: str = ""


class ShownRow(Struct, frozen=True):
    code: Code
    bulls: int
    cows: int
    spoken: str
    by: Someone | None = None


class ShownCode(Struct, frozen=True):
    code: Code
    spoken: str
    note: str = ""
    fits: bool | None = None


class GuestBoard(Struct, frozen=True):
    serial: int
    task: GuestTask
    rows: list[ShownRow]
    ruled_out: list[int]
    checks: bool
    suggestion: ShownCode | None


class PodiumStep(Struct, frozen=True):
    """A guest stands on this step of the podium."""

    who: Someone
    place: int
    mine: bool


class GuestView(Struct, frozen=True):
    stage: str
    me: Someone
    title: str
    heading: str
    prompt: str
    aside: str
    symbols: Symbols
    seconds_left: float | None = None
    lesson: tuple[str, ...] = ()
    board: GuestBoard | None = None
    secret: ShownCode | None = None
    racers: tuple[Someone, ...] = ()
    podium: tuple[PodiumStep, ...] = ()
    best: ShownCode | None = None
    word_bank: tuple[str, ...] = ()


class RowAnswer(Struct, frozen=True):
    """A row says whether the guess being typed fits it."""

    fits: bool
    text: str
    why: str


class PageTexts(Struct, frozen=True):
    language: Language
    languages: dict[str, str]
    faces: dict[str, str]
    texts: dict[str, str]


class GuestViews:
    """This holds what the guests' views of one state have in common."""

    def __init__(self, room: Room) -> None:
        self._room = room

    def of(self, guest: int, language: Language) -> GuestView:
        room = self._room.view_for(guest)
        with speaking(language):
            me, symbols = _someone(room.guests[guest]), symbols_of(room.rules, language)
            if room.guests[guest].removed:
                return GuestView("removed", me, me.name, *wording.removed_words(), symbols)
            stage, title = room.stage, round_title(room) if room.is_in_round else me.name
            board = _board(room, guest, language)
            waits = stage in (RoomStage.GATHERING, RoomStage.HIDING) and not board
            return GuestView(
                stage.name.lower(),
                me,
                title,
                *self._words(room, guest),
                symbols,
                seconds_left=room.seconds_left,
                lesson=score_meaning(room.rules.kind) if waits else (),
                board=board,
                secret=_secret(room, guest),
                racers=_racers(room, guest),
                podium=self._podium(guest) if stage is RoomStage.PODIUM else (),
                best=_best(room, guest) if stage is RoomStage.PODIUM else None,
                word_bank=_word_bank(room) if board and board.task != "watch" else (),
            )

    @cached_property
    def _standings(self) -> dict[int, Standing]:
        return {each.guest.id: each for each in standings(self._room.view_for(None))}

    @cached_property
    def _earned(self) -> dict[int, int]:
        return points_in(self._room.round.in_public, self._room.terms)

    def _words(self, room: Room, guest: int) -> wording.StageWords:
        match room.stage:
            case RoomStage.GATHERING:
                return wording.gathering_words(room, guest)
            case RoomStage.HIDING:
                return wording.hiding_words(room, guest)
            case RoomStage.GUESSING:
                return wording.guessing_words(room, guest)
            case RoomStage.REVEALED:
                earned = self._earned.get(guest, 0)
                words = wording.revealed_words(room, self._standings[guest], earned)
                return words._replace(prompt=paragraph(words.prompt, list_news(room)))
            case RoomStage.PODIUM:
                return wording.podium_words(room, self._standings[guest])

    def _podium(self, guest: int) -> tuple[PodiumStep, ...]:
        """Among those who share a place, the reader is the first to get a step."""
        scorers = [each for each in self._standings.values() if each.points]
        scorers.sort(key=lambda each: (each.place, each.guest.id != guest))
        return tuple(
            PodiumStep(_someone(who, points_text(points)), place, who.id == guest)
            for who, place, points in scorers[:_PODIUM_STEPS]
        )


def checked(room: Room, guest: int, code: Code, language: Language) -> list[RowAnswer]:
    """Answer for each row of the guest's board. There are no answers if the host forbids them."""
    if not (room.terms.checks and room.rounds) or room.guests[guest].removed:
        return []
    rules, turns = room.rules, room.board_of(guest).turns
    if rules.words and max(code, default=0) >= STRAY:
        return []
    rules.check_row(code)
    with speaking(language):
        return [
            RowAnswer(
                check.fits,
                check_wordings(check)[0],
                paragraph(
                    "" if check.fits else tr("Yours cannot be the code."),
                    pairs_text(rules, row, turns[row].guess, check),
                ),
            )
            for row, check in enumerate(check_rows(rules, turns, Draft.of(rules.length, code)))
        ]


def page_texts(language: Language) -> PageTexts:
    with speaking(language):
        languages = {each.value: each.own_name for each in LANGUAGES}
        faces = {face.value: face_name(face) for face in Avatar}
        return PageTexts(language, languages, faces, wording.fixed_texts())


def _word_bank(room: Room) -> tuple[str, ...]:
    words = room.rules.words
    return tuple(words.all_secrets) if words and room.terms.shows_word_bank else ()


def _someone(guest: Guest, note: str = "") -> Someone:
    return Someone(guest_name(guest), guest.face, note)


def _shown(room: Room, code: Code | None, note: str = "") -> ShownCode | None:
    return ShownCode(code, spoken_code(room.rules, code), note) if code else None


def _secret(room: Room, guest: int) -> ShownCode | None:
    """The podium has it only for those who may not have seen it."""
    if not room.rounds or (room.stage is RoomStage.PODIUM and room.board_of(guest).cracked):
        return None
    if room.stage is RoomStage.GUESSING and guest == room.round.hider and room.round.secret:
        return ShownCode(room.round.secret, tr("hidden"))  # The hider's phone may be read aloud.
    return _shown(room, room.round.secret)


def _task(room: Room, guest: int) -> GuestTask:
    if room.stage is RoomStage.HIDING and guest == room.round.hider:
        return "hide"
    sits_out = guest == room.round.hider or room.is_finished(room.board_of(guest))
    if sits_out or room.stage is not RoomStage.GUESSING:
        return "watch"
    if room.terms.way is RoomWay.PARTY and guest != room.round.turn:
        return "wait"
    return "suggest" if room.terms.way is RoomWay.TOGETHER else "guess"


def _board(room: Room, guest: int, language: Language) -> GuestBoard | None:
    """There is none while it would be empty and take no typing."""
    if not room.rounds:
        return None
    played, board, task = room.round, room.board_of(guest), _task(room, guest)
    if task == "watch" and not board.turns:
        return None
    rows = [_row(room.rules, turn, language) for turn in board.turns]
    for index, guesser in enumerate(played.guessers):
        if guesser != SHARED:
            spoken = labelled(wording.name_in(room, guesser), rows[index].spoken)
            rows[index] = replace(rows[index], spoken=spoken, by=_someone(room.guests[guesser]))
    suggestion = _shown(room, played.suggestions.get(guest))
    if suggestion and rows:
        fits = room.fits(suggestion.code)
        note = tr("Fits every row.") if fits else tr("It does not fit every row.")
        suggestion = replace(suggestion, note=note, fits=fits)
    ruled_out = sorted(board.ruled_out)
    return GuestBoard(played.serial, task, rows, ruled_out, room.terms.checks, suggestion)


@lru_cache(maxsize=2048)
def _row(rules: Rules, turn: Turn, language: Language) -> ShownRow:
    """Every view repeats the rows of the one before, so their words are kept."""
    with speaking(language):
        return ShownRow(turn.guess, *turn.score, spoken_turn(rules, turn))


def _racers(room: Room, guest: int) -> tuple[Someone, ...]:
    """Whoever hid a race's code sees how far the others have come."""
    began = room.stage in (RoomStage.GUESSING, RoomStage.REVEALED)
    if not (began and room.terms.way is RoomWay.RACE and guest == room.round.hider):
        return ()
    racers = (each for each in room.seated if each.id != guest)
    return tuple(_someone(each, _progress(room, each.id)) for each in racers)


def _progress(room: Room, racer: int) -> str:
    board = room.board_of(racer)
    if board.cracked:
        return tr_n("Cracked in {n}", "Cracked in {n}", len(board.turns))
    guesses = tr_n("{n} guess", "{n} guesses", len(board.turns))
    return labelled(guesses, score_text(board.turns[-1].score)) if board.turns else guesses


def _best(room: Room, guest: int) -> ShownCode | None:
    best = best_guess(room, guest)
    return _shown(room, best.turn.guess, best_guess_text(room, best)) if best else None
