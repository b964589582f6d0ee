"""A set-up is what the players agree before a match."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from .. import today
from ..rules import Illegal, Reason, Rules
from .players import Player
from .way import Cast, Way
from .ways import SOLO

GROUP_GUESSERS = range(2, 9)
SERIES_LENGTHS = (1, 3, 5, 7, 9)
MOST_LAPS = 3
LONGEST_HEAD_START = 5


class Difficulty(StrEnum):
    """This says how hard a puzzle is."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class HeadStart(NamedTuple):
    """One side of a duel plays these guesses before the first round, on top of the limit."""

    player: int = 0
    guesses: int = 0


@dataclass(frozen=True)
class Origin:
    """This says where a game came from. When and how often it was opened does not change it."""

    given: int = 0
    """This many rows are on the board from the start."""
    practice: bool = False
    difficulty: Difficulty | None = None
    daily: date | None = None
    lesson: str = ""
    """This is the ID of the journey's lesson that the game is played for."""
    in_return: str = ""
    """This is the ID of the code that a friend sends back in a reply."""
    carried_over: bool = False
    """This is true if the first board is from an earlier challenge, and was counted then."""
    on_time: bool = field(default=False, compare=False)
    utc_offset: int = field(default=0, compare=False)
    replayed: bool = field(default=False, compare=False)
    shared: bool = field(default=False, compare=False)
    """This is true if it has an ID or a date in circulation, and so could be opened again."""

    @property
    def is_overdue(self) -> bool:
        """A daily has two more days, for playing past midnight and for crossing the date line."""
        return self.daily is not None and (today.now().date() - self.daily).days > 2

    @property
    def counts_for_streak(self) -> bool:
        """This is true of a daily that would count if it were finished now."""
        return self.daily is not None and self.on_time and not (self.replayed or self.is_overdue)


@dataclass(frozen=True)
class Setup:
    """These are the terms of a match, which hold for every round of a series."""

    rules: Rules
    limit: int | None
    way: Way = SOLO
    players: tuple[Player, ...] = (Player(),)
    typed_secret: bool = False
    """This is true if a person types a secret that might be drawn (a party) or kept in the head."""
    best_of: int = 1
    """Whoever has won more than half this many rounds wins. A new group plays `laps`."""
    hints: bool = True
    origin: Origin = field(default_factory=Origin)
    head_start: HeadStart = field(default_factory=HeadStart)
    laps: int = 0
    """A group plays until each has gone first, and hosted, this often.

    With 0 it plays until a list that is being gone through is finished, or else with no end.
    """
    whole_list: bool = field(default=False, compare=False)
    """Play goes through the list, and each round has the length of its word. No ID holds this."""

    @property
    def through_list(self) -> bool:
        """A list can be finished only if the computer hides its words."""
        return self.whole_list and not self.typed_secret

    @property
    def is_rated(self) -> bool:
        """Others may have told a daily puzzle's answer, and a short list can give one away."""
        origin = self.origin
        known = origin.replayed or origin.daily or self.rules.short_list
        return origin.difficulty is not None and not (origin.practice or known)

    def __post_init__(self) -> None:
        guessers = len(self.players) - self.typed_secret
        if self.way.cast is Cast.GROUP and guessers not in GROUP_GUESSERS:
            raise Illegal(Reason.PARTY_SIZE, least=GROUP_GUESSERS[0], most=GROUP_GUESSERS[-1])
