"""What the definition of a way of playing says. The definitions themselves are in `ways`."""

from collections.abc import Set
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from .ranking import Ranking, first_to_crack
from .seating import Seating, one_board


class Cast(Enum):
    """Who has a seat."""

    ONE_PERSON = auto()
    COMPUTER = auto()
    PERSON_AND_COMPUTER = auto()
    TWO_SIDES = auto()
    TWO_COMPUTERS = auto()
    """A person here and a friend elsewhere, who play at the same time."""
    BY_MESSAGE = auto()
    """A person here and a friend elsewhere. The one who sent the challenge comes first."""
    GROUP = auto()
    """Two to eight people, who play round after round and keep a tally."""


class Help(StrEnum):
    """What a player can ask the engine for. Each one makes a game an assisted one."""

    HINT = "hint"
    NUDGE = "nudge"
    FILL_NOTES = "fill notes"
    LIST_CODES = "list codes"


class Extra(Enum):
    """What else a way of playing may allow."""

    COUNT = auto()
    """The number of codes that still fit."""
    CHECKING = auto()
    """An objection to a guess that cannot be the code, if the player has turned that on."""
    NOTES = auto()
    GIVE_UP = auto()
    REVIEW = auto()
    SHARE = auto()
    """A game ID can hold it."""
    EDIT_GUESSES = auto()
    """A guess can be changed or taken back, because it was really played elsewhere."""


class Option(Enum):
    """What the players may choose when they set it up, besides the rules and who plays."""

    LIMIT = auto()
    HINTS = auto()
    SERIES = auto()
    HEAD_START = auto()
    TARGET = auto()
    """The rounds that one of a group must win."""
    TYPED_CODE = auto()
    ROTATING_HOST = auto()


class Masking(Enum):
    """What the players must keep from each other."""

    NOTHING = auto()
    SECRETS = auto()
    GUESSES = auto()
    """Each player sees the other's scores, but not what was guessed."""
    BOARDS = auto()
    """So each plays a whole board in private, and then hands over to the next."""


class Tally(Enum):
    """Where the results are counted."""

    NOWHERE = auto()
    STATISTICS = auto()
    LEAGUE_AVERAGE = auto()
    LEAGUE_DUELS = auto()
    LEAGUE_ROUNDS = auto()


@dataclass(frozen=True, eq=False, repr=False)
class Way:
    """A way of playing. The rest of the program asks it questions, and never asks which it is."""

    name: str
    """As it is stored, so a released one never changes."""
    allows: Set[Help | Extra]
    options: Set[Option]
    tally: Tally
    cast: Cast = Cast.ONE_PERSON
    seating: Seating = one_board
    masking: Masking = Masking.NOTHING
    ranking: Ranking = first_to_crack

    def __repr__(self) -> str:
        return self.name
