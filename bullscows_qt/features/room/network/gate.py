"""Every connection passes the gate, which limits who connects, how often, and what they send."""

import time
from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from http import HTTPStatus
from typing import Any

from twisted.internet import reactor as untyped
from twisted.internet.interfaces import IAddress
from twisted.internet.protocol import Factory
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory

from bullscows_qt.reasons import Illegal, Reason
from bullscows_qt.text.refusals import explain

from .addresses import LocalAddress
from .limits import Allowance, Limits, PeerAllowances

reactor: Any = untyped
_STATUSES = {
    Reason.TOO_MUCH_SENT: HTTPStatus.TOO_MANY_REQUESTS,
    Reason.UNREADABLE_REQUEST: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Reason.ROOM_BUSY: HTTPStatus.SERVICE_UNAVAILABLE,
    Reason.NO_PIN_GIVEN: HTTPStatus.REQUEST_TIMEOUT,
}


class Trust(Enum):
    """This is what a connection has shown."""

    STRANGER = auto()
    AT_DOOR = auto()
    """It has given the PIN."""
    SEATED = auto()


class Visit(ProtocolWrapper):
    """This is one connection. It begins with HTTP, and may go on as a WebSocket."""

    def __init__(self, gate: Any, wrapped: Any) -> None:
        super().__init__(gate, wrapped)
        self.gate: Gate = gate
        self.peer = ""
        self.trust = Trust.STRANGER
        self.began = self.active = time.monotonic()
        self.is_leaving = False
        self.requests = Allowance(gate.limits.requests)
        self.say_why: Callable[[Reason], None] = self._say_in_http
        self._bytes = Allowance(gate.limits.bytes_sent)

    def makeConnection(self, transport: Any) -> None:
        self.peer = transport.getPeer().host
        super().makeConnection(transport)
        self.gate.make_way()
        # Waiting in turn, unlike a refusal, lets in a guest who shares a flooder's address.
        if wait := self.gate.by_peer[self.peer].seconds_in_debt:
            transport.pauseProducing()
            reactor.callLater(wait, transport.resumeProducing)

    def dataReceived(self, data: bytes) -> None:
        self.active = time.monotonic()
        if not self._bytes.spend(len(data)):
            self.turn_away(Reason.TOO_MUCH_SENT)
        if not self.is_leaving:
            super().dataReceived(data)

    def turn_away(self, reason: Reason) -> None:
        if self.is_leaving:
            return
        if reason is Reason.TOO_MUCH_SENT:
            self.gate.by_peer[self.peer].borrow(self.gate.limits.cost_of_flooding)
        self.say_why(reason)
        self.leave()

    def leave(self) -> None:
        """Read no more, and close once what was written has gone or has had its time."""
        if not self.is_leaving:
            self.is_leaving = True
            self.unregisterProducer()
            self.loseConnection()
            reactor.callLater(self.gate.limits.goodbye, self.drop)

    def drop(self) -> None:
        self.is_leaving = True
        if self in self.gate.protocols:
            self.abortConnection()

    def _say_in_http(self, reason: Reason) -> None:
        status, text = _STATUSES[reason], explain(Illegal(reason)).encode()
        head = (
            f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\n"
            f"Content-Type: text/plain; charset=utf-8\r\nContent-Length: {len(text)}\r\n\r\n"
        )
        self.write(head.encode() + text)


class Gate(WrappingFactory):
    """When there are too many, an old connection makes way, so that nobody can keep others out."""

    noisy = False
    """Twisted's log would keep the factory, and through it the room, after the room has closed."""

    def __init__(self, place: LocalAddress, limits: Limits) -> None:
        super().__init__(Factory())  # The site takes its place, once the port is known.
        self.limits = limits
        self._place = place
        self.by_peer = PeerAllowances(limits.connections_from_peer)

    @property
    def visits(self) -> list[Visit]:
        return [each for each in self.protocols if not each.is_leaving]

    def buildProtocol(self, addr: IAddress | None) -> Any:
        """An outsider is told nothing, nor is a peer that only connects again and again."""
        peer = getattr(addr, "host", "")
        if not self._place.admits(peer) or len(self.protocols) >= self.limits.most_connections:
            return None
        if self.by_peer[peer].seconds_in_debt > self.limits.longest_queue:
            return None
        self.by_peer[peer].borrow(1)
        return Visit(self, self.wrappedFactory.buildProtocol(addr))

    def make_way(self) -> None:
        self._thin_out(Trust.STRANGER, self.limits.most_strangers)

    def trust_more(self, visit: Visit, trust: Trust) -> None:
        visit.trust = trust
        self._thin_out(Trust.AT_DOOR, self.limits.most_at_door)

    def watch(self) -> None:
        self.by_peer.forget_full()
        overdue = time.monotonic() - self.limits.stranger
        for visit in self.visits:
            if visit.trust is Trust.STRANGER and visit.began < overdue:
                visit.turn_away(Reason.NO_PIN_GIVEN)

    def _thin_out(self, trust: Trust, most: int) -> None:
        """The one that goes is the idlest of the peer that has the most."""
        alike = [each for each in self.visits if each.trust is trust]
        if len(alike) > most:
            counts = Counter(each.peer for each in alike)
            idlest = min(alike, key=lambda each: (-counts[each.peer], each.active))
            idlest.turn_away(Reason.ROOM_BUSY)
