"""This rewrites bulleted, numbered and glossary lines as plain rows, when most lines are so."""

import re
from typing import NamedTuple

from .layout import EXCEL_HINT, is_row, is_word

MARKER = re.compile(
    r"\s{0,40}+(?:[-*+–—>] ++(?:\[[ xX]\] ++)?|[•·◦▪‣●○■]\s*+"
    r"|[(\[]?\d{1,12}+(?:[.):\]]| [-–—]| ) *+)(?=[*_`\"'“]{0,2}[^\W\d_])"
)
_GLOSS = re.compile(r"\s[-–—=→]\s|\s[-=]>\s|[:=–—]|\s(?=[(\[])")
_EMPHASIS = re.compile(r"(?<![^\W_])[*_`]{1,2}([^\W\d_]{1,40}+)[*_`]{1,2}")


class Decorations(NamedTuple):
    marked: bool = False
    """A bullet or a number comes before the word."""
    glossed: bool = False
    """A meaning follows the word. It becomes a second column."""

    def removed(self, line: str) -> str:
        if not any(self) or line.lstrip().startswith("#"):
            return line
        if self.marked and (marker := MARKER.match(line)):
            line = line[marker.end() :]
        line = _EMPHASIS.sub(r"\1", line)
        # A line that ends in a colon is a title.
        if self.glossed and not line.rstrip().endswith(":"):
            line = _GLOSS.sub("\t", line.strip(), count=1)
        return line


def find_decorations(sample: list[str]) -> Decorations:
    """In a list of bare words, the odd "12 monkeys" or "Note: rare" gives no word."""
    rows = list(filter(is_row, sample))
    if not rows or EXCEL_HINT.fullmatch(rows[0]):
        return Decorations()
    marked = sum(bool(MARKER.match(row)) for row in rows)
    # Prose around the bullets does not count against them; lines that begin with a lone word do.
    bare = sum(is_word(re.split("[,;\t|/]", row.strip())[0]) for row in rows)
    found = Decorations(marked=marked > bare and marked > len(rows) / 4)
    rows = [_EMPHASIS.sub(r"\1", found.removed(row)) for row in rows]
    return found._replace(glossed=sum(map(_has_gloss, rows)) > len(rows) / 2)


def _has_gloss(row: str) -> bool:
    word, *meaning = _GLOSS.split(row.strip(), 1)
    return is_word(word.strip()) and any(meaning)
