"""Measures the time for which a game has been on show."""

import time


class Stopwatch:
    """It goes by a clock that cannot be set, and hands over its time in instalments."""

    def __init__(self) -> None:
        self._since: float | None = None
        self._gathered = 0.0

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        """Since the last `take`."""
        return self._gathered + (0 if self._since is None else time.monotonic() - self._since)

    def run(self, running: bool) -> None:
        self._gathered = self.seconds
        self._since = time.monotonic() if running else None

    def take(self) -> float:
        self.run(self.running)
        taken, self._gathered = self._gathered, 0.0
        return taken
