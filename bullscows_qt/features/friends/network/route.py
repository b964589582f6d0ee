"""A route reaches a relay: through the system's proxy if there is one, and by TLS for wss://."""

import os
import re
from base64 import b64encode
from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import certifi
import ifaddr
from OpenSSL import SSL, crypto
from twisted.internet import error, reactor, ssl
from twisted.internet.defer import Deferred
from twisted.internet.endpoints import HostnameEndpoint, connectProtocol
from twisted.internet.protocol import Factory, Protocol
from twisted.protocols.tls import TLSMemoryBIOFactory

from bullscows_qt.reasons import Illegal, Reason, Refusal

_LONGEST_PROXY_ANSWER = 16_384


class Route:
    """A route is one try. If it fails, `trouble` says why."""

    def __init__(self, address: str) -> None:
        self._address, self._relay = address, urlsplit(address)
        self._host = self._relay.hostname or ""
        self.port = self._relay.port or (443 if self._relay.scheme == "wss" else 80)
        self._proxy = _proxy_for(self._host)
        self._wire: _Wire | None = None
        self.is_through = False
        """The relay itself has answered, and agreed to a WebSocket."""
        self._reason = Reason.PROXY_FAILS if self._proxy else Reason.RELAY_BLOCKED

    @property
    def trouble(self) -> Refusal:
        if self._reason is Reason.PROXY_FAILS:
            # What comes before an @ is a password.
            name = self._proxy.rpartition("@")[2].rpartition("://")[2].rstrip("/")
            return Illegal(self._reason, text=name)
        return Illegal(self._reason, text=self._address)

    async def connect(self, client: Any) -> None:
        """Give the client factory's protocol a connection to the relay, or raise an error."""
        factory: Any = Factory.forProtocol(lambda: _Watched(self, client.buildProtocol(None)))
        try:
            if self._relay.scheme == "wss":
                roots = _trust_roots(os.environ.get("SSL_CERT_FILE") or certifi.where())
                options = ssl.optionsForClientTLS(self._host, roots)
                factory = TLSMemoryBIOFactory(options, True, factory)
        except (OSError, crypto.Error):
            self._reason = Reason.RELAY_NOT_TRUSTED
            raise
        try:
            wire = await self._dial()
        except (error.DNSLookupError, error.NoRouteError) as failure:
            if _is_offline():
                self._reason = Reason.OFFLINE
            elif isinstance(failure, error.DNSLookupError) and not self._proxy:
                self._reason = Reason.RELAY_NOT_FOUND
            raise
        self._reason = Reason.NO_RELAY
        wire.carry(factory.buildProtocol(None))

    def hang_up(self) -> None:
        if self._wire and self._wire.transport:
            self._wire.transport.abortConnection()

    async def _dial(self) -> "_Wire":
        self._wire = wire = _Wire()
        if not self._proxy:
            await connectProtocol(HostnameEndpoint(reactor, self._host, self.port), wire)
            return wire
        proxy = urlsplit(self._proxy if "://" in self._proxy else f"http://{self._proxy}")
        endpoint = HostnameEndpoint(reactor, proxy.hostname or "", proxy.port or 80)
        await connectProtocol(endpoint, wire)
        await wire.ask_proxy(self._tunnel_request(proxy))
        return wire

    def _tunnel_request(self, proxy: SplitResult) -> bytes:
        target = f"[{self._host}]:{self.port}" if ":" in self._host else f"{self._host}:{self.port}"
        lines = [f"CONNECT {target} HTTP/1.1", f"Host: {target}"]
        if proxy.username:
            login = unquote(f"{proxy.username}:{proxy.password or ''}")
            lines.append(f"Proxy-Authorization: Basic {b64encode(login.encode()).decode()}")
        return "\r\n".join([*lines, "", ""]).encode()

    def note_loss(self, reason: Any) -> None:
        if reason.check(SSL.Error, ssl.VerificationError):
            self._reason = Reason.RELAY_NOT_TRUSTED


class _Wire(Protocol):
    """This carries another protocol, after any proxy has agreed. Twisted has no CONNECT client."""

    transport: Any

    def __init__(self) -> None:
        self._carried: Any = None
        self._answer = b""
        self._agreed: Deferred[None] | None = None

    def ask_proxy(self, request: bytes) -> Deferred[None]:
        self._agreed = Deferred()
        self.transport.write(request)
        return self._agreed

    def carry(self, protocol: Any) -> None:
        self._carried = protocol
        protocol.makeConnection(self.transport)

    def dataReceived(self, data: bytes) -> None:
        if self._carried:
            self._carried.dataReceived(data)
            return
        self._answer += data
        if self._agreed and re.match(rb"(?s)HTTP/1\.[01] 2\d\d.*\r\n\r\n", self._answer):
            self._agreed.callback(None)
        elif b"\r\n\r\n" in self._answer or len(self._answer) > _LONGEST_PROXY_ANSWER:
            self.transport.abortConnection()

    def connectionLost(self, reason: Any = None) -> None:
        if self._carried:
            self._carried.connectionLost(reason)
        elif self._agreed and not self._agreed.called:
            self._agreed.errback(reason)


class _Watched(Protocol):
    """The library does not say how far a connection got, nor which kind of error ended it."""

    def __init__(self, route: Route, protocol: Any) -> None:
        self._route, self._protocol = route, protocol

    def connectionMade(self) -> None:
        self._protocol.makeConnection(self.transport)

    def dataReceived(self, data: bytes) -> None:
        self._route.is_through |= data.startswith(b"HTTP/1.1 101")
        self._protocol.dataReceived(data)

    def connectionLost(self, reason: Any = None) -> None:
        self._route.note_loss(reason)
        self._protocol.connectionLost(reason)


def _proxy_for(host: str) -> str:
    """A relay inside the school or the home is reached directly."""
    is_inside = "." not in host or host.endswith(".local")
    with suppress(ValueError):
        is_inside = ip_address(host).is_private
    proxies = {} if is_inside or proxy_bypass(host) else getproxies()
    return proxies.get("https") or proxies.get("http") or ""


@cache
def _trust_roots(path: str) -> Any:
    pattern = rb"-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----"
    found = re.findall(pattern, Path(path).read_bytes())
    return ssl.trustRootFromCertificates([ssl.Certificate.loadPEM(each) for each in found])


def _is_offline() -> bool:
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    addresses = (ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found)
    return all(each.is_loopback or each.is_link_local for each in addresses)
