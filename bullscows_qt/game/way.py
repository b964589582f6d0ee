"""This module says what defines a way of playing. The definitions themselves are in `ways`."""

from collections.abc import Set
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from .ranking import Ranking, first_to_crack
from .seating import Seating, one_board


class Cast(Enum):
    """This says who has a seat when the players set a game up."""

    ONE_PERSON = auto()
    COMPUTER = auto()
    PERSON_AND_COMPUTER = auto()
    TWO_SIDES = auto()
    TWO_COMPUTERS = auto()
    """A person here and a friend elsewhere play at the same time."""
    BY_MESSAGE = auto()
    """A person here plays a friend elsewhere. The one who sent the challenge comes first."""
    GROUP = auto()
    """Two to eight people play round after round, and keep a tally."""


class Help(StrEnum):
    """A player can ask the engine for these. Each one makes a game an assisted one."""

    HINT = "hint"
    NUDGE = "nudge"
    FILL_NOTES = "fill notes"
    LIST_CODES = "list codes"


class Extra(Enum):
    """A way of playing may allow these as well as help."""

    COUNT = auto()
    """The game shows the number of codes that still fit."""
    CHECKING = auto()
    """Each row says whether the guess that is being typed fits its score."""
    NOTES = auto()
    GIVE_UP = auto()
    REVIEW = auto()
    SHARE = auto()
    """A game ID can hold it."""
    EDIT_GUESSES = auto()
    """A guess can be changed or taken back, because it was really played elsewhere."""


class Option(Enum):
    """The players may choose these when they set a game up, besides the rules and who plays."""

    LIMIT = auto()
    HINTS = auto()
    SERIES = auto()
    HEAD_START = auto()
    TARGET = auto()
    """A group plays a set number of laps, each of which has a round for every player."""
    TYPED_CODE = auto()
    ROTATING_HOST = auto()
    WHOLE_LIST = auto()
    """Play can go through a short word list, each word at its own length."""


class Masking(Enum):
    """This says what the players must keep from each other."""

    NOTHING = auto()
    SECRETS = auto()
    GUESSES = auto()
    """Each player sees the others' scores, but not what was guessed."""
    BOARDS = auto()
    """Each plays a whole board in private, and then hands over to the next."""


class Tally(Enum):
    """This says where the results are counted."""

    NOWHERE = auto()
    STATISTICS = auto()
    LEAGUE_AVERAGE = auto()
    LEAGUE_DUELS = auto()
    LEAGUE_ROUNDS = auto()


USUAL: frozenset[Help | Extra] = frozenset(
    {*Help, Extra.COUNT, Extra.CHECKING, Extra.NOTES, Extra.GIVE_UP, Extra.REVIEW}
)
"""Most ways of playing allow just these."""


@dataclass(frozen=True, eq=False, repr=False)
class Way:
    """This is a way of playing. The program asks it questions, and never asks which it is."""

    name: str
    """Games are stored under this name, so a released one never changes."""
    tally: Tally
    allows: Set[Help | Extra] = USUAL
    options: Set[Option] = frozenset()
    cast: Cast = Cast.ONE_PERSON
    seating: Seating = one_board
    masking: Masking = Masking.NOTHING
    ranking: Ranking = first_to_crack
    one_try: bool = False
    """The rows are given, and the player's only guess is the answer."""

    @property
    def has_sides(self) -> bool:
        """It matters who sat where, because someone besides a lone player takes part."""
        return self.tally not in (Tally.NOWHERE, Tally.STATISTICS)

    def __repr__(self) -> str:
        return self.name
