"""This reads a file that is made of lines: a list, a table, a glossary or a Hunspell dictionary."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, dropwhile, islice
from typing import TYPE_CHECKING

from bullscows_qt.progress import Progress
from bullscows_qt.reasons import Malformed

from . import line_entries
from .columns import describe_columns, with_named_heading, with_word_column
from .decorations import MARKER, Decorations, find_decorations
from .document import EVERY_WORD, Choices, Document, Entries, Text, find_column
from .headers import header_length
from .layout import Layout, find_layout, first_line_of_each_row, is_blank, is_row
from .pieces import lines
from .running_words import BETWEEN_WORDS, is_running, is_spaced, title_length

if TYPE_CHECKING:
    from .hunspell import Affixes

_SAMPLE_LINES = 200
_SAMPLE_WIDTH = 200

Batches = Iterator[list[str]]
Take = Callable[[str, Entries], None]


class LineFile:
    """This finds the arrangement from the first lines. `is_dic` says that the file is a `.dic`."""

    def __init__(
        self, text: Text, progress: Progress, is_dic: bool = False, affixes: "Affixes | None" = None
    ) -> None:
        self._text = text
        self._affixes = affixes
        self._raw = _sample(_after_blank_lines(lines(text(progress))))
        layout = find_layout(self._raw, is_dic)
        self._decorations = Decorations() if layout.hunspell else find_decorations(self._raw)
        sample = list(map(self._decorations.removed, self._raw))
        if self._decorations.glossed:
            layout = Layout(separator="\t")
        elif self._decorations.marked:
            layout = find_layout(sample, is_dic=False)
        self._spaced = not (layout.separator or layout.hunspell) and is_spaced(sample)
        self._usual = Layout(separator="\t") if self._spaced else layout
        self._lines = list(map(self._rewritten, self._raw))
        self._running = (
            self._usual.separator is not None
            and not self._decorations.glossed
            and is_running(self._lines, self._usual, self._spaced)
        )
        self._rows = _sample(self._table_rows(progress))
        self._layout = self._usual
        if self._usual.separator:
            self._layout = with_word_column(self._rows, self._usual)
        self._columns = describe_columns(self._rows, self._layout)

    def document(self, choices: Choices) -> Document:
        column = choices.column
        if column is None and self._running:
            column = EVERY_WORD
        if column == EVERY_WORD and not self._layout.hunspell:
            return self._every_word(choices.header)
        layout, header = self._layout, choices.header
        if column is not None and column != EVERY_WORD:
            try:
                layout = replace(layout, column=find_column(self._columns, column) - 1)
            except Malformed:
                if not (named := with_named_heading(self._rows, layout, column)):
                    raise
                layout, header = named, header is not False
        return self._one_column(layout, header)

    def _every_word(self, header: bool | None) -> Document:
        at_spaces = self._spaced or not self._layout.separator
        if self._running:
            top = title_length(self._lines, self._spaced)
        else:
            top = header_length(self._lines, self._layout)
        read = partial(self._batches, wrap_at=BETWEEN_WORDS + " " * at_spaces)
        take = partial(line_entries.take_every_word, at_spaces)
        return self._document(read, take, self._top(top, header), None)

    def _one_column(self, layout: Layout, header: bool | None) -> Document:
        take: Take = partial(line_entries.take_word, layout)
        if layout.hunspell:
            take = partial(line_entries.take_stem, layout, self._affixes)
        elif layout.separator:
            take = partial(line_entries.take_cell, layout, layout != self._usual)
        # Whichever column is read, the words' own column shows best where the heading is.
        top = 0 if self._running and not self._spaced else header_length(self._rows, self._layout)
        return self._document(self._table_rows, take, self._top(top, header), layout.column + 1)

    def _top(self, guess: int, header: bool | None) -> int:
        """Count the lines that are titles and headings."""
        if header is False:
            return 0
        if self._decorations.marked:
            guess = next(n for n, line in enumerate(self._raw) if MARKER.match(line))
        first = next((n for n, line in enumerate(self._rows) if is_row(line)), 0)
        return max(guess, first + 1) if header else guess

    def _document(
        self, read: Callable[[Progress], Batches], take: Take, top: int, column: int | None
    ) -> Document:
        def entries(progress: Progress) -> Iterator[Entries]:
            above = top
            for batch in read(progress):
                found = Entries(headers=[line for line in batch[:above] if not is_blank(line)])
                for line in filter(None, batch[above:]):
                    if line.isalpha() and column == 1 and not self._layout.hunspell:
                        found.cells.append(line)  # Most lines of most files, so it comes first.
                    elif self._layout.is_comment(line):
                        found.headers.append(line)
                    else:
                        take(line, found)
                above = max(0, above - len(batch))
                yield found

        return Document(entries, self._columns, column, any(map(is_row, self._raw[:top])))

    def _rewritten(self, line: str) -> str:
        line = self._decorations.removed(line)
        return "\t".join(line.split()) if self._spaced and is_row(line) else line

    def _batches(self, progress: Progress, wrap_at: str) -> Batches:
        batches = _after_blank_lines(lines(self._text(progress), wrap_at))
        if self._spaced or any(self._decorations):
            return (list(map(self._rewritten, batch)) for batch in batches)
        return batches

    def _table_rows(self, progress: Progress) -> Batches:
        if separator := self._usual.separator:
            return first_line_of_each_row(self._batches(progress, ""), separator)
        return self._batches(progress, "" if self._usual.hunspell else BETWEEN_WORDS)


def _after_blank_lines(batches: Batches) -> Batches:
    for batch in batches:
        if first := list(dropwhile(is_blank, batch)):
            yield first
            break
    yield from batches


def _sample(batches: Iterable[list[str]]) -> list[str]:
    return [line[:_SAMPLE_WIDTH] for line in islice(chain.from_iterable(batches), _SAMPLE_LINES)]
