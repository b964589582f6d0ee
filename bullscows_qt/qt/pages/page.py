"""A page that covers the game until the player goes back."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.progress import Progress
from bullscows_qt.rules import Refusal
from bullscows_qt.text.language import tr

from ..kit.widgets import Button, Label, column, row
from ..worker import Worker

T = TypeVar("T")


class Section(Enum):
    """The places on the rail. Each page belongs to one."""

    BOARD = auto()
    PLAY = auto()
    DAILY = auto()
    JOURNEY = auto()
    RECORD = auto()
    SETTINGS = auto()


class Page(QWidget):
    """A title, and jobs that end when the page is left."""

    left = Signal()

    def __init__(self, title: str, section: Section, back: bool = False) -> None:
        """A page that the rail does not open has a `back` button, to the one that it does."""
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
        self._jobs: set[tuple[Worker, str]] = set()
        self._stopped = False
        self.go_back: Callable[[], None] | None = None
        """Where Back leads, if not to the first page of the section."""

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
