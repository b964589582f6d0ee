"""Slow work is done as named jobs, whose answers come back on the thread that plays."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from ..progress import Progress
from ..rules import Refusal
from .clock import Clock

T = TypeVar("T")
_REPORT_EVERY = 0.1


class _Cancelled(BaseException):
    pass


@dataclass(eq=False)
class Job:
    """`Worker.start` says what each field means."""

    name: str
    work: Callable[[Progress], Any]
    done: Callable[[Any], None]
    refused: Callable[[Refusal], None] | None
    progressed: Progress | None
    ended: Callable[[], None] | None
    cancelled: bool = False


class Worker:
    """Jobs run in order, and a new job cancels the last one of the same name.

    This worker runs them on the clock's own thread. A front that must go on answering meanwhile
    overrides `queue`, and calls `do` on a thread of its own.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._wanted: dict[str, Job] = {}
        self._closed = False

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def start(
        self,
        name: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        refused: Callable[[Refusal], None] | None = None,
        progressed: Progress | None = None,
        ended: Callable[[], None] | None = None,
    ) -> None:
        """Only `work` may run on another thread. The rest never run if the job is cancelled.

        `ended` runs first, whether the work gave an answer, a refusal or an error.
        """
        self.cancel(name)
        if not self._closed:
            self._wanted[name] = job = Job(name, work, done, refused, progressed, ended)
            self.queue(job)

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

    def queue(self, job: Job) -> None:
        self._clock.call_soon_threadsafe(partial(self.do, job))

    def give_way(self, job: Job) -> None:
        """A worker with a thread of its own may rest here while more urgent work is done."""

    def do(self, job: Job) -> None:
        reported = self._clock.time()

        def progress(done: float) -> None:
            nonlocal reported
            self.give_way(job)
            if job.cancelled:
                raise _Cancelled
            if job.progressed and self._clock.time() - reported > _REPORT_EVERY:
                reported = self._clock.time()
                self._clock.call_soon_threadsafe(partial(self._report, job, done))

        try:
            progress(0)
            ending = partial(self._deliver, job, job.work(progress), None)
        except _Cancelled:
            return
        except Exception as error:
            ending = partial(self._deliver, job, None, error)
        self._clock.call_soon_threadsafe(ending)

    def _deliver(self, job: Job, answer: object, error: Exception | None) -> None:
        # An answer may already be queued when its job is cancelled.
        if job.cancelled:
            return
        del self._wanted[job.name]
        if job.ended:
            job.ended()
        if error is None:
            job.done(answer)
        elif job.refused and isinstance(error, Refusal):
            job.refused(error)
        else:
            raise error

    def _report(self, job: Job, done: float) -> None:
        if job.progressed and not job.cancelled:
            job.progressed(done)


class Workers:
    """Play has five workers, so that long work of one sort never holds up another sort."""

    def __init__(self, make: Callable[..., Worker]) -> None:
        """`make` is given the workers to which the new one should give way."""
        self.game = make()
        """It does hints, the count and the computer's moves."""
        self.pages = make(self.game)
        """It does grading, and the engine's other work for a page."""
        self.reading = make()
        """It reads statistics from the store."""
        self.files = make(self.game)
        """It writes exports and backups, which the window waits for before it closes."""
        self.chores = make(self.game, self.pages, self.files)
        """It does the work that nobody is waiting for."""
        self.all = (self.game, self.pages, self.reading, self.files, self.chores)
