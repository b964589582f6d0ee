"""Reads the store for a page, on a worker, because a long record takes a while."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from ...progress import Progress
from ...storage.store import Store
from ..control.worker import Worker
from .page import Page

T = TypeVar("T")


class StoreReader:
    """A new job cancels the last one of the same name, and leaving the page cancels them all."""

    def __init__(self, page: Page, store: Store, worker: Worker) -> None:
        self._page = page
        self._store = store
        self._worker = worker

    def ask(self, name: str, query: Callable[[Connection], T], done: Callable[[T], None]) -> None:
        def work(progress: Progress) -> T:
            self._store.wait()  # So that the game just played is counted.
            return self._store.read(query)

        self.run(name, work, done)

    def run(self, name: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        self._page.run(self._worker, work, done, name=name)
