"""A page covers the board until the player goes back."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ..play.worker import Worker
from ..progress import Progress
from ..rules import Refusal
from ..text.language import tr
from .kit.widgets import Button, Label, column, row

T = TypeVar("T")


class Page(QWidget):
    """It has a title, a `head` and a `body` to fill, and jobs that end when it is left."""

    may_show_old_games = True
    """If so, it is closed when the player's data is erased or replaced."""
    hides_rail = False
    left = Signal()

    def __init__(self, title: str, section: str = "", back: bool = False) -> None:
        """The `section` is the page's button on the rail. By default it stays as it was.

        An inner page has a `back` button, which leads to the first page of its section.
        """
        super().__init__()
        self.section = section
        self.is_inner = back
        self.setAccessibleName(title)
        self.title = Label(title, scale=1.8, bold=True)
        self.head = row((self.title, 1))
        self.back = Button(tr("Back"), self.left.emit)
        self.head.addWidget(self.back)
        self.body = column(self.head, spacing=10)
        self.setLayout(self.body)
        self.back.setVisible(back)
        # Not a focus proxy, because Tab would skip all that comes before it.
        self.first: QWidget = self.back
        """This has the focus when the page opens."""
        self._jobs: set[tuple[Worker, str]] = set()
        self._stopped = False
        self.go_back: Callable[[], None] | None = None
        """If this is set, Back calls it."""

    def run(
        self,
        worker: Worker,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        refused: Callable[[Refusal], None] | None = None,
        name: str = "",
    ) -> None:
        """Start a job that ends when the page is left, or when it starts another so named."""
        if self._stopped:  # Until it is deleted, a view on it may still ask for more rows.
            return
        name = f"page {id(self)} {name}"
        self._jobs.add((worker, name))
        worker.start(name, work, done, refused)

    def stop(self) -> None:
        self._stopped = True
        for worker, name in self._jobs:
            worker.cancel(name)
