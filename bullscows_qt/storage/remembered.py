"""Each way of playing remembers the options and names that it was last played with."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from ..game.people import Person
from ..game.players import Level, Player, clean_name
from ..game.setup import (
    GROUP_GUESSERS,
    LONGEST_HEAD_START,
    MOST_LAPS,
    SERIES_LENGTHS,
    HeadStart,
    Setup,
)
from ..game.starting import Size, chosen_size
from ..game.way import Cast, Option, Way
from ..game.ways import PUZZLE
from ..rules import Refusal, parse_rules
from ..word_lists.lists import ListSource
from .stored_json import shaped
from .stored_players import StoredPlayer, stored_players

_USUAL_GROUP = 3
_Side = Annotated[int, Meta(ge=0, le=1)]
_Lead = Annotated[int, Meta(ge=0, le=LONGEST_HEAD_START)]


class _Remembered(Struct):
    """The setting `ways` has one of these for each way of playing."""

    sizes: dict[str, Any] = {}
    """It holds, for each kind, what `chosen_size` reads."""
    players: list[StoredPlayer] = []
    options: tuple[bool, int, bool] = (False, 1, True)
    """It holds `typed_secret`, `best_of` and `hints`."""
    head_start: tuple[_Side, _Lead] = (0, 0)
    laps: Annotated[int, Meta(ge=0, le=MOST_LAPS)] = 0
    list_laps: Annotated[int, Meta(ge=0, le=MOST_LAPS)] = 0
    """It takes the place of `laps` in going through a list."""


def remember(stored: Mapping[str, Any], setup: Setup) -> dict[str, Any]:
    """The players and options are kept for the way, and the size for each kind within it."""
    size = {setup.rules.kind.value: Size.of(setup).stored()}
    before = shaped(stored.get(setup.way.name), _Remembered, _Remembered(laps=1))
    laps = (before.laps, setup.laps) if setup.through_list else (setup.laps, before.list_laps)
    kept = _Remembered(
        before.sizes | size,
        stored_players(setup.players),
        (setup.typed_secret, setup.best_of, setup.hints),
        setup.head_start,
        *laps,
    )
    return {**stored, setup.way.name: to_builtins(kept)}


def recall(
    stored: Mapping[str, Any],
    way: Way,
    usual: Setup,
    lists: ListSource,
    nth_player: Callable[[int], str],
    people: Sequence[Person] = (),
) -> Setup:
    """`usual` is a solo game of the wanted kind, and `nth_player` names those who have no name.

    `people` are this computer's players, the current one first. They play until others are chosen.
    """
    kept = _kept(stored, way.name)
    size = chosen_size(usual.rules.kind, kept.sizes, lists)
    rules, limit, whole_list = size or (usual.rules, usual.limit, usual.whole_list)
    setup = Setup(
        rules,
        limit if Option.LIMIT in way.options else None,
        way,
        _usual_players(way.cast, nth_player, people),
        laps=int(Option.TARGET in way.options and not whole_list),
        whole_list=whole_list and Option.WHOLE_LIST in way.options,
    )
    with suppress(Refusal):  # A name may be too long, or a group of the wrong size.
        setup = _with_players(setup, kept)
    if Option.HEAD_START in way.options and (head_start := HeadStart(*kept.head_start)).guesses:
        setup = replace(setup, head_start=head_start)
    if way.cast is Cast.PERSON_AND_COMPUTER and people:
        you = Player(people[0].name or setup.players[0].name, person=people[0].id)
        setup = replace(setup, players=(you, *setup.players[1:]))
    return setup


def recall_puzzle(stored: Mapping[str, Any], like: Size, lists: ListSource) -> Size:
    """Until a size is chosen for this kind, puzzles have the classic one, in the same language."""
    kind, words = like.rules.kind, like.rules.words
    if size := chosen_size(kind, _kept(stored, PUZZLE.name).sizes, lists):
        return size
    if like.whole_list:
        return like
    with suppress(Refusal):  # The list may have no words of the classic length.
        if words:
            return Size(parse_rules(f"words@{words.name}", lists), None)
    return Size(parse_rules(kind), None)


def _kept(stored: Mapping[str, Any], way: str) -> _Remembered:
    return shaped(stored.get(way), _Remembered, _Remembered())


def _usual_players(
    cast: Cast, nth_player: Callable[[int], str], people: Sequence[Person]
) -> tuple[Player, ...]:
    computer = Player(level=Level.CAREFUL)
    players = tuple(Player(each.name, person=each.id) for each in people if each.name)
    if len(players) < GROUP_GUESSERS[0]:
        players = tuple(Player(nth_player(n + 1)) for n in range(_USUAL_GROUP))
    return {
        Cast.ONE_PERSON: (Player(),),
        Cast.COMPUTER: (computer,),
        Cast.PERSON_AND_COMPUTER: (Player(), computer),
        Cast.TWO_SIDES: players[:2],
        Cast.TWO_COMPUTERS: (Player(), Player()),
        Cast.BY_MESSAGE: (Player(), Player()),
        Cast.GROUP: players[: GROUP_GUESSERS[-1]],
    }[cast]


def _with_players(setup: Setup, kept: _Remembered) -> Setup:
    players = tuple(
        replace(
            each.player(), name=clean_name(each.name), members=tuple(map(clean_name, each.members))
        )
        for each in kept.players
    )
    typed, best_of, hints = kept.options
    expected = [player.is_computer for player in setup.players]
    expected = [False] * len(players) if setup.way.cast is Cast.GROUP else expected
    if [player.is_computer for player in players] != expected or best_of not in SERIES_LENGTHS:
        return setup
    typed = typed and not setup.way.options.isdisjoint({Option.TYPED_CODE, Option.ROTATING_HOST})
    setup = replace(setup, players=players, typed_secret=typed, hints=hints)
    if Option.TARGET in setup.way.options:  # A number of wins that was stored becomes one lap.
        laps = kept.laps or int(best_of > 1)
        return replace(setup, laps=kept.list_laps if setup.through_list else laps)
    return replace(setup, best_of=best_of)
