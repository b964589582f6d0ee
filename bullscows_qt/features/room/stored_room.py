"""A room is stored as JSON in these shapes. Its scores are worked out again when it is read."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, json

from bullscows_qt.game.board import Board
from bullscows_qt.game.dealing import MetWord, Place
from bullscows_qt.game.people import Avatar
from bullscows_qt.rules import Rules, Turn, parse_code, parse_rules, score
from bullscows_qt.rules.notation import rules_with_version
from bullscows_qt.word_lists.lists import ListSource

from .limits import MOST_ROUNDS
from .room import SHARED, Guest, Room, Round
from .terms import Hider, RoomTerms, RoomWay

UNREADABLE = (ValueError, TypeError, DecodeError)
"""Reading a damaged room raises one of these. A `Refusal` is a `ValueError`."""
_Positive = Annotated[int, Meta(ge=1)]


class _Terms(Struct):
    rules: str
    words: tuple[_Positive, str, bool] | None
    """It holds the length, the list's version, and whether any word can be the secret."""
    limit: _Positive
    way: RoomWay
    hider: Hider
    rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)]
    seconds: _Positive | None
    checks: bool
    whole_list: bool = False
    word_bank: bool = False


class _Guest(Struct, array_like=True):
    """A name is stored apart from its guest, so that it can be forgotten."""

    id: _Positive
    face: Avatar
    animal: int
    joined: float
    goes_by_animal: bool
    away: bool
    removed: bool


class _Round(Struct):
    serial: int
    began: float
    hider: int | None
    secret: str | None
    guesses: dict[int, list[str]]
    guessers: tuple[int, ...]
    turn: int | None
    suggestions: dict[int, str]
    fitting: dict[int, int]
    seconds_taken: dict[int, float]
    helped: bool
    over: bool
    timed_out: bool = False
    length: int = 0
    place: Place | None = None


class OpenState(Struct):
    """An open room has this besides its terms, guests and rounds. The records have none of it."""

    address: str
    port: Annotated[int, Meta(ge=0, le=65535)]
    pin: Annotated[str, Meta(pattern="^[0-9]+$")]
    tokens: dict[str, int]
    serials: list[int]
    earlier_rounds: int
    last_hider: int | None
    on_podium: bool
    locked: bool
    animal_names: bool
    now: float


def write_state(room: Room, address: str, port: int) -> str:
    serials = [each.serial for each in room.rounds]
    game = serials, room.earlier_rounds, room.last_hider, room.on_podium
    door = room.locked, room.animal_names
    return _text(OpenState(address, port, room.pin, dict(room.tokens), *game, *door, room.now))


def write_terms(terms: RoomTerms) -> str:
    rules = terms.rules
    words = (rules.length, rules.words.version, rules.any_word) if rules.words else None
    chosen = terms.limit, terms.way, terms.hider, terms.rounds, terms.seconds, terms.checks
    return _text(_Terms(str(rules), words, *chosen, terms.whole_list, terms.word_bank))


def read_terms(text: str, lists: ListSource) -> RoomTerms:
    kept = json.decode(text, type=_Terms)
    if kept.words:
        length, version, any_word = kept.words
        rules = rules_with_version(length, version, lists)
        rules = rules.opened_up() if any_word else rules
    else:
        rules = parse_rules(kept.rules)
    if (kept.whole_list and not kept.words) or not (kept.rounds or kept.whole_list):
        raise ValueError("The room goes through a list that it does not have.")
    chosen = kept.limit, kept.way, kept.hider, kept.rounds, kept.seconds, kept.checks
    return RoomTerms(rules, *chosen, kept.whole_list, kept.word_bank)


def write_guests(guests: Iterable[Guest]) -> str:
    return _text(
        [
            _Guest(g.id, g.face, g.animal, g.joined, g.goes_by_animal, g.away, g.removed)
            for g in guests
        ]
    )


def write_names(guests: Iterable[Guest]) -> str:
    return _text({guest.id: guest.name for guest in guests if guest.name})


def read_guests(text: str, names_text: str) -> dict[int, Guest]:
    """A guest whose name was forgotten goes by their animal."""
    names = json.decode(names_text, type=dict[int, str])
    guests = {}
    for g in json.decode(text, type=list[_Guest]):
        name = names.get(g.id, "")
        flags = g.goes_by_animal or not name, g.away, g.removed
        guests[g.id] = Guest(g.id, name, g.face, g.animal, g.joined, *flags)
    return guests


def write_round(played: Round, rules: Rules) -> str:
    stored = _Round(
        serial=played.serial,
        began=played.began,
        hider=played.hider,
        secret=rules.write(played.secret) if played.secret else None,
        guesses={
            guest: [rules.write(turn.guess) for turn in board.turns]
            for guest, board in played.boards.items()
        },
        guessers=played.guessers,
        turn=played.turn,
        suggestions={guest: rules.write(code) for guest, code in played.suggestions.items()},
        fitting=dict(played.fitting),
        seconds_taken=dict(played.seconds_taken),
        helped=played.helped,
        timed_out=played.timed_out,
        over=played.over,
        length=played.length,
        place=played.place,
    )
    return _text(stored)


def read_round(text: str, rules: Rules, guests: Mapping[int, Guest]) -> Round:
    kept = json.decode(text, type=_Round)
    rules = replace(rules, length=kept.length) if kept.length else rules
    secret = parse_code(rules, kept.secret) if kept.secret else None
    named = kept.hider, kept.turn, *kept.guesses, *kept.guessers, *kept.suggestions, *kept.fitting
    check_known(named, guests)
    if len(kept.guessers) != len(kept.guesses.get(SHARED, ())):
        raise ValueError("A row of the shared board has no guesser.")
    if not secret and (kept.guesses or kept.over):
        raise ValueError("A round that was played has no code.")

    def board(guesses: list[str]) -> Board:
        codes = (parse_code(rules, guess) for guess in guesses)
        return Board(turns=tuple(Turn(code, score(secret or (), code)) for code in codes))

    return Round(
        serial=kept.serial,
        began=kept.began,
        hider=kept.hider,
        secret=secret,
        awaits_secret=secret is None,
        boards={guest: board(guesses) for guest, guesses in kept.guesses.items()},
        guessers=kept.guessers,
        turn=kept.turn,
        suggestions={guest: parse_code(rules, code) for guest, code in kept.suggestions.items()},
        fitting=kept.fitting,
        seconds_taken=kept.seconds_taken,
        helped=kept.helped,
        timed_out=kept.timed_out,
        over=kept.over,
        length=kept.length,
        place=kept.place,
    )


def met_in(terms_text: str, round_text: str, like: RoomTerms, versions: set[str]) -> MetWord | None:
    """Give a stored round's word, if it bears on the pack that a game on these terms deals from."""
    terms = json.decode(terms_text, type=_Terms)
    if not (terms.words and terms.words[1] in versions):
        return None
    kept = json.decode(round_text, type=_Round)
    if not kept.secret or (like.whole_list and not (terms.whole_list and kept.place)):
        return None
    same_size = like.whole_list or (not terms.whole_list and terms.rules == str(like.rules))
    cracked = any(kept.secret in guesses for guesses in kept.guesses.values())
    return MetWord(kept.secret, cracked, bool(same_size and kept.place and kept.place.opens_pass))


def check_known(named: Iterable[int | None], guests: Mapping[int, Guest]) -> None:
    if set(named) - {None, SHARED, *guests}:
        raise ValueError("The room names a guest that it does not have.")


def _text(value: object) -> str:
    return json.encode(value).decode()
