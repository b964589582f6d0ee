"""These words name a person and their face."""

from ..game.people import Avatar, Person
from .language import tr
from .wording import isolated


def person_name(person: Person) -> str:
    return isolated(person.name) or tr("Player {number}").format(number=person.number)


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
