"""Two friends who have played before find each other by their kept key, with no invitation."""

import hmac
import secrets
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec

from bullscows_qt.game.setup import Setup
from bullscows_qt.play.clock import Clock

from .kept_friends import KeptFriend
from .meeting import Meeting
from .network.events import Event, Met, Received
from .network.line import Line


class _Knock(NamedTuple):
    """Both sides compare the same two knocks, so they agree whatever their clocks say."""

    milliseconds_waited: int
    salt: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class Reunion(Meeting):
    """It ends with a fresh `key`, under which the two meet as host and guest.

    The side that has waited longer `proposes` its set-up.
    """

    def __init__(
        self, line: Line, name: str, setup: Setup, friend: KeptFriend, clock: Clock
    ) -> None:
        super().__init__(line, name)
        self.setup, self.friend, self.proposes = setup, friend, False
        self._kept_key, self._clock, self._began = friend.key, clock, clock.time()
        self._knock: _Knock | None = None

    def handle(self, event: Event) -> None:
        if not isinstance(event, Received | Met):  # The key of `Met` is the kept one.
            super().handle(event)
        elif isinstance(event, Received) and (own := self._knock):
            with suppress(msgspec.DecodeError):  # A friend who cancels may yet come back.
                theirs = msgspec.json.decode(event.data, type=_Knock)
                salts = "".join(sorted([own.salt, theirs.salt])).encode()
                self.key = hmac.digest(bytes.fromhex(self._kept_key), salts, "sha256").hex()
                self.proposes = own > theirs

    def _greet(self) -> None:
        waited = round(1000 * (self._clock.time() - self._began))
        self._knock = _Knock(waited, secrets.token_hex(16))
        self.line.send(msgspec.json.encode(self._knock))
