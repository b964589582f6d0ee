"""How a file's lines are arranged, and so where in each line the word is."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from .headings import HEADINGS, OTHER_HEADINGS, folded

SEPARATORS = ",;\t|"
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_QUOTED = re.compile(r'"(?>[^"]*(?:""[^"]*)*)"')
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»"}
# After a space: a frequency, a Hunspell field such as po:noun, or a comment.
_ANNOTATION = re.compile(r"\s(?:[-+]?\.?\d|[a-z]{2}:\S|#)")
_FLAGS = re.compile(r"[/\t]")
# Normalising a long run of accents takes quadratic time.
_LONGEST_CELL = 100
_HEADER_ROWS = 5


@dataclass(frozen=True)
class Layout:
    hunspell: bool = False
    separator: str | None = None
    """Set if most lines have columns."""
    column: int = 0
    """Where the words are: the first column, unless that is empty or is headed as another thing."""

    @cached_property
    def _earlier_cells(self) -> re.Pattern[str]:
        gap = re.escape(self.separator or ",")
        return re.compile(f"(?:(?>(?:{_QUOTED.pattern})?)[^{gap}]*+{gap}){{{self.column}}}")

    def _from_word(self, line: str) -> str:
        earlier = self._earlier_cells.match(line)
        return line[earlier.end() :] if earlier else line

    def is_comment(self, line: str) -> bool:
        if line.lstrip().startswith("#"):
            return True
        # A dictionary's notes are indented, but so is a word after a stray tab.
        return self.hunspell and line.startswith(("\t", "/")) and len(line.split()) > 1

    def word(self, line: str) -> str:
        """The word's cell, bare. Empty only if the whole line is blank."""
        text = self._from_word(line) if self.column else line
        text = text.strip(" \xa0") if self.separator == "\t" else text.strip()
        if self.hunspell:
            cell = _FLAGS.split(text, 1)[0]
        elif text.startswith('"') and (quoted := _QUOTED.match(text)):
            cell = quoted[0]
        elif self.separator:
            cell = text.partition(self.separator)[0]
        else:
            cell = _SEPARATOR.split(text, 1)[0]
        cell = cell.strip()
        if cell.isalpha():
            return cell
        if len(cell) > 1 and _QUOTES.get(cell[0]) == cell[-1]:
            cell = cell[1:-1].strip()
        if note := _ANNOTATION.search(cell):
            cell = cell[: note.start()].rstrip()
        return "" if not cell and is_blank(line) else (cell or line)[:_LONGEST_CELL]

    def other_cells(self, line: str) -> list[str]:
        if self.hunspell:
            return []
        cells = self._from_word(line).split(self.separator)[1:]
        return [cell.strip().strip("\"'") for cell in cells]


def is_blank(line: str) -> bool:
    """True also of a spreadsheet's empty row."""
    return not "".join(line.split()).strip(SEPARATORS + '"')


def find_layout(sample: list[str], is_dic: bool) -> Layout:
    rows = [line for line in sample if not is_blank(line) and not line.lstrip().startswith("#")]
    if not rows:
        return Layout(hunspell=is_dic)
    if hint := _EXCEL_HINT.fullmatch(rows[0]):
        separator = hint[1]
        rows = rows[1:]
    else:
        flagged = sum(row.strip().partition("/")[0].isalpha() and "/" in row for row in rows)
        counted = rows[0].strip().isdecimal()
        if is_dic or flagged > (0 if counted else len(rows) / 2):
            return Layout(hunspell=True)
        firsts = (_SEPARATOR.search(_QUOTED.sub("", row.strip())) for row in rows)
        votes = Counter(first[0] for first in firsts if first).most_common(1)
        if not votes or votes[0][1] < len(rows) / 2:
            return Layout()
        separator = votes[0][0]
    return Layout(separator=separator, column=_word_column(rows, separator))


def _word_column(rows: list[str], separator: str) -> int:
    for row in rows[:_HEADER_ROWS]:
        first, *names = map(folded, row.split(separator))
        # "rank,word" is a header; "termo,word" may be a line of a glossary.
        if not first or OTHER_HEADINGS.fullmatch(first):
            for column, name in enumerate(names, 1):
                if HEADINGS.fullmatch(name):
                    return column
    indents = (len(row) - len(row.lstrip(separator)) for row in rows if separator in row)
    return min(indents, default=0)
