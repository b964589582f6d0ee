"""These functions make matches that are ready for their first move."""

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

import msgspec

from ..rules import Code, Illegal, Kind, Reason, Refusal, Rules, Turn, parse_rules
from ..word_lists.lists import SHIPPED, ListSource
from .board import Board
from .limits import MOST_CLUES, MOST_GUESSES, usual_limit
from .match import Match
from .moves import Guess, apply_move
from .seating import Lineup
from .setup import Difficulty, Origin, Setup
from .ways import PUZZLE, RIDDLE

_StoredSize = tuple[str, Annotated[int, msgspec.Meta(ge=1, le=MOST_GUESSES)] | None]


def arrange(setup: Setup, round: int = 0, wins: tuple[int, ...] = ()) -> Match:
    """Return a new match. From round to round the first move, and a party's host, pass on."""
    count = len(setup.players)
    order = [(round + turn) % count for turn in range(count)]
    seats, boards = setup.way.seating(Lineup(setup.rules, setup.players, order, setup.typed_secret))
    seed = random.getrandbits(32) if any(player.is_computer for player in setup.players) else 0
    return Match(setup, tuple(seats), tuple(boards), round, wins or (0,) * count, seed)


def solo(
    rules: Rules, secret: Code | None = None, limit: int | Literal["usual"] | None = "usual"
) -> Match:
    """Return a match of one person against a code that the computer hides."""
    secret = secret or rules.random_code()
    rules.check_secret(secret)
    if rules.write(secret) not in rules.secret_words:
        rules = rules.opened_up()
    match = arrange(Setup(rules, usual_limit(rules) if limit == "usual" else limit))
    return replace(match, boards=(Board(secret=secret),))


def chosen_size(
    kind: Kind, sizes: Mapping[str, Any], lists: ListSource
) -> tuple[Rules, int | None] | None:
    """Return the rules and the limit stored for this kind, if they can still be played."""
    with suppress(msgspec.ValidationError, Refusal):
        notation, limit = msgspec.convert(sizes.get(kind), _StoredSize)
        if (rules := parse_rules(notation, lists)).kind is kind:
            return rules, limit
    return None


def usual_game(kind: Kind, sizes: Mapping[str, Any], language: str, lists: ListSource) -> Match:
    """Return a solo game of the size last chosen for this kind, or else of the classic size."""
    if size := chosen_size(kind, sizes, lists):
        return solo(size[0], limit=size[1])
    has_list = kind is Kind.WORDS and language in SHIPPED.names()
    return solo(parse_rules(f"{kind}@{language}" if has_list else kind))


def puzzle(rules: Rules, secret: Code, clues: Sequence[Code], difficulty: Difficulty) -> Match:
    """Return a match with some guesses already scored, and one try."""
    match = solo(rules, secret, len(clues) + 1)
    origin = Origin(len(clues), difficulty=difficulty)
    match = replace(match, setup=replace(match.setup, way=PUZZLE, origin=origin))
    for clue in clues:
        match = apply_move(match, Guess(clue))
    return match


def riddle(rules: Rules, secret: Code, clues: Sequence[Turn]) -> Match:
    """Return a match with a player's own clues on its board, and one try."""
    match = solo(rules, secret, len(clues) + 1)
    setup = replace(match.setup, way=RIDDLE, origin=Origin(len(clues)))
    return with_clues(replace(match, setup=setup), clues)


def with_clues(match: Match, clues: Sequence[Turn]) -> Match:
    """Lay out a riddle's clues. They are not moves, since they need not be legal guesses."""
    secret = match.board.secret
    assert secret
    if not 0 < len(clues) <= MOST_CLUES:
        raise Illegal(Reason.TOO_MANY_CLUES, most=MOST_CLUES)
    for clue in clues:
        if clue.guess == secret or not clue.fits(secret):
            raise Illegal(Reason.IMPOSSIBLE_SCORE, text=match.rules.write(clue.guess))
    return replace(match, boards=(replace(match.board, turns=tuple(clues)),))


def numbered_code(rules: Rules, value: int) -> Code:
    """Give the same code on every computer and in every release: the dailies depend on it.

    A large random number gives each code an equal chance.
    """
    if rules.words:
        return rules.read(rules.sorted_secret_words[value % rules.count])
    symbols, code = list(range(rules.symbols)), []
    for _ in range(rules.length):
        value, index = divmod(value, len(symbols))
        code.append(symbols[index] if rules.repeats else symbols.pop(index))
    return tuple(code)
