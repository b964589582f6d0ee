"""A person has an identity, and a name is only its label."""

import random
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from ..rules import Illegal, Reason
from .players import NameTag, clean_name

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
    """Every player has one, and so has a guest or a friend from a live game, but not a team."""
    role: Role = Role.PLAYER
    joined_to: int | None = None
    """They turned out to be this other person, who is never joined to a third."""
    number: int = 1
    """It counts people in the order in which they came, to label one who has no name."""


def new_id() -> int:
    return random.SystemRandom().randrange(1, 1 << 62)


def after_joins(person: Person, everyone: Mapping[int, Person]) -> Person:
    """Return who this is now, which after a join is the other person."""
    return everyone.get(person.joined_to or person.id, person)


def joining_order(person: Person, other: Person) -> tuple[Person, Person]:
    """The first is joined to the second, whose name stays. A player never becomes a guest."""
    stays = person.role is Role.PLAYER and other.role is not Role.PLAYER
    return (other, person) if stays else (person, other)


def required_name(text: str) -> str:
    """Return the cleaned name, or raise a `Refusal` if it is empty or too long."""
    name = clean_name(text)
    if not name.strip(" \u200c\u200d"):
        raise Illegal(Reason.NO_NAME)
    return name


def free_face(people: Iterable[Person]) -> Avatar:
    """Return the face that the fewest have."""
    worn = [person.face for person in people]
    return min(Avatar, key=worn.count)


def mark_among(person: Person, people: Iterable[Person]) -> NameTag:
    """Tell someone from their namesakes. A player keeps the plain name among guests and friends."""

    def kind(each: Person) -> str:
        return each.face or "" if each.role is Role.PLAYER else each.role

    others = [each for each in called(person.name, people) if each.id != person.id]
    if person.role is Role.PLAYER:
        others = [each for each in others if each.role is Role.PLAYER]
    if not others or not person.name:
        return NameTag()
    alike = [each.number for each in others if kind(each) == kind(person)]
    return NameTag(kind(person), 1 + sum(n < person.number for n in alike) if alike else 0)


def called(name: str, people: Iterable[Person]) -> list[Person]:
    return [each for each in people if each.name.casefold() == name.casefold()]
