"""A page reads the store on a worker, because a long record takes a while."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from bullscows_qt.play.play import Play
from bullscows_qt.progress import Progress
from bullscows_qt.qt.page import Page

T = TypeVar("T")


class StoreReader:
    """A new job cancels the last one of the same name, and leaving the page cancels them all."""

    def __init__(self, page: Page, play: Play) -> None:
        self._page = page
        self._data = play.data
        self._workers = play.workers

    def ask(self, name: str, query: Callable[[Connection], T], done: Callable[[T], None]) -> None:
        self._page.run(
            self._workers.reading, lambda _: self._data.read_saved(query), done, name=name
        )

    def work_out(self, name: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        """Run the engine on another worker, so that it does not hold up the reading."""
        self._page.run(self._workers.pages, work, done, name=name)
