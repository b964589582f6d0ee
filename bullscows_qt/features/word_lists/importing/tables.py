"""This reads lines as a table or as running text (rules 2 to 4)."""

from collections.abc import Iterator
from functools import partial
from itertools import dropwhile, islice, zip_longest
from statistics import median_low

from bullscows_qt.progress import Progress, part_of, unwatched

from .cells import LETTER, entries_in, gives_word, is_word, words_in
from .columns import (
    EVERY_WORD,
    LONGEST_LABEL,
    WORD_HEADING,
    Choices,
    Column,
    Document,
    find_column,
    folded,
    word_column,
)
from .entries import Placed, Skip
from .rows import COMMENT, GLOSS, LONGEST_LINE, find_mark, is_row, lines_of, rows_of
from .titles import NUMBER, count_titles, is_totals_row

_SAMPLE_LINES = 200
_SAMPLE_WIDTH = 1000
_MOST_COLUMNS = 200


class _Table:
    """This is the start of a file, as one mark divides it."""

    def __init__(self, sample: list[str], mark: str | None, header: bool | None) -> None:
        self.mark = mark
        rows = list(rows_of(sample, mark))
        first = next((n for n, (line, _) in enumerate(rows) if is_row(line)), len(rows))
        self.top = 0 if header is False else max(count_titles(rows), (first + 1) * bool(header))
        self.has_title = self.top > first
        self.lines = [line.strip() for line, _ in rows[self.top :] if is_row(line)]
        self.rows = [cells[:_MOST_COLUMNS] for line, cells in rows[self.top :] if is_row(line)]
        above = [cells for line, cells in rows[: self.top] if is_row(line) and LETTER.search(line)]
        self.headings = above[-1] if above and len(above[-1]) > 1 else []
        self.columns = [
            (Column(n, heading, next(filter(None, cells), "")[:LONGEST_LABEL]), cells)
            for n, (heading, *cells) in enumerate(
                zip_longest(self.headings, *self.rows, fillvalue=""), 1
            )
            if any(cells) or heading
        ]

    def has_phrases(self) -> bool:
        entries = [word for row in self.rows for cell in row for word in words_in(cell)]
        return 0 < len(entries) <= 2 * sum(len(entry.split()) > 1 for entry in entries)

    def is_running(self) -> bool:
        """Say whether the cells are simply words, one after another."""
        # With spaces, "My words" is a title and no pair of headings.
        named = self.headings[:1] if self.mark == " " else self.headings
        if self.mark == GLOSS or any(WORD_HEADING.fullmatch(folded(each)) for each in named):
            return False
        filled = [[cell for cell in cells if cell] for _, cells in self.columns]
        full = [cells for cells in filled if len(cells) > max(1, len(self.rows) / 2)]
        if self.mark == " ":
            return not any(
                len(set(cells)) <= len(cells) / 3 or all(map(NUMBER.fullmatch, cells))
                for cells in full[:3]
            )
        widths = [sum(map(bool, row)) for row in self.rows]
        if len(widths) < 2:
            return not self.headings and max(widths, default=0) > 1
        if self.headings or any(len(set(cells)) <= 0.7 * len(cells) for cells in full):
            return False
        uneven = len(set(map(len, self.rows))) > 1
        words = [folded(cell) for row in self.rows for cell in row if cell]
        if sum(is_word(word.rstrip(".")) for word in words) < 0.75 * len(words):
            # Sentences have commas too, but no column of words.
            return uneven and all(sum(map(gives_word, cells)) < len(widths) / 2 for cells in filled)
        *wrapped, last = (line.endswith(",") for line in self.lines)
        if all(wrapped) and max(widths) > 1 and (not last or ", " in self.lines[0]):
            return True
        if median_low(widths[:-1]) < 3:
            return False
        return uneven or max(widths) > 4 or len(set(map(len, words))) == 1 or words == sorted(words)


def read_lines(text: str, choices: Choices, progress: Progress) -> Document:
    sample = []
    for line in islice(_lines(text, part_of(progress, 0, 0)), _SAMPLE_LINES):
        sample.append(line[:_SAMPLE_WIDTH])
        if len(line) >= LONGEST_LINE:
            break
    table = _Table(sample, find_mark(sample), choices.header)
    usual = word_column(table.columns, len(table.rows)) if table.mark else 1
    if table.mark and table.is_running():
        usual = None
    at_spaces = (usual is None or table.mark is None) and table.has_phrases()
    if at_spaces and table.mark is None:
        spaced = _Table(sample, " ", choices.header)
        usual = None if spaced.is_running() else word_column(spaced.columns, len(spaced.rows))
        if usual or choices.column not in (None, EVERY_WORD):
            table = spaced
    columns = tuple(each for each, _ in table.columns) if table.mark else (Column(1, "", ""),)
    column = None if choices.column == EVERY_WORD else usual
    if choices.column not in (None, EVERY_WORD):
        # The player may name a heading that nothing else showed to be one.
        if not (choices.column.strip().isdecimal() or table.headings) and choices.header is None:
            return read_lines(text, choices._replace(header=True), progress)
        column = find_column(columns, choices.column)
    entries = partial(_entries, text, table, column, column == usual, at_spaces and not column)
    return Document(entries, columns, column, table.has_title)


def _lines(text: str, progress: Progress) -> Iterator[str]:
    return dropwhile(lambda line: not line.strip(), lines_of(text, progress))


def _totals_line(text: str, table: _Table) -> str | None:
    last = [line for line in lines_of(text[-_SAMPLE_WIDTH:], unwatched) if is_row(line)][-1:]
    rows = rows_of(last, table.mark)
    return next((line for line, cells in rows if is_totals_row(cells, table.rows)), None)


def _entries(
    text: str, table: _Table, column: int | None, usual: bool, at_spaces: bool, progress: Progress
) -> Iterator[Placed]:
    rows = rows_of(_lines(text, progress), table.mark)
    for line, _ in islice(rows, table.top):
        if is_row(line) or COMMENT.match(line):
            yield line.strip(), Skip.HEADER
    totals = _totals_line(text, table)
    takes_lines = table.mark != GLOSS and (usual or column in (None, 1))
    for line, cells in rows:
        if takes_lines and line.isalpha():  # Most lines of most files, so it comes first.
            yield line, None
            continue
        if ("#" in line and COMMENT.match(line)) or line.startswith("```") or line == totals:
            yield line.strip(), Skip.HEADER
            continue
        # A line that is not divided stands outside the table, and its words are wanted too.
        every = column is None or (usual and len(cells) == 1)
        for n, cell in enumerate(cells, 1):
            if not (every or n == column):
                if LETTER.search(cell):
                    yield cell, Skip.OTHER_COLUMN
            elif cell.isalpha():
                yield cell, None
            elif cell.endswith(":") and len(cells) == 1 and not at_spaces:
                yield cell, Skip.HEADER
            elif LETTER.search(cell):
                yield from entries_in(cell, n == 1, at_spaces)
            elif n == column and is_row(cell):
                yield cell, Skip.NOT_LETTERS
