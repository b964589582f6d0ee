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
    """A title, a way back, and jobs that end when the page is left."""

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
        self.for_another_kind: Callable[[], None] | None = None
        """Opens the page again, if it is about the kind of code on the board."""
        self._jobs: set[tuple[Worker, str]] = set()

    def run(
        self,
        worker: Worker,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        refused: Callable[[Refusal], None] | None = None,
        name: str = "",
    ) -> None:
        """Start a job that ends when the page is left, or when it starts another so named."""
        name = f"page {id(self)} {name}"
        self._jobs.add((worker, name))
        worker.start(name, work, done, refused)

    def stop(self) -> None:
        for worker, name in self._jobs:
            worker.cancel(name)
