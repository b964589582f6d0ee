"""This tells lines of many words from the rows of a table, and splits them."""

import re
from itertools import pairwise

from .columns import by_column, is_category
from .decorations import MARKER
from .headers import UNDERLINE, header_length
from .layout import (
    HEADINGS,
    LABELS,
    LONGEST_CELL,
    OTHER_HEADINGS,
    SEPARATORS,
    Layout,
    folded,
    is_row,
    is_word,
)

BETWEEN_WORDS = SEPARATORS + "，、،；"
LETTER = re.compile(r"[^\W\d_]")
_BETWEEN = re.compile(f"[{BETWEEN_WORDS}]")
_BETWEEN_OR_SPACE = re.compile(rf"[{BETWEEN_WORDS}\s]")
_AROUND = " \xa0\"'“”‘’„«»()[]{}.!?:…¿¡*`"
# A table of nothing but different words, such as one language to a column, is seldom this wide.
_WIDEST_TABLE = 4


def split_words(line: str, at_spaces: bool) -> list[str]:
    """Return the parts of a line that have a letter in them, without the punctuation around."""
    words = []
    for part in (_BETWEEN_OR_SPACE if at_spaces else _BETWEEN).split(line):
        if not part.isalpha():
            marker = MARKER.match(part)
            part = part[marker.end() if marker else 0 :].strip().strip(_AROUND)
            if not LETTER.search(part):
                continue
        words.append(part[:LONGEST_CELL])
    return words


def is_spaced(sample: list[str]) -> bool:
    """Say whether spaces divide the words, rather than being inside the odd phrase or title."""
    plain = Layout()

    def count(row: str) -> int:
        words = split_words(row, at_spaces=True)
        cut = split_words(plain.word(row), at_spaces=True)
        return len(words) if len(cut) > 1 and all(map(is_word, cut[:2])) else 1

    counts = [count(row) for row in sample if is_row(row)]
    several = [each for each in counts if each > 1]
    body = [count(row) for row in sample[header_length(sample, plain) :] if is_row(row)]
    if not several or (len(body) > 1 and max(body) == 1):
        return False
    share = len(several) / len(counts)
    return not body or share >= 0.75 or (share > 0.5 and sum(several) >= 2.5 * len(several))


def title_length(sample: list[str], at_spaces: bool) -> int:
    """Count the lines before the first line of words."""
    rows = [n for n, line in enumerate(sample) if is_row(line)]
    length = 0
    for n, below in pairwise(rows):
        words, more = (split_words(sample[m], at_spaces) for m in (n, below))
        line = sample[n].strip().strip(BETWEEN_WORDS)
        named = any(_is_heading(word) for word in line.split())
        if at_spaces:
            apart = below > n + 1
            title = (named and (apart or len(words) == 1)) or (apart and len(words) < len(more))
        else:
            title = len(words) == 1 and (named or " " in line or below > n + 1)
        underlined = UNDERLINE.fullmatch(sample[below].strip())
        if words and not (title or underlined or line.endswith(":")):
            break
        length = n + 1
    return length


def is_running(sample: list[str], layout: Layout, at_spaces: bool) -> bool:
    """Say whether lines that have several cells are simply words, one after another."""
    start = title_length(sample, at_spaces)
    lines = [line.strip() for line in sample[start:] if is_row(line)]
    rows = [[cell for cell in layout.cells(line) if cell] for line in lines]
    words = [word for line in lines for word in split_words(line, at_spaces)]
    cells = sum(map(len, rows))
    if len(words) < 2 or sum(map(is_word, words)) < 0.75 * (len(words) if at_spaces else cells):
        return False
    if len(rows) == 1:
        return not all(map(_is_heading, words))
    if header_length(sample[start:], layout) and any(map(_is_heading, rows[0])):
        return False
    if any(
        is_category(each) and sum(map(bool, each)) >= len(rows) / 2
        for each in by_column(lines, layout)
    ):
        return False
    widths = [len(row) for row in rows]
    *carried_on, last = (line.endswith(layout.separator or ",") for line in lines)
    if at_spaces or (all(carried_on) and not last and 1 < max(widths[:-1]) >= widths[-1]):
        return True
    if max(widths) < 3:
        return False
    # A table fills its rows out with empty cells, and a wrapped list has no need to.
    ragged = len({len(layout.cells(line)) for line in sample[start:] if is_row(line)}) > 1
    in_order = list(map(folded, words))
    return (
        ragged
        or max(widths) > _WIDEST_TABLE
        or all(line.endswith(",") and ", " in line for line in lines)
        or len(set(map(len, words))) == 1
        or in_order == sorted(in_order)
    )


def _is_heading(cell: str) -> bool:
    return any(pattern.fullmatch(folded(cell)) for pattern in (HEADINGS, LABELS, OTHER_HEADINGS))
