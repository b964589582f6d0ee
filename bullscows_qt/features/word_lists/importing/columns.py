"""This describes a table's columns, and picks the one that holds the words."""

from dataclasses import replace
from itertools import zip_longest

from .document import LONGEST_LABEL, Column
from .headers import header_length
from .layout import HEADER_ROWS, HEADINGS, Layout, folded, is_row, is_word

_MOST_COLUMNS = 200


def is_category(cells: list[str]) -> bool:
    """Say whether a few values recur, as in a column of parts of speech."""
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 and len(set(filled)) <= 0.7 * len(filled)


def by_column(rows: list[str], layout: Layout) -> list[list[str]]:
    table = (layout.cells(row)[:_MOST_COLUMNS] for row in rows if is_row(row))
    return [list(cells) for cells in zip_longest(*table, fillvalue="")]


def with_word_column(sample: list[str], layout: Layout) -> Layout:
    """Move on from the usual column only if it clearly holds something other than the words."""
    rows = [row for row in sample if is_row(row) and sum(map(bool, layout.cells(row))) > 1]
    columns = by_column(rows, layout)
    if layout.column >= len(columns):
        return layout
    usual = columns[layout.column]
    if any(HEADINGS.fullmatch(folded(cell)) for cell in usual[:1]):
        return layout
    below_heading = usual[1:] or usual
    wordless = sum(is_word(layout.word(row)) for row in rows[1:] or rows) <= len(rows) // 10
    if not (wordless or is_category(below_heading)):
        return layout
    wordy = [
        n
        for n, cells in enumerate(columns)
        if sum(map(is_word, cells)) >= len(cells) / 2 and not is_category(cells)
    ]
    for n, cells in enumerate(columns):
        if n in wordy and any(HEADINGS.fullmatch(folded(cell)) for cell in cells[:HEADER_ROWS]):
            return replace(layout, column=n)
    # A recurring short code, such as a language's, is no more a word than a number is.
    if wordy and (wordless or max(map(len, below_heading)) < 3):
        return replace(layout, column=wordy[0])
    return layout


def describe_columns(sample: list[str], layout: Layout) -> tuple[Column, ...]:
    """Return the columns that have anything in them."""
    if not layout.separator:
        return (Column(1, "", ""),)
    top = header_length(sample, layout)
    above = [layout.cells(row) for row in sample[:top] if is_row(row)]
    headings = next((row for row in reversed(above) if sum(map(is_word, row)) > 0), [])
    described = []
    for n, cells in enumerate(by_column(sample[top:], layout)):
        heading = headings[n] if len(headings) > max(n, 1) else ""
        if (example := next(filter(None, cells), "")) or heading:
            described.append(Column(n + 1, heading, example[:LONGEST_LABEL]))
    return tuple(described)


def with_named_heading(sample: list[str], layout: Layout, name: str) -> Layout | None:
    """Find a heading that the player names, though nothing else shows its row to be one."""
    for row in [row for row in sample if is_row(row)][:HEADER_ROWS]:
        cells = list(map(folded, layout.cells(row)))
        if name.strip() and folded(name) in cells:
            return replace(layout, column=cells.index(folded(name)))
    return None
