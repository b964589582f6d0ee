"""Games and remembered choices store their players in the same form."""

from collections.abc import Iterable
from typing import NamedTuple

from ..game.players import Level, Player


class StoredPlayer(NamedTuple):
    """Only a team has members, and only the computer has a level."""

    name: str
    members: tuple[str, ...]
    level: Level | None


def stored_players(players: Iterable[Player]) -> list[StoredPlayer]:
    return [StoredPlayer(each.name, each.members, each.level) for each in players]


def renamed_among(players: list[StoredPlayer], old: str, new: str) -> list[StoredPlayer]:
    """Return the players with one name changed, unless two of them would then share it."""

    def renamed(name: str) -> str:
        return new if name.casefold() == old.casefold() else name

    others = {each.name.casefold() for each in players if not each.level} - {old.casefold()}
    if new.casefold() in others:
        return players
    return [
        StoredPlayer(name if level else renamed(name), tuple(map(renamed, members)), level)
        for name, members, level in players
    ]
