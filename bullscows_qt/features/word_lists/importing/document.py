"""This defines what the reader of each kind of file is given, and what it gives back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from bullscows_qt.progress import Progress
from bullscows_qt.reasons import Malformed, Reason

from .layout import folded

EVERY_WORD = "all"
LONGEST_LABEL = 20

Text: TypeAlias = Callable[[Progress], Iterator[str]]
"""This gives a file's text in pieces, from the start each time."""


class Choices(NamedTuple):
    """The player has decided these. Whatever is None is worked out from the file."""

    column: str | None = None
    """The player gives a column's number or heading, or `EVERY_WORD`."""
    header: bool | None = None
    """The first line is a title or a heading, or it is not."""
    accents: bool | None = None


class Column(NamedTuple):
    number: int
    """Columns count from 1."""
    heading: str
    example: str


@dataclass
class Entries:
    """A file's contents come in batches. Only cells can become words; the rest is counted."""

    cells: list[str] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    """Titles, headings and comments all count as headers."""
    others: list[str] = field(default_factory=list)
    """These lie outside the column that is read."""
    flagged: list[str] = field(default_factory=list)
    """A dictionary lists these, but marks them as no words by themselves."""


class Document(NamedTuple):
    """A file becomes a document once its arrangement is known."""

    entries: Callable[[Progress], Iterator[Entries]]
    columns: tuple[Column, ...]
    column: int | None
    """The column with this number is read. None means that every word is."""
    header: bool = False


def find_column(columns: Sequence[Column], choice: str) -> int:
    """Return the number of the column that the player means."""
    wanted = folded(choice)
    for column in columns:
        if wanted == str(column.number):
            return column.number
    for column in columns:
        if wanted and wanted == folded(column.heading):
            return column.number
    known = ", ".join(f"{column.number} {column.heading}".strip() for column in columns)
    raise Malformed(Reason.NO_SUCH_COLUMN, text=choice, name=known or "1")
