"""This stops a search that has had its share of work."""

import math
import time

from ..progress import Progress


class Spent(Exception):
    """The search must make do with what it has found."""


class Effort:
    """This `Progress` raises `Spent` after so much processor time, or so many calls.

    A limit on calls stops the same search at the same point on every machine.
    """

    def __init__(
        self, progress: Progress, *, seconds: float = math.inf, steps: float = math.inf
    ) -> None:
        self._progress = progress
        self._seconds = seconds
        self._started = time.thread_time()
        self.steps_left = steps

    def __call__(self, done: float = 0) -> None:
        self.steps_left -= 1
        used = (time.thread_time() - self._started) / self._seconds
        if self.steps_left < 0 or used >= 1:
            raise Spent
        self._progress(used)
