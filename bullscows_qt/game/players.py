"""A player is whoever can sit at a board."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..rules import Illegal, Reason

LONGEST_NAME = 20
MOST_MEMBERS = 8


class Level(StrEnum):
    """This says how well the computer plays."""

    BEGINNER = "beginner"
    CAREFUL = "careful"
    FAIR = "fair"
    PERFECT = "perfect"


class Location(Enum):
    """This says where a player's moves come from."""

    HERE = auto()
    COMPUTER = auto()
    REMOTE = auto()


class NameTag(NamedTuple):
    """It stands after a name that someone else has too."""

    kind: str = ""
    """This is a player's face, or anyone else's role."""
    number: int = 0
    """It counts those who are alike even in that."""


@dataclass(frozen=True)
class Player:
    """This is a person, a team, or the computer at a level. With no name, it is “you”."""

    name: str = ""
    members: tuple[str, ...] = ()
    level: Level | None = None
    remote: bool = False
    person: int = field(default=0, compare=False)
    """This is who they are. It is 0 for the computer, and in a game for one person."""
    member_people: tuple[int, ...] = field(default=(), compare=False)
    """This says who each of a team's members is, with 0 for one who is no player here."""
    mark: NameTag = field(default=NameTag(), compare=False)
    """It is not stored, since it follows from the names that people have now."""

    @property
    def location(self) -> Location:
        if self.remote:
            return Location.REMOTE
        return Location.COMPUTER if self.level else Location.HERE

    @property
    def is_computer(self) -> bool:
        return self.location is Location.COMPUTER


def clean_name(text: str) -> str:
    """Return the name as one line of plain text, in any script."""
    # Joiners belong to some scripts; direction overrides would garble the sentence around a name.
    kept = (c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)
    name = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    if len(name) > LONGEST_NAME:
        raise Illegal(Reason.LONG_NAME, most=LONGEST_NAME, text=name)
    return name


def named_players(
    names: Sequence[str], members: Sequence[Sequence[str]] = (), people: Sequence[int] = ()
) -> tuple[Player, ...]:
    """Return people, or teams with their members. Only known `people` can share a name."""
    cleaned, people = [clean_name(name) for name in names], people or [0] * len(names)
    who = [person or name.casefold() for name, person in zip(cleaned, people, strict=True)]
    for index, name in enumerate(cleaned):
        if not name:
            raise Illegal(Reason.NO_NAME)
        if who[index] in who[:index]:
            raise Illegal(Reason.SAME_NAME, text=name)
    teams = [tuple(filter(None, map(clean_name, team))) for team in members or [()] * len(names)]
    if any(len(team) > MOST_MEMBERS for team in teams):
        raise Illegal(Reason.BIG_TEAM, most=MOST_MEMBERS)
    sides = zip(cleaned, teams, people, strict=True)
    return tuple(Player(name, team, person=person) for name, team, person in sides)
