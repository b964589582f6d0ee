"""What was chosen in a lobby is still there after a visit to another page."""

from collections.abc import Sequence

from ..game.way import Way
from .lobby import Lobby
from .play import Play


class OpenLobbies:
    """They are kept until a game is put on the board."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._lobbies: dict[tuple[Way, ...], Lobby] = {}
        self.latest: Lobby | None = None
        play.chooser.chosen.connect(self._forget)

    def open(self, ways: Sequence[Way], way: Way | None = None) -> Lobby:
        """Asking for another `way` than the one that was left chosen starts afresh."""
        lobby = self._lobbies.get(tuple(ways))
        if not lobby or way not in (None, lobby.way):
            lobby = self._lobbies[tuple(ways)] = Lobby(self._play, ways, way)
        lobby.follow_people()
        return lobby

    def _forget(self) -> None:
        self._lobbies.clear()
        self.latest = None
