"""The rest of the program uses a line through this module, from any thread."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.play.network_thread import NETWORK

from .events import Caller, Event

if TYPE_CHECKING:
    from . import connection
else:
    connection = OnFirstUse(".connection", __package__)


class Line:
    """Nothing here blocks. `tell` is called with each event, on the network's thread.

    Once two sides have met, the line finds the other again by itself after any break. Messages sent
    meanwhile are dropped, so each `State.CONNECTED` begins a fresh exchange.
    """

    def __init__(
        self, relay: str, hosting: bool, tell: Callable[[Event], None], caller: Caller
    ) -> None:
        """An empty `relay` stands for the public one."""
        self._closed = threading.Event()
        self._connection: connection.RelayConnection

        def make() -> None:
            self._connection = connection.RelayConnection(relay, hosting, tell, caller)

        NETWORK.call(make)

    def invite(self) -> Self:
        NETWORK.call(lambda: self._connection.invite())
        return self

    def join(self, text: str) -> Self:
        """The text has the invitation's code somewhere in it."""
        NETWORK.call(lambda: self._connection.join(text))
        return self

    def meet_again(self, key: str) -> Self:
        NETWORK.call(lambda: self._connection.meet_again(key))
        return self

    def send(self, data: bytes) -> None:
        NETWORK.call(lambda: self._connection.send(data))

    def await_friend(self, awaited: bool) -> None:
        """Say whether something is due from the friend, as it is at first.

        While it is, the line asks a few times whether they are there. Otherwise it is silent.
        """
        NETWORK.call(lambda: self._connection.await_friend(awaited))

    def close(self) -> None:
        NETWORK.call(lambda: self._connection.close(self._closed.set))

    def wait_until_closed(self, seconds: float) -> None:
        """Wait before the program ends, so that its last messages get out."""
        self._closed.wait(seconds)
