"""A connection meets the other side, and again after every break. It runs on the network's thread.

A mailbox takes two sides only, and a restarted program is a third. So the first meeting gives both
sides a key, from which they derive the same row of meeting places. Each goes along the row, past
any place that a dead program still claims, and waits at the first free one. No clock is involved.
"""

import hmac
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
import wormhole
from twisted.internet import reactor as untyped
from wormhole import errors
from wormhole.cli.public_relay import MAILBOX_RELAY

from bullscows_qt.reasons import Illegal, Reason, Refusal

from . import limits
from .address import relay_address
from .events import Event, Failed, Invited, Met, Received, State, Welcomed
from .invitations import find_invitation, new_invitation
from .limits import LONGEST_MESSAGE, PROTOCOL

reactor: Any = untyped
_APP_ID = "bullscows-qt/duel"
_PING, _GOODBYE = b"ping", b"goodbye"
_BURST, _EACH_SECOND = 300, 10
"""These limit the messages that the other side may send. A burst has room for a word list."""
_MOST_PLACES = 60
_LONGEST_WELCOME = 300


class _Greeting(msgspec.Struct):
    """Each side sends this on meeting. A newer release may add fields."""

    protocols: list[Any]
    hosting: bool | None = None
    identity: str = ""


class RelayConnection:
    """This does the work of a `Line`."""

    def __init__(
        self, relay: str, hosting: bool, tell: Callable[[Event], None], identity: str
    ) -> None:
        self._relay = relay or MAILBOX_RELAY
        self._hosting = hosting
        self._identity = identity
        self._tell = tell
        self._patience = limits.PATIENCE
        self._place: _MeetingPlace | None = None
        self._timers: dict[str, Any] = {}
        self._state: State | None = None
        self._key, self._invitation, self._closed = b"", "", False
        self._place_number = self._failures = 0
        self._allowance, self._last_heard = float(_BURST), reactor.seconds()

    def invite(self) -> None:
        """The library hands out a free number only with words of its own, so it is asked first."""
        self._open(code=None)

    def join(self, text: str) -> None:
        try:
            self._open(find_invitation(text))
        except Refusal as refusal:
            self._fail(refusal)

    def meet_again(self, key: str) -> None:
        self._key = bytes.fromhex(key)
        self._go_to_place()

    def send(self, data: bytes) -> None:
        if self._place and self._state is State.CONNECTED:
            self._place.wormhole.send_message(data)
            self._ping_later()

    def ask(self) -> None:
        self.send(_PING)

    def close(self, then: Callable[[], None]) -> None:
        self._closed = True
        # Twisted's last log entries keep this object alive. It must not keep a whole game too.
        self._tell = lambda _: None
        self.send(_GOODBYE)
        self._leave(then)

    # What happens at a meeting place

    def welcomed(self, welcome: dict[str, Any]) -> None:
        patience, self._failures = self._patience, 0
        if isinstance(text := welcome.get("motd"), str):
            self._tell(Welcomed(_one_line(text)))
        self._report(State.WAITING)
        if self._key:
            # Further along the row, an earlier place may have come free for the other side.
            # Soon after a break the friend is likely to be looking too, so look again sooner.
            eager = reactor.seconds() - self._last_heard < patience.reunion * 2
            seconds = patience.reunion / (2 if self._place_number else 1) / (2.5 if eager else 1)
            self._wait(seconds, self._go_to_place)
        elif self._hosting:
            if self._invitation:
                self._tell(Invited(self._invitation))
            self._wait(patience.invitation, partial(self._refuse, Reason.NOBODY_JOINED))
        else:
            self._wait(patience.host, self._nobody_here)

    def got_code(self, code: str) -> None:
        if self._key or self._invitation or not self._hosting:
            return
        self._invitation = new_invitation(code.partition("-")[0])
        self._leave(partial(self._wait, 0, self._wait_for_guest))
        self._set_timer("relay", self._patience.relay, self.relay_lost)

    def someone_came(self) -> None:
        self._wait(self._patience.greeting, self._nobody_here)

    def greeted(self, greeting: Any) -> None:
        assert self._place
        try:
            other = msgspec.convert(greeting, _Greeting)
        except msgspec.ValidationError:
            self._nobody_here()
            return
        if PROTOCOL not in other.protocols:
            is_older = any(version in range(PROTOCOL) for version in other.protocols)
            self._refuse(Reason.FRIEND_IS_OLDER if is_older else Reason.FRIEND_IS_NEWER)
        elif other.hosting is not (not self._hosting):
            self._nobody_here()  # Another guest, or this player's own second window.
        else:
            if not self._key:
                self._key = self._place.wormhole.derive_key("bullscows meeting places", 32)
                self._tell(Met(self._key.hex(), other.identity))
            self._allowance = _BURST
            self._report(State.CONNECTED)
            self._ping_later()
            self._wait(self._patience.silence, self._go_to_place)

    def received(self, data: bytes) -> None:
        if self._state is not State.CONNECTED:
            return
        now = reactor.seconds()
        earned, self._last_heard = max(0, now - self._last_heard) * _EACH_SECOND, now
        self._allowance = min(_BURST, self._allowance + earned) - 1
        if self._allowance < 0 or len(data) > LONGEST_MESSAGE:
            self._refuse(Reason.BAD_MESSAGE)
        elif data == _GOODBYE:
            self._go_to_place()
        else:
            self._wait(self._patience.silence, self._go_to_place)
            if data != _PING:
                self._tell(Received(data))

    def relay_lost(self) -> None:
        if not self._key:
            self._refuse(Reason.NO_RELAY, text=self._relay)
            return
        self._leave()
        self._report(State.NO_RELAY)
        self._failures += 1
        self._wait(self._patience.retry * min(5, self._failures), self._go_to_place)

    def ended(self, error: object) -> None:
        if isinstance(error, errors.WelcomeError):
            self._refuse(Reason.RELAY_REFUSES, text=_one_line(str(error)))
        elif isinstance(error, errors.ServerConnectionError):
            self.relay_lost()
        elif self._state is State.CONNECTED:
            self._go_to_place()
        elif isinstance(error, errors.WrongPasswordError) and not self._key:
            self._refuse(Reason.GUEST_WAS_WRONG if self._hosting else Reason.WRONG_INVITATION)
        else:
            self._nobody_here()

    # Going from place to place

    def _wait_for_guest(self) -> None:
        if not self._closed:
            self._open(self._invitation)

    def _nobody_here(self) -> None:
        if not self._key:
            self._refuse(Reason.GUEST_WAS_WRONG if self._hosting else Reason.NO_HOST)
        elif self._place_number < _MOST_PLACES:
            self._go_to_place(self._place_number + 1)
        else:
            self._leave()
            self._wait(self._patience.reunion, self._go_to_place)

    def _go_to_place(self, number: int = 0) -> None:
        self._place_number = number
        digest = hmac.digest(self._key, f"place {number}".encode(), "sha256")
        self._open(f"{int.from_bytes(digest[:12])}-{digest[12:].hex()}")

    def _open(self, code: str | None) -> None:
        """Go to the place that has this code. With None, ask the relay for a code."""
        self._leave()
        if self._state in (None, State.CONNECTED):
            self._report(State.CONNECTING)
        try:
            address = relay_address(self._relay)
        except Refusal as refusal:
            self._fail(refusal)
            return
        greeting = msgspec.to_builtins(_Greeting([PROTOCOL], self._hosting, self._identity))
        self._place = _MeetingPlace(address, greeting, self)
        self._wait(self._patience.relay, self.relay_lost)
        if code:
            self._place.wormhole.set_code(code)
        else:
            self._place.wormhole.allocate_code()

    def _leave(self, then: Callable[[], None] = lambda: None) -> None:
        for name in list(self._timers):
            self._cancel(name)
        place, self._place = self._place, None
        if place:
            place.leave(then)
        else:
            then()

    def _refuse(self, reason: Reason, **details: object) -> None:
        self._fail(Illegal(reason, **details))

    def _fail(self, refusal: Refusal) -> None:
        self._closed = True
        self._leave()
        self._tell(Failed(refusal))

    def _report(self, state: State) -> None:
        if state is not self._state:
            self._state = state
            self._tell(state)

    def _wait(self, seconds: float, otherwise: Callable[[], None]) -> None:
        """Only one thing is waited for at a time, so this replaces the wait before."""
        self._set_timer("wait", seconds, otherwise)

    def _ping_later(self) -> None:
        self._set_timer("ping", self._patience.ping, partial(self.send, _PING))

    def _set_timer(self, name: str, seconds: float, act: Callable[[], None]) -> None:
        self._cancel(name)
        self._timers[name] = reactor.callLater(seconds, act)

    def _cancel(self, name: str) -> None:
        if (timer := self._timers.pop(name, None)) and timer.active():
            timer.cancel()


class _MeetingPlace:
    """A meeting place is one wormhole: a mailbox at the relay, which two sides can use once.

    It passes on the library's calls, but none after `leave`, and none from inside the library.
    """

    def __init__(self, relay: str, greeting: dict[str, Any], listener: RelayConnection) -> None:
        self._listener = listener
        self._left = self._reached_relay = self._ended = False
        self._then: Callable[[], None] = lambda: None
        self.wormhole = wormhole.create(
            _APP_ID, relay, reactor, versions=greeting, delegate=self, on_status_update=self._follow
        )

    def leave(self, then: Callable[[], None]) -> None:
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


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text[:_LONGEST_WELCOME]).split())
