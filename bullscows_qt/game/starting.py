"""These functions make matches that are ready for their first move."""

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from ..rules import Code, Illegal, Kind, Reason, Refusal, Rules, Turn, parse_rules
from ..word_lists.lists import (
    REPEATS,
    SHIPPED,
    ListSource,
    WordList,
    whole_list_after,
    whole_list_named,
)
from .board import Board
from .dealing import Dealt
from .limits import MOST_CLUES, MOST_GUESSES, usual_limit
from .match import Match
from .moves import Guess, apply_move
from .seating import Lineup
from .setup import Difficulty, Origin, Setup
from .ways import PUZZLE, RIDDLE


class _StoredSize(msgspec.Struct, array_like=True):
    notation: str
    limit: Annotated[int, msgspec.Meta(ge=1, le=MOST_GUESSES)] | None
    whole_list: str = ""
    """It is the version that the list had, by which it is found again after a change of name."""


class Size(NamedTuple):
    """It is the code's rules, with the number of guesses allowed."""

    rules: Rules
    limit: int | None
    whole_list: bool = False
    """With this, `rules` has just one of the list's lengths."""

    @classmethod
    def of(cls, setup: Setup) -> "Size":
        return cls(setup.rules, setup.limit, setup.whole_list)

    @classmethod
    def of_whole_list(cls, words: WordList) -> "Size":
        rules = Rules.of_words(words.fullest_length, words)
        return cls(rules, usual_limit(rules), True)

    def stored(self) -> list[Any]:
        """Give what `chosen_size` reads."""
        words = self.rules.words
        return [
            str(self.rules),
            self.limit,
            *([words.version] if words and self.whole_list else []),
        ]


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


def with_word(match: Match, dealt: Dealt) -> Match:
    """Hide the dealt word in a new match. Where people hide the words, only its length counts."""
    match = arrange(replace(match.setup, rules=dealt.rules), match.round, match.wins)
    secret = dealt.rules.read(dealt.word)
    boards = tuple(replace(each, secret=secret) if each.secret else each for each in match.boards)
    return replace(match, boards=boards, place=dealt.place if boards[0].secret else None)


def chosen_size(kind: Kind, sizes: Mapping[str, Any], lists: ListSource) -> Size | None:
    """Return the rules and the limit stored for this kind, if they can still be played."""
    with suppress(msgspec.ValidationError, Refusal):
        kept = msgspec.convert(sizes.get(kind), _StoredSize)
        if kind is Kind.WORDS and kept.whole_list:
            name = kept.notation.partition("@")[2].removesuffix(REPEATS)
            words = whole_list_named(name, lists) or whole_list_after(kept.whole_list, lists)
            if words:
                return Size.of_whole_list(words)._replace(limit=kept.limit)
        if (rules := parse_rules(kept.notation, lists)).kind is kind:
            return Size(rules, kept.limit)
    return None


def size_with_list(lists: ListSource, before: Rules, name: str) -> Size | None:
    """Keep the length if a shipped list allows it. There is no size if the list has gone."""
    if whole := whole_list_named(name, lists):
        return Size.of_whole_list(whole)
    names = (name + REPEATS, name) if before.repeats else (name, name + REPEATS)
    if not (words := next(filter(None, map(lists.named, names)), None)):
        return None
    keeps = not words.imported and words.secrets[before.length]
    rules = Rules.of_words(before.length if keeps else words.fullest_length, words)
    return Size(rules, usual_limit(rules))


def usual_game(kind: Kind, sizes: Mapping[str, Any], language: str, lists: ListSource) -> Match:
    """Return a solo game of the size last chosen for this kind, or else of the classic size."""
    if size := chosen_size(kind, sizes, lists):
        return arrange(Setup(size.rules, size.limit, whole_list=size.whole_list))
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
