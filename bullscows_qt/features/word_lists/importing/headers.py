"""This finds the titles and column headings at the top of a file, which may look like words."""

import re
import unicodedata

from .layout import HEADINGS, LABELS, OTHER_HEADINGS, Layout, folded, is_blank

_NUMBER = re.compile(r"[-+]?[.,]?\d[-+\d.,e%\s]*", re.IGNORECASE)
UNDERLINE = re.compile(r"[-=_*~]{3,}")
_NO_NUMBER = ("na", "n/a", "nan", "null", "none", "unknown", "inf", "infinity")
_MOST_TITLES = 12
_COMPARED = 30


def header_length(sample: list[str], layout: Layout) -> int:
    """Count the lines before the first entry."""
    rows = [n for n, line in enumerate(sample) if not (is_blank(line) or layout.is_comment(line))]
    if layout.separator and (above := _rows_above_numbers([sample[n] for n in rows], layout)):
        return rows[above - 1] + 1
    length = 0
    named = False
    for at, n in enumerate(rows[:_MOST_TITLES]):
        line = sample[n]
        below = rows[at + 1 : at + 1 + _COMPARED]
        body = [sample[m] for m in below]
        # A blank line marks a title only if the lines below have no blank lines between them.
        set_apart = len(below) > 1 and n + 1 < below[0] == below[-1] - len(below) + 1
        if _names_columns(line, layout) or (layout.hunspell and line.strip().isdecimal()):
            return n + 1
        if not named and _is_heading(line, body, layout, set_apart):
            named = True
        elif not _is_title(line, body, layout, set_apart):
            break
        length = n + 1
    return length


def _rows_above_numbers(rows: list[str], layout: Layout) -> int:
    """Count the rows up to and including the heading of a column of numbers, or return 0."""
    table = [layout.other_cells(row) for row in rows[: 2 * _MOST_TITLES]]
    start = next((n for n, row in enumerate(table) if any(map(_NUMBER.fullmatch, row))), 0)
    if start > _MOST_TITLES:
        return 0
    named = [
        n
        for n in range(start)
        for column, cell in enumerate(table[n])
        if cell[:1].isalpha()
        and folded(cell) not in _NO_NUMBER
        and all(column < len(row) and _NUMBER.fullmatch(row[column]) for row in table[start:][:5])
    ]
    # Take the topmost such row: a lower one may be a real entry whose number is mistyped.
    known = [n for n in named if HEADINGS.fullmatch(folded(layout.word(rows[n])))]
    return min(known or named, default=-1) + 1


def _names_columns(line: str, layout: Layout) -> bool:
    first = folded(layout.word(line) if layout.separator else line.split()[0])
    return bool(HEADINGS.fullmatch(first) or LABELS.fullmatch(first)) and any(
        OTHER_HEADINGS.fullmatch(folded(cell)) for cell in layout.other_cells(line)
    )


def _is_heading(line: str, body: list[str], layout: Layout, set_apart: bool) -> bool:
    if any(map(_NUMBER.fullmatch, layout.other_cells(line))) or (layout.hunspell and "/" in line):
        return False
    word = layout.word(line)
    words = [layout.word(row) for row in body]
    name = folded(word)
    stands_out = set_apart or _differs_in_case(word, words)
    if HEADINGS.fullmatch(name):
        run = [name, *map(folded, words)]
        # "word, work, worm" is a sorted list that happens to start there.
        in_order = len(run) < 2 or (run == sorted(set(run)) and run[1][:1] == name[0])
        return stands_out or not in_order
    return stands_out and bool(LABELS.fullmatch(name))


def _is_title(line: str, body: list[str], layout: Layout, set_apart: bool) -> bool:
    word = _composed(layout.word(line))
    if not word.isalpha():
        prose = (
            len(word.split()) > 1 or word.endswith(":") or word.lower().startswith(("sep=", "```"))
        )
        return prose or not any(map(str.isalpha, word))
    if not body:
        return False
    if UNDERLINE.fullmatch(layout.word(body[0])):
        return True
    cells = layout.other_cells(line)
    if layout.separator and not any(cells) and _names_columns(body[0], layout):
        return True
    # "Animals, by Ann" above bare words, or "Animals" above a table.
    unlike = all(any(layout.other_cells(row)) != any(cells) for row in body)
    if layout.hunspell or any(map(_NUMBER.fullmatch, cells)):
        return False
    return set_apart + unlike + _differs_in_case(word, [layout.word(row) for row in body]) >= 2


def _differs_in_case(word: str, words: list[str]) -> bool:
    def case(text: str) -> tuple[bool, bool]:
        return text.islower(), text.isupper()

    cases = {case(other) for other in words if _composed(other).isalpha()}
    return len(cases) == 1 and case(word) not in cases


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
