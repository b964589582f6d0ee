"""Play is handed a clock, so that it runs under Qt, under asyncio or in a test."""

from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    """It calls back on the one thread that plays. An asyncio event loop is such a clock."""

    def time(self) -> float:
        """Give the seconds since some fixed moment. Setting the system's time does not move it."""

    def call_later(self, delay: float, callback: Callable[[], object], /) -> object: ...

    def call_soon_threadsafe(self, callback: Callable[[], object], /) -> object: ...


class Timer:
    """It acts once, some seconds after it was last started, unless it is stopped."""

    def __init__(
        self, clock: Clock, seconds: float, act: Callable[[], object] | None = None
    ) -> None:
        self.seconds = seconds
        self._clock = clock
        self._act = act
        self._run: object = None

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(self) -> None:
        self._run = run = object()
        self._clock.call_later(self.seconds, lambda: self._ring(run))

    def stop(self) -> None:
        self._run = None

    def _ring(self, run: object) -> None:
        if run is self._run:
            self.stop()
            if self._act:
                self._act()


class Stopwatch:
    """It measures the time for which a game has been on show, and hands it over in instalments."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._since: float | None = None
        self._gathered = 0.0

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        """This much has been measured since the last `take`."""
        return self._gathered + (0 if self._since is None else self._clock.time() - self._since)

    def run(self, running: bool) -> None:
        self._gathered = self.seconds
        self._since = self._clock.time() if running else None

    def take(self) -> float:
        self.run(self.running)
        taken, self._gathered = self._gathered, 0.0
        return taken
