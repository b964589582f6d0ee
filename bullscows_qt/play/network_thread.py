"""Twisted's reactor runs on a thread of its own, which friends and rooms share."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..first_use import OnFirstUse

if TYPE_CHECKING:
    from twisted.internet import reactor
else:
    reactor = OnFirstUse("twisted.internet.reactor")


class _NetworkThread:
    """It starts on first use, and cannot restart."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[Callable[[], object]] = []
        self._hand_over: Callable[[Callable[[], object]], None] | None = None

    def call(self, job: Callable[[], object]) -> None:
        """Jobs run in the order given. The caller never waits, not even for the imports."""
        with self._lock:
            if self._hand_over:
                self._hand_over(job)
                return
            if not self._waiting:
                threading.Thread(target=self._run, name="network", daemon=True).start()
            self._waiting.append(job)

    def _run(self) -> None:
        untyped: Any = reactor
        hand_over = untyped.callFromThread  # The import is slow, so it is made outside the lock.
        with self._lock:
            self._hand_over = hand_over
            while self._waiting:
                hand_over(self._waiting.pop(0))
        untyped.run(installSignalHandlers=False)


NETWORK = _NetworkThread()
