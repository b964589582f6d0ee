"""What the players agree before a match."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from ..rules import Illegal, Reason, Rules
from .players import Player

PARTY_GUESSERS = range(2, 9)


class Mode(StrEnum):
    SOLO = "solo"
    COMPUTER = "computer"
    """The computer breaks a person's code."""
    HELPER = "helper"
    DUEL = "duel"
    """Against the computer."""
    VERSUS = "versus"
    """A duel between two people or teams."""
    PARTY = "party"
    EVASIVE = "evasive"
    PUZZLE = "puzzle"

    @property
    def alone(self) -> bool:
        """Whether it is one person against a code, and so counts in the statistics."""
        return self in (Mode.SOLO, Mode.EVASIVE, Mode.PUZZLE)

    @property
    def shareable(self) -> bool:
        """Whether a game ID can hold it."""
        return self in (Mode.SOLO, Mode.PUZZLE)

    @property
    def limited(self) -> bool:
        """Whether running out of guesses means anything."""
        return self not in (Mode.COMPUTER, Mode.HELPER)

    @property
    def simple(self) -> bool:
        """Whether there is nothing to agree but the rules."""
        return self in (Mode.SOLO, Mode.HELPER, Mode.EVASIVE)


WAYS = tuple(mode for mode in Mode if mode is not Mode.PUZZLE)
"""The modes that players set up for themselves."""


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Origin:
    """Where a game came from. When and how often it was opened does not make it another game."""

    given: int = 0
    """The rows that are on the board from the start."""
    practice: bool = False
    difficulty: Difficulty | None = None
    daily: date | None = None
    on_time: bool = field(default=False, compare=False)
    utc_offset: int = field(default=0, compare=False)
    replayed: bool = field(default=False, compare=False)
    shared: bool = field(default=False, compare=False)
    """Whether it was opened by an ID or a date, and so could be opened again."""


@dataclass(frozen=True)
class Setup:
    rules: Rules
    limit: int | None
    mode: Mode = Mode.SOLO
    players: tuple[Player, ...] = (Player(),)
    typed_secret: bool = False
    """Whether a person types the secret, where it might be drawn (a party) or kept in the head."""
    best_of: int = 1
    hints: bool = True
    origin: Origin = field(default_factory=Origin)

    def __post_init__(self) -> None:
        if self.mode is Mode.PARTY and len(self.players) - self.typed_secret not in PARTY_GUESSERS:
            raise Illegal(Reason.PARTY_SIZE, least=PARTY_GUESSERS[0], most=PARTY_GUESSERS[-1])
