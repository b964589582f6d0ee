"""Twisted's reactor runs on a thread of its own. It starts on first use, and cannot restart."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from bullscows_qt.first_use import OnFirstUse

if TYPE_CHECKING:
    from . import meeting_place
else:
    meeting_place = OnFirstUse(".meeting_place", __package__)

_lock = threading.Lock()
_waiting: list[Callable[[], None]] = []
_thread: threading.Thread | None = None
_reactor: Any = None


def call(job: Callable[[], None]) -> None:
    """Jobs run in the order given. The caller never waits, not even for the imports."""
    global _thread
    with _lock:
        if _reactor:
            _reactor.callFromThread(job)
            return
        _waiting.append(job)
        if not _thread:
            _thread = threading.Thread(target=_run, name="network", daemon=True)
            _thread.start()


def _run() -> None:
    global _reactor
    reactor = meeting_place.reactor  # The import is slow, so it is made outside the lock.
    with _lock:
        _reactor = reactor
        for job in _waiting:
            _reactor.callFromThread(job)
        _waiting.clear()
    _reactor.run(installSignalHandlers=False)
