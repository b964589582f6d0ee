"""The people who share a computer."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ..rules import Illegal, Reason
from .players import clean_name

MOST_PROFILES = 8


class Avatar(StrEnum):
    """A face that a person can choose. Each is a drawing in `resources/art/faces`."""

    CAT = "cat"
    DOG = "dog"
    RABBIT = "rabbit"
    FROG = "frog"
    BEAR = "bear"
    MOUSE = "mouse"
    PANDA = "panda"
    PENGUIN = "penguin"


class Profile(NamedTuple):
    """One person. Whoever plays alone need never have a name."""

    id: int
    name: str = ""
    face: Avatar = Avatar.CAT


def free_name(text: str, taken: Iterable[str]) -> str:
    """The cleaned name. Raises a `Refusal` if it is empty, too long or taken."""
    name = clean_name(text)
    if not name.strip(" \u200c\u200d"):
        raise Illegal(Reason.NO_NAME)
    if name.casefold() in (other.casefold() for other in taken):
        raise Illegal(Reason.SAME_NAME, text=name)
    return name


def free_face(profiles: Iterable[Profile]) -> Avatar:
    """One that nobody has, if there is any."""
    worn = {profile.face for profile in profiles}
    return next((face for face in Avatar if face not in worn), Avatar.CAT)
