"""This module runs magic-wormhole's own mailbox server."""

from collections.abc import Callable
from typing import Any

from twisted.application.internet import StreamServerEndpointService
from twisted.internet import reactor as untyped
from twisted.internet.error import CannotListenError
from wormhole_mailbox_server import server_tap

from bullscows_qt.reasons import Illegal, Reason

from .limits import LONGEST_MESSAGE


def run_relay(port: int, interface: str, ready: Callable[[int], None]) -> None:
    """Run until the process is told to stop. The relay keeps all in memory, and writes no log."""
    reactor: Any = untyped
    options = server_tap.Options()
    # A message travels as hexadecimal, in an envelope.
    limit = f"--websocket-protocol-option=maxMessagePayloadSize={LONGEST_MESSAGE * 3}"
    options.parseOptions(["--channel-db=:memory:", "--disallow-list", "--blur-usage=3600", limit])
    server = server_tap.makeService(options)
    # The server's own listener would only log a port that is taken, and not say which port it got.
    (listener,) = (each for each in server if isinstance(each, StreamServerEndpointService))
    server.removeService(listener)
    try:
        listening = reactor.listenTCP(port, listener.factory, interface=interface)
    except CannotListenError as error:
        cause = getattr(error.socketError, "strerror", None) or error.socketError
        raise Illegal(Reason.CANNOT_LISTEN, place=f"{interface}:{port}", text=cause) from error
    server.startService()
    ready(listening.getHost().port)
    reactor.run()
