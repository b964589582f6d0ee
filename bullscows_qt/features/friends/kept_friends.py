"""Each player keeps a key for every friend whom they have played live, to meet them again."""

import hmac
from typing import Annotated, NamedTuple

import msgspec

from bullscows_qt.game.live.logs import Logs
from bullscows_qt.game.people import Person, Role
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.play.player_record import PlayerRecord
from bullscows_qt.storage.stored_json import read_json


class KeptFriend(NamedTuple):
    """The friend keeps the same key, and takes the other end of the line."""

    person: int
    key: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    hosting: bool


class KeptFriends(PlayerRecord):
    """Each friend is a setting of its own, so adding a backup adds the friends that it has."""

    def __init__(self, data: PlayerData) -> None:
        super().__init__(data)
        query = """
            SELECT CAST(value AS TEXT) FROM settings
            WHERE profile = profile() AND name LIKE 'friend %' ORDER BY rowid
        """
        stored: list[KeptFriend | None] = [
            read_json(text, KeptFriend, None) for (text,) in self._rows(query)
        ]
        self._kept = {each.person: each for each in stored if each}

    @property
    def by_person(self) -> dict[Person, KeptFriend]:
        """Where two friends were joined into one person, the later key holds."""
        found = ((self._data.people.find(each.person), each) for each in self._kept.values())
        return {who: kept for who, kept in found if who and who.role is not Role.REMOVED}

    def keep(self, person: int, logs: Logs) -> None:
        """Both sides do this at an invitation's first game, so a new one mends keys that differ."""
        key = hmac.digest(bytes.fromhex(logs.key), b"kept friend", "sha256").hex()
        self._kept.pop(person, None)
        self._kept[person] = kept = KeptFriend(person, key, logs.hosting)
        self._save(person, kept)

    def forget(self, friend: Person) -> None:
        """Only the key goes. The games stay, and so does the rivalry."""
        for person in [each for each in self._kept if self._data.people.find(each) == friend]:
            del self._kept[person]
            self._save(person, None)

    def _save(self, person: int, kept: KeptFriend | None) -> None:
        """A forgotten friend leaves an empty row, so that adding a backup does not undo that."""
        query = "INSERT OR REPLACE INTO settings VALUES (?, ?, profile())"
        self._write(query, (f"friend {person}",), msgspec.json.encode(kept).decode())
