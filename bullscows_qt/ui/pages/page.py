"""A page that covers the game until the player goes back."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...progress import Progress
from ...rules import Refusal
from ..control.worker import Worker
from ..kit.widgets import GAP, Button, Label, column, row
from ..text.language import tr

T = TypeVar("T")


class Page(QWidget):
    left = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.title = Label(title, scale=1.6, bold=True)
        self.back = Button(tr("Back to the game"), self.left.emit)
        self.head = row(self.title, self.back)
        self.head.setStretchFactor(self.title, 1)
        self.body = column(self.head, spacing=GAP)
        self.setLayout(self.body)
        # Not a focus proxy, because Tab would skip all that comes before it.
        self.first: QWidget = self.back
        self._workers: set[Worker] = set()

    def run(
        self,
        worker: Worker,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        refused: Callable[[Refusal], None] | None = None,
    ) -> None:
        """Start a job that ends when the page is left, or when the page starts another."""
        self._workers.add(worker)
        worker.start(f"page {id(self)}", work, done, refused)

    def stop(self) -> None:
        for worker in self._workers:
            worker.cancel(f"page {id(self)}")
