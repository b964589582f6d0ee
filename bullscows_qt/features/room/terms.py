"""The terms are what a host chooses for a game in a room."""

from dataclasses import dataclass
from enum import StrEnum

from bullscows_qt.game.setup import GROUP_GUESSERS
from bullscows_qt.rules import Rules

MOST_GUESTS = 100
MOST_ROUNDS = 40
USUAL_ROUNDS = 3


class RoomWay(StrEnum):
    """A room plays in one of these ways."""

    RACE = "race"
    """All crack the same code at once, each on a board of their own."""
    PARTY = "party"
    """The guests take turns at one board."""
    TOGETHER = "together"
    """The guests suggest each guess, and the host picks one."""


class Hider(StrEnum):
    """This says who hides the codes."""

    COMPUTER = "computer"
    HOST = "host"
    GUESTS = "guests"
    """Each hides one in turn, and sits that round out."""


@dataclass(frozen=True)
class RoomTerms:
    """These hold for every round of a game. The host can change them between games."""

    rules: Rules
    limit: int
    """A board always has a limit, since everyone waits for its end."""
    way: RoomWay = RoomWay.RACE
    hider: Hider = Hider.COMPUTER
    rounds: int = USUAL_ROUNDS
    seconds: int | None = None
    """A race's round ends after so long. The other ways have no timer."""
    checks: bool = True
    """With this, each row on a guest's page says whether the guess being typed fits it."""

    @property
    def most_guests(self) -> int:
        return GROUP_GUESSERS[-1] if self.way is RoomWay.PARTY else MOST_GUESTS

    @property
    def least_guests(self) -> int:
        return 2 if self.hider is Hider.GUESTS else 1

    @property
    def secret_rules(self) -> Rules:
        """These say which codes could be hidden. A person may hide any word of the list."""
        return self.rules if self.hider is Hider.COMPUTER else self.rules.opened_up()
