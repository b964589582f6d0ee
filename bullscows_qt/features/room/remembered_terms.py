"""A host's last terms are those of their next room."""

from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from bullscows_qt.game.limits import usual_limit
from bullscows_qt.game.starting import Size, chosen_size, usual_game
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.rules import Kind
from bullscows_qt.storage.stored_json import shaped

from .limits import MOST_ROUNDS, USUAL_ROUNDS
from .room import Room
from .terms import WHOLE_LIST, Hider, RoomTerms, RoomWay


class _Remembered(Struct):
    kind: Kind | None = None
    sizes: dict[str, Any] = {}
    """It holds, for each kind, what `chosen_size` reads."""
    way: RoomWay = RoomWay.RACE
    hider: Hider = Hider.COMPUTER
    rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = USUAL_ROUNDS
    seconds: Annotated[int, Meta(ge=1, le=3600)] | None = None
    checks: bool = True
    animal_names: bool = False
    word_bank: bool = False


def remember(data: PlayerData, room: Room) -> None:
    terms, kind = room.terms, room.terms.rules.kind
    sizes = _kept(data).sizes | {
        kind.value: Size(terms.rules, terms.limit, terms.whole_list).stored()
    }
    options = terms.way, terms.hider, terms.rounds, terms.seconds, terms.checks
    kept = _Remembered(kind, sizes, *options, room.animal_names, terms.word_bank)
    data.settings.set(room=to_builtins(kept))


def recall_terms(data: PlayerData, kind: Kind | None = None) -> RoomTerms:
    """A new room takes the player's own list, if that is on the board.

    A kind that no room has had is played at its classic size, in the host's language.
    """
    kept, own = _kept(data), data.flow.own_list()
    in_play = bool(own and not kind and data.flow.game.match.rules.words)
    kind = Kind.WORDS if in_play else kind or kept.kind or data.settings.now.kind
    size = chosen_size(kind, kept.sizes, data.lists)
    rules, limit, whole_list = size or (
        usual_game(kind, {}, data.language, data.lists).rules,
        None,
        False,
    )
    rounds = kept.rounds if whole_list else kept.rounds or USUAL_ROUNDS
    if whole_list and kind is not kept.kind:
        rounds = WHOLE_LIST  # The last room's rounds were chosen for another kind.
    options = kept.way, kept.hider, rounds, kept.seconds, kept.checks
    terms = RoomTerms(rules, limit or usual_limit(rules), *options, whole_list, kept.word_bank)
    is_other = own and own.rules.words != rules.words
    if own and is_other and (in_play or (kind is Kind.WORDS and not size)):
        return terms.with_size(own)
    return terms


def recall_animal_names(data: PlayerData) -> bool:
    return _kept(data).animal_names


def _kept(data: PlayerData) -> _Remembered:
    return shaped(data.settings.now.room, _Remembered, _Remembered())
