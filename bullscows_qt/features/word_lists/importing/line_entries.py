"""Each of these sorts one line into its words and the text that is only counted."""

import re
from typing import TYPE_CHECKING

from .document import Entries
from .layout import Layout, is_word
from .running_words import LETTER, split_words

if TYPE_CHECKING:
    from .hunspell import Affixes

_LEAST_IN_A_RUN = 3
# Hunspell's fields, such as po:noun, and comments.
_NOT_WORDS = re.compile(r"\s(?:[a-z]{2}:\S|#).*")


def take_every_word(at_spaces: bool, line: str, found: Entries) -> None:
    found.cells += split_words(_NOT_WORDS.sub("", line), at_spaces)


def take_word(layout: Layout, line: str, found: Entries) -> None:
    """Read a list that has a word a line, apart from the odd note or run of words."""
    if word := layout.word(line):
        parts = split_words(_NOT_WORDS.sub("", line), at_spaces=False)
        if len(parts) >= _LEAST_IN_A_RUN and sum(map(is_word, parts)) >= 0.9 * len(parts):
            found.cells += parts
        else:
            found.cells.append(word)
            found.others += split_words(_NOT_WORDS.sub("", line.partition(word)[2]), False)


def take_cell(layout: Layout, exactly: bool, line: str, found: Entries) -> None:
    """Unless the column is meant `exactly`, a row that is too short gives its first cell."""
    cells = layout.cells(line)
    at = layout.column if exactly or layout.column < len(cells) else 0
    if at < len(cells) and cells[at]:
        cell = cells.pop(at)
        # Looking for the word again is slow, and needed only if there is a note or a stray quote.
        is_bare = cell.isalpha() and "'" not in line and line.count('"') % 2 == 0
        found.cells += filter(None, [cell if is_bare else layout.word(line)])
    found.others += filter(LETTER.search, cells)


def take_stem(layout: Layout, affixes: "Affixes | None", line: str, found: Entries) -> None:
    if not (stem := line if line.isalpha() else layout.word(line)):
        return
    if affixes is None:
        found.cells.append(stem)
        return
    flags = line.partition("/")[2].split(None, 1) if f"{stem}/" in line else []
    is_usable = not flags or affixes.stands_alone(stem, flags[0])
    (found.cells if is_usable else found.flagged).append(affixes.written(stem))
