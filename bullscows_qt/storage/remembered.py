"""The settings and names last used for each way of playing, as plain values to be stored."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..game.limits import MOST_GUESSES, usual_limit
from ..game.players import Level, Player, clean_name, named_players
from ..game.setup import GROUP_GUESSERS, LONGEST_HEAD_START, SERIES_LENGTHS, HeadStart, Setup
from ..game.way import Cast, Option, Way
from ..game.ways import PUZZLE
from ..rules import Kind, Rules, parse_rules
from ..word_lists.lists import ListSource

# Stored settings may hold anything. What makes no sense falls back to the usual.
_NONSENSE = (ValueError, LookupError, TypeError, AttributeError)
_USUAL_GROUP, _USUAL_ROUNDS = 3, 5


def remember(stored: Mapping[str, Any], setup: Setup) -> dict[str, Any]:
    """The players and options are kept for the way, and the size for each kind within it."""
    sizes = {}
    with suppress(*_NONSENSE):
        sizes = dict(stored[setup.way.name]["sizes"])
    kept = {
        "sizes": sizes | {setup.rules.kind.value: [str(setup.rules), setup.limit]},
        "players": [[player.name, list(player.members), player.level] for player in setup.players],
        "options": [setup.typed_secret, setup.best_of, setup.hints],
        "head_start": list(setup.head_start),
    }
    return {**stored, setup.way.name: kept}


def recall(
    stored: Mapping[str, Any],
    way: Way,
    usual: Setup,
    lists: ListSource,
    nth_player: Callable[[int], str],
    profiles: Sequence[str] = (),
) -> Setup:
    """`usual` is a solo game of the wanted kind, and `nth_player` names those who have no name.

    `profiles` has their names, with the current player's first. They play until others are chosen.
    """
    rules, limit = usual.rules, usual.limit if Option.LIMIT in way.options else None
    best_of = _USUAL_ROUNDS if Option.TARGET in way.options else 1
    setup = Setup(
        rules, limit, way, _usual_players(way.cast, nth_player, profiles), best_of=best_of
    )
    with suppress(*_NONSENSE):
        setup = _with_players(setup, stored[way.name])
    with suppress(*_NONSENSE):
        setup = _with_size(setup, rules.kind, stored[way.name]["sizes"], lists)
    with suppress(*_NONSENSE):
        setup = _with_head_start(setup, stored[way.name]["head_start"])
    if way.cast is Cast.PERSON_AND_COMPUTER and profiles and profiles[0]:
        setup = replace(setup, players=(Player(profiles[0]), *setup.players[1:]))
    return setup


def rename_remembered(stored: Any, old: str, new: str) -> None:
    """Changes a stored value in place."""
    with suppress(*_NONSENSE):
        for kept in stored.values():
            with suppress(*_NONSENSE):
                rename_among(kept["players"], old, new)


def rename_among(players: Any, old: str, new: str) -> None:
    """In a stored list of names, members and levels. Two players never end up with one name."""
    was, becomes = old.casefold(), new.casefold()
    people = [player for player in players if not player[2]]
    if was == becomes or all(player[0].casefold() != becomes for player in people):
        for player in people:
            player[0] = new if player[0].casefold() == was else player[0]
            player[1] = [new if member.casefold() == was else member for member in player[1]]


def recall_puzzle(stored: Mapping[str, Any], like: Rules, lists: ListSource) -> Rules:
    """Until a size is chosen for this kind, puzzles have the classic one, in the same language."""
    setup = Setup(parse_rules(like.kind), None, PUZZLE)
    with suppress(*_NONSENSE):
        if like.words:
            setup = replace(setup, rules=parse_rules(f"words@{like.words.name}", lists))
    with suppress(*_NONSENSE):
        setup = _with_size(setup, like.kind, stored[PUZZLE.name]["sizes"], lists)
    return setup.rules


def _usual_players(
    cast: Cast, nth_player: Callable[[int], str], profiles: Sequence[str]
) -> tuple[Player, ...]:
    computer = Player(level=Level.CAREFUL)
    names = list({name.casefold(): name for name in profiles if name}.values())
    if len(names) < GROUP_GUESSERS[0]:
        names = [nth_player(n + 1) for n in range(_USUAL_GROUP)]
    return {
        Cast.ONE_PERSON: (Player(),),
        Cast.COMPUTER: (computer,),
        Cast.PERSON_AND_COMPUTER: (Player(), computer),
        Cast.TWO_SIDES: named_players(names[:2]),
        Cast.TWO_COMPUTERS: (Player(), Player()),
        Cast.GROUP: named_players(names[: GROUP_GUESSERS[-1]]),
    }[cast]


def _with_players(setup: Setup, kept: Any) -> Setup:
    players = tuple(
        Player(clean_name(name), tuple(map(clean_name, members)), level and Level(level))
        for name, members, level in kept["players"]
    )
    typed, best_of, hints = kept["options"]
    expected = [player.is_computer for player in setup.players]
    expected = [False] * len(players) if setup.way.cast is Cast.GROUP else expected
    if [player.is_computer for player in players] != expected or best_of not in SERIES_LENGTHS:
        return setup
    typed = bool(typed) and not setup.way.options.isdisjoint(
        {Option.TYPED_CODE, Option.ROTATING_HOST}
    )
    return replace(
        setup, players=players, typed_secret=typed, best_of=int(best_of), hints=bool(hints)
    )


def _with_head_start(setup: Setup, kept: Any) -> Setup:
    player, guesses = kept
    sensible = player in (0, 1) and guesses in range(1, LONGEST_HEAD_START + 1)
    if sensible and Option.HEAD_START in setup.way.options:
        return replace(setup, head_start=HeadStart(int(player), int(guesses)))
    return setup


def _with_size(setup: Setup, kind: Kind, sizes: Any, lists: ListSource) -> Setup:
    notation, limit = sizes[kind]
    rules = parse_rules(notation, lists)
    if Option.LIMIT not in setup.way.options:
        limit = None
    elif limit not in (None, *range(1, MOST_GUESSES + 1)):
        limit = usual_limit(rules)
    return replace(setup, rules=rules, limit=limit and int(limit)) if rules.kind is kind else setup
