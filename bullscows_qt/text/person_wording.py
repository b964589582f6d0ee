"""These words name a person and their face."""

from collections.abc import Iterable

from ..game.people import Avatar, Person, Role, mark_among
from ..game.players import NameTag
from .language import tr
from .wording import isolated


def person_name(person: Person, among: Iterable[Person] = ()) -> str:
    """The name is marked if it is also that of someone else `among` these people."""
    name = marked_name(person.name, mark_among(person, among))
    return name or tr("Player {number}").format(number=person.number)


def marked_name(name: str, mark: NameTag) -> str:
    if not mark.kind:
        return isolated(name)
    kind = face_name(Avatar(mark.kind)) if mark.kind in tuple(Avatar) else role_name(mark.kind)
    detail = f"{kind} {mark.number}" if mark.number else kind
    return tr("{name} ({detail})").format(name=isolated(name), detail=detail)


def role_name(role: str) -> str:
    names: dict[str, str] = {Role.PLAYER: tr("player"), Role.FRIEND: tr("far away")}
    return names.get(role, tr("guest"))


def face_name(face: Avatar) -> str:
    return {
        Avatar.CAT: tr("Cat"),
        Avatar.DOG: tr("Dog"),
        Avatar.RABBIT: tr("Rabbit"),
        Avatar.FROG: tr("Frog"),
        Avatar.BEAR: tr("Bear"),
        Avatar.MOUSE: tr("Mouse"),
        Avatar.PANDA: tr("Panda"),
        Avatar.PENGUIN: tr("Penguin"),
    }[face]
