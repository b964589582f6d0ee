"""Games and remembered choices store their players in the same form."""

from collections.abc import Iterable
from typing import NamedTuple

from ..game.players import Level, Player


class StoredPlayer(NamedTuple):
    """Only a team has members, and only the computer has a level."""

    name: str
    members: tuple[str, ...]
    level: Level | None
    person: int = 0
    member_people: tuple[int, ...] = ()

    def player(self, remote: bool = False) -> Player:
        return Player(self.name, self.members, self.level, remote, self.person, self.member_people)


def stored_players(players: Iterable[Player]) -> list[StoredPlayer]:
    return [
        StoredPlayer(each.name, each.members, each.level, each.person, each.member_people)
        for each in players
    ]
