"""Friends on other computers know the player by their name here, or else by a setting."""

from contextlib import suppress

from bullscows_qt.game.players import clean_name
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.rules import Refusal


def own_name(data: PlayerData) -> str:
    with suppress(Refusal):  # A stored setting may hold anything.
        return data.people.current.name or clean_name(data.settings.now.own_name)
    return ""


def keep_own_name(data: PlayerData, name: str) -> None:
    """A name that the player has here is changed only on the players' page."""
    if not data.people.current.name:
        data.settings.set(own_name=name)
