"""A meeting place is one wormhole: a mailbox at the relay, which two sides can use once."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import wormhole
from twisted.internet import reactor as _reactor

reactor: Any = _reactor
_APP_ID = "bullscows-qt/duel"


class Listener(Protocol):
    def welcomed(self, welcome: dict[str, Any]) -> None: ...

    def got_code(self, code: str) -> None: ...

    def someone_came(self) -> None: ...

    def greeted(self, greeting: Any) -> None: ...

    def received(self, data: bytes) -> None: ...

    def relay_lost(self) -> None: ...

    def ended(self, error: object) -> None: ...


class MeetingPlace:
    """This passes on the library's calls, but none after `leave`, and none from inside it."""

    def __init__(self, relay: str, greeting: dict[str, Any], listener: Listener) -> None:
        self._listener = listener
        self._left = self._reached_relay = self._ended = False
        self._then: Callable[[], None] = lambda: None
        self.wormhole = wormhole.create(
            _APP_ID, relay, reactor, versions=greeting, delegate=self, on_status_update=self._follow
        )

    def leave(self, then: Callable[[], None] = lambda: None) -> None:
        self._left, self._then = True, then
        if self._ended:
            then()
        else:
            self.wormhole.close()

    def wormhole_got_welcome(self, welcome: dict[str, Any]) -> None:
        self._reached_relay = True
        self._pass_on(partial(self._listener.welcomed, welcome))

    def wormhole_got_code(self, code: str) -> None:
        self._pass_on(partial(self._listener.got_code, code))

    def wormhole_got_unverified_key(self, key: bytes) -> None:
        self._pass_on(self._listener.someone_came)

    def wormhole_got_verifier(self, verifier: bytes) -> None:
        """The greeting follows at once, and proves as much."""

    def wormhole_got_versions(self, greeting: Any) -> None:
        self._pass_on(partial(self._listener.greeted, greeting))

    def wormhole_got_message(self, data: bytes) -> None:
        self._pass_on(partial(self._listener.received, data))

    def wormhole_closed(self, result: object) -> None:
        self._ended = True
        self._then()
        self._pass_on(partial(self._listener.ended, result))

    def _follow(self, status: Any) -> None:
        # The library would reconnect by itself, but a relay that restarted has forgotten the place.
        if self._reached_relay and type(status.mailbox_connection).__name__ == "Connecting":
            self._pass_on(self._listener.relay_lost)
            reactor.callFromThread(self._stop_reconnecting)

    def _stop_reconnecting(self) -> None:
        """Even a closed wormhole tries for ever to say goodbye. No public call stops that."""
        with suppress(AttributeError):
            self.wormhole._boss._RC._connector.stopService()
        self._then()

    def _pass_on(self, call: Callable[[], None]) -> None:
        reactor.callFromThread(lambda: None if self._left else call())
