"""The rest of the program uses a line through this module, from any thread."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self

from bullscows_qt.first_use import OnFirstUse

from .events import Event

if TYPE_CHECKING:
    from . import connection
else:
    connection = OnFirstUse(".connection", __package__)


class _NetworkThread:
    """Twisted's reactor runs on a thread of its own. It starts on first use, and cannot restart."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[Callable[[], None]] = []
        self._reactor: Any = None

    def call(self, job: Callable[[], None]) -> None:
        """Jobs run in the order given. The caller never waits, not even for the imports."""
        with self._lock:
            if self._reactor:
                self._reactor.callFromThread(job)
                return
            if not self._waiting:
                threading.Thread(target=self._run, name="network", daemon=True).start()
            self._waiting.append(job)

    def _run(self) -> None:
        reactor = connection.reactor  # The import is slow, so it is made outside the lock.
        with self._lock:
            self._reactor = reactor
            while self._waiting:
                reactor.callFromThread(self._waiting.pop(0))
        reactor.run(installSignalHandlers=False)


_THREAD = _NetworkThread()


class Line:
    """Nothing here blocks. `tell` is called with each event, on the network's thread.

    Once two sides have met, the line finds the other again by itself after any break. Messages sent
    meanwhile are dropped, so each `State.CONNECTED` begins a fresh exchange.
    """

    def __init__(
        self, relay: str, hosting: bool, tell: Callable[[Event], None], identity: str = ""
    ) -> None:
        """An empty `relay` stands for the library's public one."""
        self._closed = threading.Event()
        self._connection: connection.RelayConnection

        def make() -> None:
            self._connection = connection.RelayConnection(relay, hosting, tell, identity)

        _THREAD.call(make)

    def invite(self) -> Self:
        _THREAD.call(lambda: self._connection.invite())
        return self

    def join(self, text: str) -> Self:
        """The text has the invitation's code somewhere in it."""
        _THREAD.call(lambda: self._connection.join(text))
        return self

    def meet_again(self, key: str) -> Self:
        _THREAD.call(lambda: self._connection.meet_again(key))
        return self

    def send(self, data: bytes) -> None:
        _THREAD.call(lambda: self._connection.send(data))

    def close(self) -> None:
        _THREAD.call(lambda: self._connection.close(self._closed.set))

    def wait_until_closed(self, seconds: float) -> None:
        """Wait before the program ends, so that its last messages get out."""
        self._closed.wait(seconds)
