"""Friends on other computers know the player by a name."""

from contextlib import suppress

from bullscows_qt.game.players import clean_name
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.rules import Refusal


class OwnName:
    """It is the profile's name, or else a setting."""

    def __init__(self, data: PlayerData) -> None:
        self._profiles, self._settings = data.profiles, data.settings

    @property
    def is_the_profiles(self) -> bool:
        return bool(self._profiles.current.name)

    @property
    def text(self) -> str:
        with suppress(Refusal):  # A stored setting may hold anything.
            return self._profiles.current.name or clean_name(self._settings.now.own_name)
        return ""

    def keep(self, name: str) -> None:
        """A profile's name is changed only on the players' page."""
        if not self.is_the_profiles:
            self._settings.set(own_name=name)
