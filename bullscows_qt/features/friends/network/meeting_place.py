"""A meeting place is one wormhole: a mailbox at the relay, which two sides can use once."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol
from urllib.parse import urlsplit

import wormhole
from twisted.internet import reactor as untyped
from twisted.internet.address import IPv4Address
from twisted.internet.defer import Deferred
from twisted.internet.interfaces import IReactorPluggableNameResolver, IReactorTime
from zope.interface import directlyProvides

from .route import Route

reactor: Any = untyped
_APP_ID = "bullscows-qt/duel"


class Listener(Protocol):
    """A listener is told what happens at a meeting place."""

    def welcomed(self, welcome: dict[str, Any]) -> None: ...
    def got_number(self, number: str) -> None: ...
    def someone_came(self) -> None: ...
    def greeted(self, greeting: Any) -> None: ...
    def received(self, data: bytes) -> None: ...
    def relay_lost(self) -> None: ...
    def relay_back(self) -> None: ...
    def ended(self, error: object) -> None: ...


class MeetingPlace:
    """It passes on the library's calls, but none after `leave`, and none from inside the library.

    After a drop it tells `relay_lost`, and does not try again until `reconnect` is called.
    """

    def __init__(
        self, relay: str, code: str | None, greeting: dict[str, Any], listener: Listener
    ) -> None:
        """With no code, the relay is asked for one."""
        self.listener: Listener | None = listener
        self.route = Route(relay)
        self._has_mailbox = False
        self._relay, self._code = relay, code
        self._tried = self._is_welcome = self._is_down = False
        self._held: Callable[[], None] | None = None
        self._then: Callable[[], None] = lambda: None
        parts = urlsplit(relay)
        host = f"[{parts.hostname}]" if ":" in (parts.hostname or "") else parts.hostname
        # The route adds any TLS, so the library is given a plain address.
        plain = f"ws://{host}:{self.route.port}{parts.path}"
        self.wormhole = wormhole.create(
            _APP_ID, plain, _RoutedReactor(self), versions=greeting, delegate=self
        )

    @property
    def can_reconnect(self) -> bool:
        """A relay that answered with no welcome may have refused us. Only a new place hears why."""
        return bool(self._held) and (self._is_welcome or not self.route.is_through)

    def reconnect(self) -> None:
        """The relay knows this side again, so its mailbox is not left claimed by nobody."""
        assert self._held
        go_on, self._held = self._held, None
        self.route, self._is_welcome, self._is_down = Route(self._relay), False, False
        go_on()

    def leave(self, then: Callable[[], None] = lambda: None) -> None:
        self.listener, self._then, self._held = None, then, None
        self.wormhole.close()
        if self._is_down or not self._is_welcome:
            self.route.hang_up()
            self._finish()

    def before_connecting(self, go_on: Callable[[], None]) -> None:
        """Even a closed wormhole would try for ever to say goodbye, so it is held here."""
        if not self._tried:
            self._tried = True
            go_on()
            return
        self._is_down = True
        self._finish()
        if self.listener:
            self._held = go_on
            self._pass_on(lambda listener: listener.relay_lost())

    def wormhole_got_welcome(self, welcome: dict[str, Any]) -> None:
        self._is_welcome = True
        self._pass_on(partial(self._enter, welcome))

    def wormhole_got_code(self, code: str) -> None:
        if not self._code:
            self._pass_on(lambda listener: listener.got_number(code.partition("-")[0]))

    def wormhole_got_unverified_key(self, key: bytes) -> None:
        self._pass_on(lambda listener: listener.someone_came())

    def wormhole_got_verifier(self, verifier: bytes) -> None:
        """The greeting follows at once, and proves as much."""

    def wormhole_got_versions(self, greeting: Any) -> None:
        self._pass_on(lambda listener: listener.greeted(greeting))

    def wormhole_got_message(self, data: bytes) -> None:
        self._pass_on(lambda listener: listener.received(data))

    def wormhole_closed(self, result: object) -> None:
        self._is_down = True
        self._finish()
        self._pass_on(lambda listener: listener.ended(result))

    def _enter(self, welcome: dict[str, Any], listener: Listener) -> None:
        """Nothing is claimed before the welcome, so a refusal needs no goodbye."""
        if self._has_mailbox:
            listener.relay_back()
            return
        self._has_mailbox = True
        if self._code:
            self.wormhole.set_code(self._code)
        else:
            self.wormhole.allocate_code()
        listener.welcomed(welcome)

    def _finish(self) -> None:
        then, self._then = self._then, lambda: None
        then()

    def _pass_on(self, call: Callable[[Listener], None]) -> None:
        reactor.callFromThread(lambda: call(self.listener) if self.listener else None)


class _RoutedReactor:
    """The library takes no proxy, trust roots or rule for retries, but it does take a reactor.

    This one leaves the name to the place's route, and makes the connection along that route.
    """

    def __init__(self, place: MeetingPlace) -> None:
        self._place, self.nameResolver = place, self
        directlyProvides(self, IReactorPluggableNameResolver, IReactorTime)

    def __getattr__(self, name: str) -> Any:
        return getattr(reactor, name)

    def resolveHostName(self, receiver: Any, name: str, *_: Any, **__: Any) -> None:
        def go_on() -> None:
            receiver.resolutionBegan(None)
            receiver.addressResolved(IPv4Address("TCP", name, self._place.route.port))
            receiver.resolutionComplete()

        self._place.before_connecting(go_on)

    def connectTCP(self, host: str, port: int, factory: Any, *_: Any, **__: Any) -> None:
        factory.startedConnecting(self)
        self._connecting = Deferred.fromCoroutine(self._place.route.connect(factory))
        self._connecting.addErrback(partial(factory.clientConnectionFailed, self))

    def getDestination(self) -> None:
        """Twisted asks for this when it cancels a try, only to word the error."""

    def stopConnecting(self) -> None:
        self._connecting.cancel()
