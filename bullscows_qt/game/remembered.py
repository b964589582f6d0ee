"""The settings and names last used for each way of playing, as plain values to be stored."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..rules import Kind, Rules, parse_rules
from ..word_lists.lists import ListSource
from .limits import MOST_GUESSES, usual_limit
from .players import Level, Player, clean_name, named_players
from .setup import SERIES_LENGTHS, Setup
from .way import Cast, Option, Way
from .ways import PUZZLE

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
    }
    return {**stored, setup.way.name: kept}


def recall(
    stored: Mapping[str, Any],
    way: Way,
    usual: Setup,
    lists: ListSource,
    nth_player: Callable[[int], str],
) -> Setup:
    """`usual` is a solo game of the wanted kind, and `nth_player` names those who have no name."""
    rules, limit = usual.rules, usual.limit if Option.LIMIT in way.options else None
    best_of = _USUAL_ROUNDS if Option.TARGET in way.options else 1
    setup = Setup(rules, limit, way, _usual_players(way.cast, nth_player), best_of=best_of)
    with suppress(*_NONSENSE):
        setup = _with_players(setup, stored[way.name])
    with suppress(*_NONSENSE):
        setup = _with_size(setup, rules.kind, stored[way.name]["sizes"], lists)
    return setup


def recall_puzzle(stored: Mapping[str, Any], like: Rules, lists: ListSource) -> Rules:
    """Until a size is chosen for this kind, puzzles have the classic one, in the same language."""
    setup = Setup(parse_rules(like.kind), None, PUZZLE)
    with suppress(*_NONSENSE):
        if like.words:
            setup = replace(setup, rules=parse_rules(f"words@{like.words.name}", lists))
    with suppress(*_NONSENSE):
        setup = _with_size(setup, like.kind, stored[PUZZLE.name]["sizes"], lists)
    return setup.rules


def _usual_players(cast: Cast, nth_player: Callable[[int], str]) -> tuple[Player, ...]:
    computer = Player(level=Level.CAREFUL)
    return {
        Cast.ONE_PERSON: (Player(),),
        Cast.COMPUTER: (computer,),
        Cast.PERSON_AND_COMPUTER: (Player(), computer),
        Cast.TWO_SIDES: named_players([nth_player(1), nth_player(2)]),
        Cast.GROUP: named_players([nth_player(n + 1) for n in range(_USUAL_GROUP)]),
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


def _with_size(setup: Setup, kind: Kind, sizes: Any, lists: ListSource) -> Setup:
    notation, limit = sizes[kind]
    rules = parse_rules(notation, lists)
    if Option.LIMIT not in setup.way.options:
        limit = None
    elif limit not in (None, *range(1, MOST_GUESSES + 1)):
        limit = usual_limit(rules)
    return replace(setup, rules=rules, limit=limit and int(limit)) if rules.kind is kind else setup
