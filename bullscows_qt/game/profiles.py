"""Each of the people who share a computer has a profile."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ..rules import Illegal, Reason
from .players import clean_name

MOST_PROFILES = 8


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


class Profile(NamedTuple):
    """This is one person. Whoever plays alone need never have a name."""

    id: int
    name: str = ""
    face: Avatar = Avatar.CAT


def free_name(text: str, taken: Iterable[str]) -> str:
    """Return the cleaned name, or raise a `Refusal` if it is empty, too long or taken."""
    name = clean_name(text)
    if not name.strip(" \u200c\u200d"):
        raise Illegal(Reason.NO_NAME)
    if name.casefold() in (other.casefold() for other in taken):
        raise Illegal(Reason.SAME_NAME, text=name)
    return name


def free_face(profiles: Iterable[Profile]) -> Avatar:
    """Return a face that nobody has, if there is any."""
    worn = {profile.face for profile in profiles}
    return next((face for face in Avatar if face not in worn), Avatar.CAT)
