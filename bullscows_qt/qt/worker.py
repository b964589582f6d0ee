"""Slow work runs on a QThread, so that the window never waits."""

import queue
import time

from PySide6.QtCore import QObject, QThread

from ..play.worker import Job, Worker
from .clock import QtClock


class ThreadWorker(Worker):
    """Threads share one interpreter, so this one rests while one that it is `behind` works."""

    def __init__(self, parent: QObject, *behind: Worker) -> None:
        self._thread = _JobThread(parent, self)
        super().__init__(QtClock(self._thread))
        self._behind = behind
        self._begun = False

    def begin(self) -> None:
        """Jobs wait until this is called."""
        self._begun = True
        if self.busy:
            self._thread.start()

    def queue(self, job: Job) -> None:
        self._thread.jobs.put(job)
        if self._begun:
            self._thread.start()

    def give_way(self, job: Job) -> None:
        while any(other.busy for other in self._behind) and not job.cancelled:
            time.sleep(0.005)

    def close(self) -> None:
        super().close()
        self._thread.jobs.put(None)
        self._thread.wait()


class _JobThread(QThread):
    def __init__(self, parent: QObject, worker: ThreadWorker) -> None:
        super().__init__(parent)
        self.worker = worker
        self.jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()

    def run(self) -> None:
        while job := self.jobs.get():
            self.worker.do(job)


def workers_in(window: QObject) -> list[ThreadWorker]:
    """Find the window's own workers, and those of its open dialogs."""
    return [thread.worker for thread in window.findChildren(_JobThread)]
