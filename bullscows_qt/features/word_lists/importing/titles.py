"""This finds the titles and headings at the top of a file, and a sum at its foot (rule 7)."""

import re

from .cells import LETTER, MARKER, is_word, words_in
from .columns import WORD_HEADING, folded
from .rows import HINT, is_row

Row = tuple[str, list[str]]

NUMBER = re.compile(r"[-+#]?[.,]?\d[-+\d.,:/e%\s]*|n/?a|nan|null|none|#.*", re.IGNORECASE)
_UNDERLINE = re.compile(r"[-=_*~|: ]*[-=_*~]{3}[-=_*~|: ]*")
# These could as well be words of the list, so one of them alone makes no heading.
_LABEL = re.compile(
    "names?|terms?|entry|items?|list[ae]?|text|token|value|title|header|column|vocab|answers?"
    "|english|spanish|español|french|german|deutsch|nombre|nom|count|freq|frequency|frecuencia"
    "|rank|length|id|index|pos|notes?|meaning|definition|translation|front|back"
)
_TOTAL = re.compile(r"((grand )?total(es|s)?|sum|summe|gesamt|somme|suma|soma|итого|всего):?")
_MOST_TITLES = 12
_COMPARED = 30


def count_titles(sample: list[Row]) -> int:
    """Count the lines before the first entry."""
    places = [n for n, (line, _) in enumerate(sample) if is_row(line)]
    rows = [sample[n] for n in places]
    titles = _above_list(rows)
    for at in range(min(len(rows), _MOST_TITLES)):
        below = rows[at + 1 :][:_COMPARED]
        # A blank line sets a line apart only if the lines below have none between them.
        gaps = [places[n + 1] - places[n] > 1 for n in range(at, at + len(below))]
        apart = gaps[:1] == [True] and not any(gaps[1:])
        if _is_heading(rows[at][1], below, first=at == titles):
            titles = max(titles, at + 1)
            if not any(_is_heading(cells, [], first=False) for _, cells in below[:1]):
                return places[titles - 1 + _underlined(rows[titles:])] + 1
        elif at == titles and _is_title(rows[at], below, apart):
            titles += 1
        elif at >= titles + 1:
            break
    return places[titles - 1] + 1 if titles else 0


def is_totals_row(cells: list[str], sample: list[list[str]]) -> bool:
    """The last word of a list may be "total" too, but then its figure is no sum of the others."""
    above = [row for row in sample if row != cells]
    return any(_TOTAL.fullmatch(folded(cell)) for cell in cells) and any(
        0 < _amount(cell) >= round(sum(_amount(row[n]) for row in above if n < len(row)), 6)
        for n, cell in enumerate(cells)
    )


def _amount(cell: str) -> float:
    return float(cell.replace(",", ".")) if re.fullmatch(r"\d+([.,]\d+)?", cell) else 0


def _underlined(below: list[Row]) -> bool:
    return bool(below and _UNDERLINE.fullmatch(below[0][0]))


def _above_list(rows: list[Row]) -> int:
    """Count the rows down to the first bullet, or to the heading of a column of numbers."""
    marked = [bool(MARKER.match(line)) for line, _ in rows]
    # Prose around the bullets does not count against them, but lines of a bare word do.
    bare = sum(is_word(cells[0]) and line.startswith(cells[0]) for line, cells in rows)
    if sum(marked) > max(bare, len(rows) / 4):
        return marked.index(True)
    numbered = (n for n, (_, cells) in enumerate(rows) if any(map(_is_figure, cells)))
    start = next(numbered, 0)
    for n, (_, cells) in enumerate(rows[:start] if start <= _MOST_TITLES else []):
        for column, cell in enumerate(cells):
            under = ("".join(each[column : column + 1]) for _, each in rows[start:][:5])
            could_head = sum(map(bool, cells)) > 1 and cell and not NUMBER.fullmatch(cell)
            if could_head and all(map(NUMBER.fullmatch, under)):
                # A number at the foot of a column of words does not make it one of numbers.
                return n + 1 if start - n <= len(rows) - start else 0
    return 0


def _is_figure(cell: str) -> bool:
    """A word such as "none" may stand among numbers, but cannot begin a column of them."""
    return bool(NUMBER.fullmatch(cell)) and not cell.isalpha()


def _is_heading(cells: list[str], below: list[Row], first: bool) -> bool:
    """Say whether a row names columns. One name is enough in the `first` row after the titles."""
    names = [folded(cell) for cell in cells if cell]
    words = sum(bool(WORD_HEADING.fullmatch(name)) for name in names)
    if any(map(NUMBER.fullmatch, names)) or not (first or len(names) > 1):
        return False
    if words + sum(bool(_LABEL.fullmatch(name)) for name in names) > 1:
        return True
    # "word, work, worm" is a sorted list that happens to start there.
    run = names[:1] + [folded(each[0]) for _, each in below]
    in_order = run == sorted(set(run)) and all(each[:1] == run[0][:1] for each in run[:2])
    return first and bool(words) and not (in_order and len(names) == 1)


def _is_title(row: Row, below: list[Row], apart: bool) -> bool:
    line, cells = row
    filled = [cell for cell in cells if cell]
    if not LETTER.search(line) or HINT.fullmatch(line) or line.startswith("```"):
        return True
    if line.rstrip(" ,;\t").endswith(":") or _underlined(below):
        return True
    if not below or any(map(NUMBER.fullmatch, filled[1:])) or MARKER.match(line):
        return False
    own = [word for cell in filled for word in words_in(cell)] or [""]
    under = [[word for cell in each for word in words_in(cell)] or [""] for _, each in below]
    if " " in own[0] and len(filled) == 1:
        single = sum(" " not in words[0] for words in under) > len(under) / 2
        return single or (apart and (len(below) > 1 or len(line) < len(below[0][0])))
    unlike = all(_has_several(each) != _has_several(cells) for _, each in below)
    cases = {(words[0].islower(), words[0].isupper()) for words in under if is_word(words[0])}
    capitalised = len(cases) == 1 and (own[0].islower(), own[0].isupper()) not in cases
    named = _LABEL.fullmatch(folded(own[0])) or WORD_HEADING.fullmatch(folded(own[0]))
    return bool(named) + (apart and len(below) > 1) + unlike + capitalised > 1


def _has_several(cells: list[str]) -> bool:
    return any(cells[1:]) or len(words_in(cells[0])) > 1
