"""Runs the steps of an import in order: encoding, layout, headers, then the word filter."""

from collections.abc import Iterator
from contextlib import closing
from itertools import chain, dropwhile
from pathlib import Path
from typing import NamedTuple

from ...progress import Progress, unwatched
from ...reasons import Malformed, Reason
from .encoding import find_encoding
from .headers import header_length
from .layout import find_layout, first_line_of_each_row, is_blank
from .text_file import TextFile, declared_encoding, lines
from .word_filter import Imported, WordFilter, has_turkic_letters, is_turkic

_SAMPLE_LINES = 200
_SAMPLE_WIDTH = 200


class Entries(NamedTuple):
    """A batch of lines, sorted into those that may hold a word and those that do not."""

    headers: list[str]
    """Titles, headers and comments."""
    cells: list[str]
    """The text of each other line where its word should be."""


def read_words(path: Path, encoding: str | None = None, progress: Progress = unwatched) -> Imported:
    """The playable words of a file. Raises `Malformed` if it has none or cannot be read."""

    def stage(start: float, end: float) -> Progress:
        return lambda done: progress(start + (end - start) * done)

    is_dic = path.suffix.lower() == ".dic"
    with closing(TextFile(path)) as file:
        declared = declared_encoding(path) if is_dic else None
        codec = find_encoding(file, encoding, declared, stage(0, 0.05))

        def read(start: float, end: float) -> Iterator[Entries]:
            return entries(lines(file.text(codec, stage(start, end))), is_dic)

        # Deciding whether a list is Turkic takes another pass, so first look for its letters.
        marked = any(map(has_turkic_letters, file.text(codec, stage(0.05, 0.1))))
        word_filter = WordFilter(
            turkic=marked and is_turkic(batch.cells for batch in read(0.1, 0.3))
        )
        for batch in read(0.3 if marked else 0.1, 0.85):
            word_filter.add(batch.cells, batch.headers)
    imported = word_filter.finish(stage(0.85, 1))
    if not imported.words:
        raise Malformed(Reason.NO_WORDS if imported.skipped else Reason.FILE_EMPTY)
    progress(1)
    return imported


def entries(batches: Iterator[list[str]], is_dic: bool) -> Iterator[Entries]:
    """Finds the layout and the header from the first lines, then takes the word from each line."""
    top, batches = _split_off_top(batches)
    layout = find_layout(_sample(top), is_dic)
    batches = chain([top], batches)
    if layout.separator:
        batches = first_line_of_each_row(batches, layout.separator)
    top, batches = _split_off_top(batches)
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


def _split_off_top(batches: Iterator[list[str]]) -> tuple[list[str], Iterator[list[str]]]:
    """The first lines, without leading blank ones, and the batches that follow them."""
    top: list[str] = []
    for batch in batches:
        top += batch if top else dropwhile(is_blank, batch)
        if len(top) >= _SAMPLE_LINES:
            break
    return top[:_SAMPLE_LINES], chain([top[_SAMPLE_LINES:]], batches)


def _sample(top: list[str]) -> list[str]:
    return [line[:_SAMPLE_WIDTH] for line in top]
