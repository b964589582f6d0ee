"""Lines, turned into the texts that are offered as words."""

from collections.abc import Iterator
from itertools import chain, dropwhile
from typing import NamedTuple

from .header import header_length
from .layout import find_layout, is_blank
from .records import first_lines

_SAMPLE_LINES = 200
_SAMPLE_WIDTH = 200


class Entries(NamedTuple):
    headers: list[str]
    """Titles, headers and comments."""
    cells: list[str]


def entries(batches: Iterator[list[str]], is_dic: bool) -> Iterator[Entries]:
    top, batches = _top(batches)
    layout = find_layout(_sample(top), is_dic)
    batches = chain([top], batches)
    if layout.separator:
        batches = first_lines(batches, layout.separator)
    top, batches = _top(batches)
    length = header_length(_sample(top), layout)
    yield Entries([line.strip() for line in top[:length] if not is_blank(line)], [])

    for batch in chain([top[length:]], batches):
        found = Entries([], [])
        for line in batch:
            if line.isalpha():
                found.cells.append(line)
            elif layout.is_comment(line):
                found.headers.append(line.strip())
            elif cell := layout.word(line):
                found.cells.append(cell)
        yield found


def _top(batches: Iterator[list[str]]) -> tuple[list[str], Iterator[list[str]]]:
    """Enough lines to judge by, from the first that is not blank; and the rest."""
    top: list[str] = []
    for batch in batches:
        top += batch if top else dropwhile(is_blank, batch)
        if len(top) >= _SAMPLE_LINES:
            break
    return top[:_SAMPLE_LINES], chain([top[_SAMPLE_LINES:]], batches)


def _sample(top: list[str]) -> list[str]:
    return [line[:_SAMPLE_WIDTH] for line in top]
