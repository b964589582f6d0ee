"""These words name a profile and its face."""

from ..game.profiles import Avatar, Profile
from .language import tr
from .wording import isolated


def profile_name(profile: Profile) -> str:
    return isolated(profile.name) or tr("Player {number}").format(number=profile.id)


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
