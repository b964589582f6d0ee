"""A feature can keep rows of its own for each player."""

from typing import Any

from .player_data import PlayerData


class PlayerRecord:
    """A subclass reads each part when it is first wanted, keeps it, and saves it as it changes.

    `PlayerData.record` gives the current player's. In SQL, `profile()` is that player.
    """

    def __init__(self, data: PlayerData) -> None:
        self._data = data

    def _rows(self, query: str) -> list[Any]:
        return list(map(tuple, self._data.store.read(lambda db: db.execute(query).fetchall())))

    def _write(self, query: str, key: tuple[object, ...], *values: object) -> None:
        """This takes the place of an unsaved write with the same query and `key`."""
        self._data.store.write((query, *key), lambda db: db.execute(query, (*key, *values)))
