"""The terms are what a host chooses for a game in a room."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bullscows_qt.game.dealing import Pack
from bullscows_qt.game.limits import usual_limit
from bullscows_qt.game.setup import GROUP_GUESSERS
from bullscows_qt.game.starting import Size
from bullscows_qt.rules import Rules

from .limits import MOST_GUESTS, USUAL_ROUNDS

WHOLE_LIST = 0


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
    """With `WHOLE_LIST`, a game lasts until every word has been cracked."""
    seconds: int | None = None
    """A race's round ends after so long. The other ways have no timer."""
    checks: bool = True
    """With this, each row on a guest's page says whether the guess being typed fits it."""
    whole_list: bool = False
    """With this, the rounds go through a short list, each at the length of its word."""
    word_bank: bool = False

    @property
    def pack(self) -> Pack | None:
        return Pack(self.rules, self.whole_list) if self.rules.words else None

    @property
    def shows_word_bank(self) -> bool:
        return bool(self.word_bank and self.rules.short_list)

    def rules_at(self, length: int) -> Rules:
        """With 0, as for a round that has no length of its own, these are the terms' rules."""
        return replace(self.rules, length=length) if length else self.rules

    def with_size(self, size: Size) -> "RoomTerms":
        """A short list that has just been chosen is played to its end."""
        usual = WHOLE_LIST if size.whole_list else USUAL_ROUNDS
        rounds = self.rounds if size.whole_list == self.whole_list else usual
        limit = size.limit or usual_limit(size.rules)
        return replace(
            self, rules=size.rules, limit=limit, whole_list=size.whole_list, rounds=rounds
        )

    @property
    def most_guests(self) -> int:
        return GROUP_GUESSERS[-1] if self.way is RoomWay.PARTY else MOST_GUESTS

    @property
    def least_guests(self) -> int:
        return 2 if self.hider is Hider.GUESTS else 1
