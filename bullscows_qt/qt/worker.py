"""Runs slow work on a QThread, so that the window never waits."""

import queue
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, Signal, Slot

from ..progress import Progress
from ..rules import Refusal

T = TypeVar("T")
_REPORT_EVERY = 0.1


class _Cancelled(BaseException):
    pass


@dataclass(eq=False)
class _Job:
    name: str
    work: Callable[[Progress], Any]
    done: Callable[[Any], None]
    refused: Callable[[Refusal], None] | None
    progressed: Progress | None
    ended: Callable[[], None] | None
    cancelled: bool = False


class _Thread(QThread):
    ended = Signal(object, object)
    progressed = Signal(object, float)

    def __init__(self, parent: QObject, behind: "tuple[Worker, ...]") -> None:
        super().__init__(parent)
        self._behind = behind
        self.jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()

    def run(self) -> None:
        while job := self.jobs.get():
            self._do(job)

    def _do(self, job: _Job) -> None:
        reported = time.monotonic()

        def progress(done: float) -> None:
            nonlocal reported
            while any(other.busy for other in self._behind) and not job.cancelled:
                time.sleep(0.005)
            if job.cancelled:
                raise _Cancelled
            if job.progressed and time.monotonic() - reported > _REPORT_EVERY:
                reported = time.monotonic()
                self.progressed.emit(job, done)

        try:
            progress(0)
            # In a closure, the result reaches the other thread without Qt converting it.
            result = job.work(progress)
            self.ended.emit(job, lambda: job.done(result))
        except _Cancelled:
            pass
        except Exception as error:
            self.ended.emit(job, error)


class Worker(QObject):
    """Jobs run in order. Each has a name, and a new job cancels the last one of that name."""

    def __init__(self, parent: QObject, *behind: "Worker") -> None:
        """Threads share one interpreter, so this one rests while one that it is `behind` works."""
        super().__init__(parent)
        self._wanted: dict[str, _Job] = {}
        self._begun = self._closed = False
        self._thread = _Thread(self, behind)
        self._thread.ended.connect(self._deliver)
        self._thread.progressed.connect(self._report)

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def begin(self) -> None:
        """Jobs wait until this is called."""
        self._begun = True
        if self.busy:
            self._thread.start()

    def start(
        self,
        name: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        refused: Callable[[Refusal], None] | None = None,
        progressed: Progress | None = None,
        ended: Callable[[], None] | None = None,
    ) -> None:
        """`work` runs on the thread. The others run here, unless the job is cancelled.

        `ended` runs first, whether the work gave an answer, a refusal or an error.
        """
        self.cancel(name)
        if not self._closed:
            self._wanted[name] = job = _Job(name, work, done, refused, progressed, ended)
            self._thread.jobs.put(job)
            if self._begun:
                self._thread.start()

    def cancel(self, *names: str) -> None:
        for name in names:
            if job := self._wanted.pop(name, None):
                job.cancelled = True

    def drop_answer(self, name: str) -> None:
        """The job runs to its end, but whoever asked for it has gone."""
        if job := self._wanted.get(name):
            job.done = lambda _: None

    def close(self) -> None:
        self._closed = True
        self.cancel(*self._wanted)
        self._thread.jobs.put(None)
        self._thread.wait()

    @Slot(object, object)
    def _deliver(self, job: _Job, ending: Callable[[], None] | Exception) -> None:
        # An answer may already be queued when its job is cancelled.
        if job.cancelled:
            return
        del self._wanted[job.name]
        if job.ended:
            job.ended()
        if not isinstance(ending, Exception):
            ending()
        elif job.refused and isinstance(ending, Refusal):
            job.refused(ending)
        else:
            raise ending

    @Slot(object, float)
    def _report(self, job: _Job, done: float) -> None:
        if job.progressed and not job.cancelled:
            job.progressed(done)


class Workers:
    """The window's threads. Long work on one never holds up the work of another."""

    def __init__(self, parent: QObject) -> None:
        self.game = Worker(parent)
        """Hints, the count and the computer's moves."""
        self.pages = Worker(parent, self.game)
        """Reviews, ratings and other work of the engine for a page."""
        self.reading = Worker(parent)
        """Statistics from the store."""
        self.files = Worker(parent, self.game)
        """Exports and backups, which the window waits for before it closes."""
        self.chores = Worker(parent, self.game, self.pages, self.files)
        """Work that nobody is waiting for."""
        self.all = (self.game, self.pages, self.reading, self.files, self.chores)

    def begin(self) -> None:
        for worker in self.all:
            worker.begin()
