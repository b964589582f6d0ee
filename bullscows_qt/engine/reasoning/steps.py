"""This defines a step of reasoning, and the techniques that make one."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bullscows_qt.rules import Code
from bullscows_qt.rules.facts import Fact, Group

from .claims import Claim, ClaimSet, Known
from .quotas import Quota
from .sums import Sum


class Technique(StrEnum):
    """A player can learn each of these ways to reason. The command line prints these values."""

    NOTHING = "a score of nothing"
    NO_BULLS = "no bulls"
    ALL_FOUND = "all found"
    USED_UP = "score used up"
    WHAT_IS_LEFT = "what is left"
    LAST_PLACE = "last place left"
    LAST_SYMBOL = "last symbol left"
    NO_PLACE = "no place left"
    NO_MORE_COWS = "no more cows"
    REPEATS = "counting repeats"
    COUNT_UP = "counting up"
    COMPARE = "comparing two rows"
    GROUPS = "groups"
    SUPPOSE = "supposing"
    WORD_LIST = "word list"
    EVERY_CODE = "every code"


class Pattern(Enum):
    """A technique takes one or more of these forms, and each has its own sentences."""

    NOTHING = auto()
    NO_BULLS = auto()
    ALL_FOUND = auto()
    CODE_FULL = auto()
    USED_UP = auto()
    REST_OF_ROW = auto()
    REST_OF_ALPHABET = auto()
    LAST_PLACE = auto()
    LAST_SYMBOL = auto()
    NO_PLACE = auto()
    COWS_USED_UP = auto()
    WOULD_BE_COW = auto()
    COPIES_PLACED = auto()
    COPY_TOO_MANY = auto()
    COPY_NEEDED = auto()
    ADDS_UP = auto()
    FALLS_SHORT = auto()
    COMPARE = auto()
    GROUP_LEFT = auto()
    GROUPS = auto()
    SUPPOSE = auto()
    WORD_LIST = auto()
    EVERY_CODE = auto()
    # The ways in which a supposition fails.
    TOO_HIGH = auto()
    TOO_LOW = auto()
    EMPTY_PLACE = auto()
    CLASH = auto()


_TECHNIQUES = {
    Pattern.NOTHING: Technique.NOTHING,
    Pattern.NO_BULLS: Technique.NO_BULLS,
    Pattern.ALL_FOUND: Technique.ALL_FOUND,
    Pattern.CODE_FULL: Technique.ALL_FOUND,
    Pattern.USED_UP: Technique.USED_UP,
    Pattern.REST_OF_ROW: Technique.WHAT_IS_LEFT,
    Pattern.REST_OF_ALPHABET: Technique.WHAT_IS_LEFT,
    Pattern.LAST_PLACE: Technique.LAST_PLACE,
    Pattern.LAST_SYMBOL: Technique.LAST_SYMBOL,
    Pattern.NO_PLACE: Technique.NO_PLACE,
    Pattern.COWS_USED_UP: Technique.NO_MORE_COWS,
    Pattern.WOULD_BE_COW: Technique.NO_MORE_COWS,
    Pattern.COPIES_PLACED: Technique.REPEATS,
    Pattern.COPY_TOO_MANY: Technique.REPEATS,
    Pattern.COPY_NEEDED: Technique.REPEATS,
    Pattern.ADDS_UP: Technique.COUNT_UP,
    Pattern.FALLS_SHORT: Technique.COUNT_UP,
    Pattern.COMPARE: Technique.COMPARE,
    Pattern.GROUP_LEFT: Technique.GROUPS,
    Pattern.GROUPS: Technique.GROUPS,
    Pattern.WORD_LIST: Technique.WORD_LIST,
    Pattern.EVERY_CODE: Technique.EVERY_CODE,
}


class Inference(NamedTuple):
    """An inference holds the fields of a `Step` in bits, until the step is taken."""

    pattern: Pattern
    rows: tuple[int, ...] = ()
    of_bulls: bool = False
    given: ClaimSet = 0
    yes: ClaimSet = 0
    no: ClaimSet = 0
    named: ClaimSet = 0
    added: tuple[Sum, ...] = ()
    taken: tuple[Sum, ...] = ()
    moves: tuple["Consequence", ...] = ()


class Consequence(NamedTuple):
    """A supposition leads to this inference, which takes what is known from `before` to `after`."""

    inference: Inference
    before: Known
    after: Known


@dataclass(frozen=True, eq=False)
class Step:
    """A step reads some rows, takes some claims as known, and finds others."""

    pattern: Pattern
    rows: tuple[int, ...]
    found: tuple[Claim, ...]
    ruled_out: tuple[Claim, ...]
    facts: tuple[Fact, ...]
    """It finds these, or they follow at once. A number of copies is no `Fact`."""
    of_bulls: bool = False
    """A step counts either the rows' bulls alone, or their bulls and cows together."""
    given_true: tuple[Claim, ...] = ()
    given_false: tuple[Claim, ...] = ()
    named: tuple[Claim, ...] = ()
    """The argument turns on these. A supposition names what it supposes to be otherwise, and a
    row that falls short names what it has left."""
    added: tuple[Quota, ...] = ()
    taken: tuple[Quota, ...] = ()
    """What it finds is the only way for `added` to be so far ahead of `taken`."""
    left: Quota | None = None
    """A step that settles nothing leaves this group."""
    groups: tuple[Group, ...] = ()
    """It speaks of these, and the one that it leaves comes first."""
    codes: tuple[Code, ...] = ()
    """A step that rests on a list has the codes that fit, if they are few."""
    uses: tuple["Step", ...] = ()
    """These earlier steps found what is given."""
    moves: tuple["Step", ...] = ()
    """A supposition leads to these moves. The last is the one that fails."""
    is_move: bool = False
    """A move holds only under a supposition."""
    counts_from: tuple["Step", ...] = ()
    """It takes a group or a number of copies from these of `uses`, which no `Fact` can state."""

    @property
    def technique(self) -> Technique:
        return _TECHNIQUES.get(self.pattern, Technique.SUPPOSE)

    @property
    def is_direct(self) -> bool:
        """Say whether it needs neither a supposition nor a list."""
        return self.pattern not in (Pattern.SUPPOSE, Pattern.WORD_LIST, Pattern.EVERY_CODE)

    @property
    def conclusions(self) -> tuple[Fact, ...]:
        """Return the facts that its sentences state."""
        return _as_facts(self.found, self.ruled_out)

    @property
    def given(self) -> tuple[Fact, ...]:
        """Return the facts that it takes as known."""
        return _as_facts(self.given_true, self.given_false)

    @property
    def news(self) -> tuple[Fact | Group, ...]:
        """Return what a player would mark. The rest of its facts go without saying."""
        if self.left:
            return self.groups[:1]
        return tuple(fact for fact in self.conclusions if fact in self.facts)


def _as_facts(true: Iterable[Claim], false: Iterable[Claim]) -> tuple[Fact, ...]:
    """Ruling out a second copy does not rule out the symbol."""
    present = [Fact(symbol, place, True) for symbol, place, _ in true]
    absent = [Fact(symbol, place, False) for symbol, place, times in false if times == 1]
    return tuple(dict.fromkeys(present + absent))
