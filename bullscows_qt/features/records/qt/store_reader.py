"""Reads the store for a page, on a worker, because a long record takes a while."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from bullscows_qt.progress import Progress
from bullscows_qt.qt.pages.page import Page
from bullscows_qt.qt.worker import Workers
from bullscows_qt.storage.store import Store

T = TypeVar("T")


class StoreReader:
    """A new job cancels the last one of the same name, and leaving the page cancels them all."""

    def __init__(self, page: Page, store: Store, workers: Workers) -> None:
        self._page = page
        self._store = store
        self._workers = workers

    def ask(self, name: str, query: Callable[[Connection], T], done: Callable[[T], None]) -> None:
        def work(progress: Progress) -> T:
            self._store.wait()  # So that the game just played is counted.
            return self._store.read(query)

        self._page.run(self._workers.reading, work, done, name=name)

    def work_out(self, name: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        """For the engine, whose work must not hold up the reading."""
        self._page.run(self._workers.pages, work, done, name=name)
