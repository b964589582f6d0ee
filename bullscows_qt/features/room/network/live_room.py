"""This keeps the open room and its clock, and saves each change before anyone may see it."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from twisted.internet import reactor as untyped

from bullscows_qt.reasons import Refusal

from .. import playing
from ..room import Room

reactor: Any = untyped
Save = Callable[[Room, Callable[[], object]], None]
ReportError = Callable[[Exception], None]


class LiveRoom:
    """One save is under way at a time, and the changes made meanwhile share the next."""

    def __init__(
        self, room: Room, save: Save, on_saved: Callable[[Room], None], report: ReportError
    ) -> None:
        """`on_saved` is given the state that `saved` has just replaced."""
        self.latest = self.saved = room
        self._save, self._on_saved, self._report = save, on_saved, report
        self._waiting: list[Callable[[], None]] = []
        self._is_saving = self.is_stopped = False
        self._clock_began: float | None = None
        self._tick: Any = None

    def change(
        self, change: Callable[[Room], Room], then: Callable[[], None] = lambda: None
    ) -> None:
        """Make a change or raise its `Refusal`. `then` is called once the change is `saved`."""
        try:
            self.latest = change(self._on_time())
        except Refusal:
            raise
        except Exception as error:  # The room stays as it was, and whoever asked is answered.
            self._report(error)
        self._waiting.append(then)
        self._set_tick()
        self._save_latest()

    def run_clock(self, running: bool) -> None:
        """The clock stands still while guests cannot reach the room."""
        self.latest = self._on_time()
        self._clock_began = time.monotonic() - self.latest.now if running else None
        self.change(lambda room: room)

    def stop(self) -> None:
        """Nothing is saved or told after this."""
        self.is_stopped = True
        self._set_tick()

    def _on_time(self) -> Room:
        if self._clock_began is None:
            return self.latest
        return playing.at(self.latest, time.monotonic() - self._clock_began)

    def _set_tick(self) -> None:
        """A timer is saved at each whole second, so that a kill gives nobody more time."""
        if self._tick and self._tick.active():
            self._tick.cancel()
        left = self.latest.seconds_left
        if left is not None and self._clock_began is not None and not self.is_stopped:
            self._tick = reactor.callLater(left % 1 or 1, self.change, lambda room: room)

    def _save_latest(self) -> None:
        if self._waiting and not (self._is_saving or self.is_stopped):
            self._is_saving, waiting, self._waiting = True, self._waiting, []
            done = partial(reactor.callFromThread, self._show, self.latest, waiting)
            self._save(self.latest, done)

    def _show(self, room: Room, waiting: list[Callable[[], None]]) -> None:
        if self.is_stopped:
            return
        before, self.saved, self._is_saving = self.saved, room, False
        self._save_latest()
        for then in waiting:
            then()
        self._on_saved(before)
