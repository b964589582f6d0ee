"""A person has an identity, and a name is only its label."""

import random
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ..rules import Illegal, Reason
from .players import clean_name

MOST_PLAYERS = 8


class Avatar(StrEnum):
    """A person can choose one of these faces. Each is a drawing in `resources/art/faces`."""

    CAT = "cat"
    DOG = "dog"
    RABBIT = "rabbit"
    FROG = "frog"
    BEAR = "bear"
    MOUSE = "mouse"
    PANDA = "panda"
    PENGUIN = "penguin"


class Role(StrEnum):
    """Where two stores disagree about a person, the later of these holds."""

    REMOVED = "removed"
    """Nothing is left of them but their seats in other people's games."""
    FRIEND = "friend"
    """They play from another computer."""
    GUEST = "guest"
    PLAYER = "player"
    """They have their own games, settings and progress on this computer."""


class Person(NamedTuple):
    """Two people can have one name, and whoever plays alone need never have any."""

    id: int
    """It is the same in every store that the person is in, and no stranger has it."""
    name: str = ""
    face: Avatar | None = None
    """Every player has one."""
    role: Role = Role.PLAYER
    joined_to: int | None = None
    """They turned out to be this other person, who is never joined to a third."""
    number: int = 1
    """It counts people in the order in which they came, to label one who has no name."""


def new_id() -> int:
    return random.SystemRandom().randrange(1, 1 << 62)


def required_name(text: str) -> str:
    """Return the cleaned name, or raise a `Refusal` if it is empty or too long."""
    name = clean_name(text)
    if not name.strip(" \u200c\u200d"):
        raise Illegal(Reason.NO_NAME)
    return name


def free_face(people: Iterable[Person]) -> Avatar:
    """Return a face that nobody has, if there is any."""
    worn = {person.face for person in people}
    return next((face for face in Avatar if face not in worn), Avatar.CAT)
