"""A connection meets the other side, and again after every break. It runs on the network's thread.

A mailbox takes two sides only, and a restarted program is a third. So the first meeting gives both
sides a key, from which they derive the same row of meeting places. Each goes along the row, past
any place that a dead program still claims, and waits at the first free one. No clock is involved.
"""

import hmac
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from twisted.internet import reactor as untyped
from wormhole import errors

from bullscows_qt.reasons import Illegal, Reason, Refusal

from . import limits
from .address import PUBLIC_RELAY, relay_address
from .events import Caller, Event, Failed, Invited, Met, Received, State, Welcomed
from .invitations import find_invitation, new_invitation
from .limits import LONGEST_MESSAGE, PROTOCOL
from .meeting_place import MeetingPlace

reactor: Any = untyped
_ASK, _HERE, _GOODBYE = b"there?", b"here", b"goodbye"
_BURST, _EACH_SECOND = 300, 10
"""These limit the messages that the other side may send. A burst has room for a word list."""
_MOST_PLACES = 60
_LONGEST_WELCOME = 300


class _Greeting(msgspec.Struct):
    """Each side sends this on meeting. A newer release may add fields."""

    protocols: list[Any]
    hosting: bool | None = None
    caller: Caller = Caller()


class RelayConnection:
    """This does the work of a `Line`."""

    def __init__(
        self, relay: str, hosting: bool, tell: Callable[[Event], None], caller: Caller
    ) -> None:
        self._relay = relay or PUBLIC_RELAY
        self._hosting = hosting
        self._caller = caller
        self._tell = tell
        self._patience = limits.PATIENCE
        self._place: MeetingPlace | None = None
        self._number_holder: MeetingPlace | None = None
        """This keeps the relay from giving the invitation's number to anyone else."""
        self._timers: dict[str, Any] = {}
        self._state: State | None = None
        self._key, self._invitation = b"", ""
        self._place_number = self._failures = self._rounds = 0
        self._awaited = True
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
        if self._transmit(data):
            self._ask_later()

    def await_friend(self, awaited: bool) -> None:
        if awaited != self._awaited:
            self._awaited = awaited
            self._ask_later()

    def close(self, then: Callable[[], None]) -> None:
        # Twisted's last log entries keep this object alive. It must not keep a whole game too.
        self._tell = lambda _: None
        self._transmit(_GOODBYE)
        self._end_invitation()
        self._leave(then)

    # What happens at a meeting place

    def welcomed(self, welcome: dict[str, Any]) -> None:
        patience = self._patience
        if isinstance(text := welcome.get("motd"), str):
            self._tell(Welcomed(_one_line(text)))
        self._report(State.WAITING)
        if self._key and self._place_number:
            # An earlier place may come free, and the other side would then wait there.
            self._wait(patience.reunion * 2**self._rounds, self._look_again)
        elif self._key:
            self._cancel("wait")
        elif not self._hosting:
            self._wait(patience.host, self._nobody_here)
        elif self._invitation:
            self._cancel("wait")
            self._tell(Invited(self._invitation))

    def got_number(self, number: str) -> None:
        assert self._place
        self._number_holder, self._place = self._place, None
        self._number_holder.listener = None
        self._invitation = new_invitation(number)
        expire = partial(self._refuse, Reason.NOBODY_JOINED)
        self._set_timer("invitation", self._patience.invitation, expire)
        self._open(self._invitation)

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
            self._tell(Met(self._key.hex(), other.caller))
            self._end_invitation()
            self._allowance, self._failures, self._rounds = _BURST, 0, 0
            self._report(State.CONNECTED)
            self._cancel("wait")
            self._ask_later()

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
            self._cancel("wait")
            if data == _ASK:
                self._transmit(_HERE)
            elif data != _HERE:
                self._ask_later()
                if len(data) > LONGEST_MESSAGE / 2:
                    # On a slow network, the sender's question would wait behind its word list.
                    self._transmit(_HERE)
                self._tell(Received(data))

    def relay_lost(self) -> None:
        assert self._place
        if not (self._key or self._invitation):
            self._fail(self._place.route.trouble)
            return
        self._report(State.NO_RELAY)
        self._cancel("ask")
        self._wait(self._patience.retry * 2 ** min(5, self._failures), self._try_again)
        self._failures += 1

    def relay_back(self) -> None:
        """A relay that restarted has forgotten the place, so it is given back and taken afresh."""
        assert self._place
        if self._key:
            self._place.wormhole.send_message(_GOODBYE)
            self._go_to_place()
        else:
            # A guest who came meanwhile is heard first.
            self._report(State.WAITING)
            self._wait(self._patience.retry, self._start_again)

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

    def _try_again(self) -> None:
        assert self._place
        if self._place.can_reconnect:
            # The library tells of a failure only after a pause of its own, of up to a minute.
            self._wait(self._patience.relay + 60, self.relay_lost)
            self._place.reconnect()
        else:
            self._start_again()

    def _start_again(self) -> None:
        if self._key:
            self._go_to_place()
        else:
            self._open(self._invitation)

    def _look_again(self) -> None:
        self._rounds += 1
        self._go_to_place()

    def _move_on(self) -> None:
        """A friend who was only slow finds the goodbye, and follows."""
        self._transmit(_GOODBYE)
        self._go_to_place()

    def _nobody_here(self) -> None:
        if not self._key:
            self._refuse(Reason.GUEST_WAS_WRONG if self._hosting else Reason.NO_HOST)
        elif self._place_number < _MOST_PLACES:
            self._go_to_place(self._place_number + 1)
        else:
            self._leave()
            self._wait(self._patience.reunion * 2**self._rounds, self._look_again)

    def _go_to_place(self, number: int = 0) -> None:
        self._place_number = number
        digest = hmac.digest(self._key, f"place {number}".encode(), "sha256")
        self._open(f"{int.from_bytes(digest[:12])}-{digest[12:].hex()}")

    def _open(self, code: str | None) -> None:
        """Go to the place that has this code. With None, ask the relay for a code."""
        if self._state in (None, State.CONNECTED):
            self._report(State.CONNECTING)
        # The place before may have the same code, so the relay must have it back first.
        timer = reactor.callLater(self._patience.relay, self._enter, code)
        self._leave(lambda: timer.reset(0) if timer.active() else None)
        self._timers["wait"] = timer

    def _enter(self, code: str | None) -> None:
        try:
            address = relay_address(self._relay)
        except Refusal as refusal:
            self._fail(refusal)
            return
        greeting = msgspec.to_builtins(_Greeting([PROTOCOL], self._hosting, self._caller))
        self._place = MeetingPlace(address, code, greeting, self)
        self._wait(self._patience.relay, self.relay_lost)

    def _end_invitation(self) -> None:
        self._cancel("invitation")
        if holder := self._number_holder:
            self._number_holder = None
            holder.leave()

    def _leave(self, then: Callable[[], None] = lambda: None) -> None:
        self._cancel("wait")
        self._cancel("ask")
        place, self._place = self._place, None
        if place:
            place.leave(then)
        else:
            then()

    def _refuse(self, reason: Reason, **details: object) -> None:
        self._fail(Illegal(reason, **details))

    def _fail(self, refusal: Refusal) -> None:
        self._end_invitation()
        self._leave()
        self._tell(Failed(refusal))

    def _report(self, state: State) -> None:
        if state is not self._state:
            self._state = state
            self._tell(state)

    def _wait(self, seconds: float, otherwise: Callable[[], None]) -> None:
        """Only one thing is waited for at a time, so this replaces the wait before."""
        self._set_timer("wait", seconds, otherwise)

    def _transmit(self, data: bytes) -> bool:
        if not self._place or self._state is not State.CONNECTED:
            return False
        self._place.wormhole.send_message(data)
        return True

    def _ask_later(self, asked: int = 0) -> None:
        """A friend who was killed and is back waits elsewhere, and only asking finds that out."""

        def ask() -> None:
            if "wait" not in self._timers and self._transmit(_ASK):
                self._wait(self._patience.answer, self._move_on)
            self._ask_later(asked + 1)

        self._cancel("ask")
        if self._awaited and self._state is State.CONNECTED and asked < len(self._patience.asks):
            self._set_timer("ask", self._patience.asks[asked], ask)

    def _set_timer(self, name: str, seconds: float, act: Callable[[], None]) -> None:
        self._cancel(name)
        self._timers[name] = reactor.callLater(seconds, act)

    def _cancel(self, name: str) -> None:
        if (timer := self._timers.pop(name, None)) and timer.active():
            timer.cancel()


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text[:_LONGEST_WELCOME]).split())
