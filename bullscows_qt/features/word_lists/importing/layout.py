"""This works out what divides a file's lines into cells, and finds each line's word."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

SEPARATORS = ",;\t|"
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
# The group is atomic, because a possessive repeat of a group is faulty before Python 3.11.5.
_INSIDE = '(?>[^"]*(?:""[^"]*)*)'
_QUOTED = re.compile(f'"{_INSIDE}"')
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»"}
# After a space: a frequency, a Hunspell field such as po:noun, or a comment.
_ANNOTATION = re.compile(r"\s(?:[-+]?\.?\d|[a-z]{2}:\S|#)")
# A rank such as #1, or a spreadsheet's error, in the cell before a word.
_NUMBER_WITH_HASH = re.compile(rf"#(?:\d+|N/A|[A-Z/0]+[!?])[{SEPARATORS}]")
_FLAGS = re.compile(r"[/\t]")
# Normalising a long run of accents takes quadratic time.
LONGEST_CELL = 100
HEADER_ROWS = 5

_MOST_LINES_IN_CELL = 50

# "Word", in many languages. It is taken for a heading unless it begins a sorted list.
HEADINGS = re.compile(
    "words?|wordlist|headwords?|lemmas?|palabras?|palavras?|paraul(?:a|es)|parol[ae]|mots?|wort"
    "|wörter|woord(?:en)?|or[dð]|sanat?|sõnad?|s[lł]o[vw][oa]|szó|szavak|cuvânt|cuvinte|kelime"
    "|sözcük|слов[оа]|λέξη|λεξη|λέξεις"
)
# These could as well be a list's first word, so they are headings only with other evidence.
LABELS = re.compile(
    "names?|terms?|entry|items?|list[ae]?|text|token|value|title|header|column|vocab|answers?"
    "|english|spanish|español|french|german|deutsch|nombre|nom"
)
# Headings of columns that hold something other than the words.
OTHER_HEADINGS = re.compile(
    "count|freq|frequency|frecuencia|rank|length|id|index|pos|notes?|meaning|definition|translation"
)


@dataclass(frozen=True)
class Layout:
    """This says how the lines of one file are arranged, and so where in a line the word is."""

    hunspell: bool = False
    separator: str | None = None
    """A file has a separator if most of its lines have columns."""
    column: int = 0
    """The words stand in this column, counted from 0."""

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        gap = re.escape(self.separator or SEPARATORS)
        return re.compile(f"(?:^|[{gap}])((?>(?: *{_QUOTED.pattern})?)[^{gap}]*+)")

    def cells(self, line: str) -> list[str]:
        """Return every cell of a line, without the spaces and quotes around it."""
        if self.separator and '"' not in line:
            found = line.split(self.separator)
        else:
            # The space keeps an empty first cell from swallowing the separator after it.
            found = self._cell.findall(f" {line}")
        return [cell.strip().strip("\"'") for cell in found]

    @cached_property
    def _earlier_cells(self) -> re.Pattern[str]:
        gap = re.escape(self.separator or ",")
        return re.compile(f"(?:(?>(?:{_QUOTED.pattern})?)[^{gap}]*+{gap}){{{self.column}}}")

    def _from_word(self, line: str) -> str:
        earlier = self._earlier_cells.match(line)
        return line[earlier.end() :] if earlier else line

    def is_comment(self, line: str) -> bool:
        if line.lstrip().startswith("#"):
            return not (self.column and _NUMBER_WITH_HASH.match(line))
        # A dictionary's notes are indented, but so is a word after a stray tab.
        return self.hunspell and line.startswith(("\t", "/")) and len(line.split()) > 1

    def word(self, line: str) -> str:
        """Return the line's word, without quotes or notes. Only a blank line gives nothing."""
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
        return "" if not cell and is_blank(line) else (cell or line)[:LONGEST_CELL]

    def other_cells(self, line: str) -> list[str]:
        if self.hunspell:
            return []
        cells = self.cells(line) if self.separator else line.split()
        at = self.column if self.column < len(cells) else 0
        return [cell.strip("\"'") for cell in cells[:at] + cells[at + 1 :]]


def is_word(text: str) -> bool:
    """Say whether it looks like one word, playable or not: "it's" does, and "ice cream" doesn't."""
    bare = text.replace("'", "").replace("’", "").replace("-", "")
    return bare.isalpha() or (
        bare[:1].isalpha() and all(unicodedata.category(each)[0] in "LM" for each in bare)
    )


def is_row(line: str) -> bool:
    return not is_blank(line) and not line.lstrip().startswith("#")


def is_blank(line: str) -> bool:
    """Say whether a line has only spaces, separators and quotes, as a sheet's empty row does."""
    return not "".join(line.split()).strip(SEPARATORS + '"')


def find_layout(sample: list[str], is_dic: bool) -> Layout:
    """Return the layout that the first lines suggest. `is_dic` says that the file is a `.dic`."""
    rows = list(filter(is_row, sample))
    if not rows:
        return Layout(hunspell=is_dic)
    if hint := EXCEL_HINT.fullmatch(rows[0]):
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
    for row in rows[:HEADER_ROWS]:
        first, *names = map(folded, row.split(separator))
        # "rank,word" is a header; "termo,word" may be a line of a glossary.
        if not first or OTHER_HEADINGS.fullmatch(first):
            for column, name in enumerate(names, 1):
                if HEADINGS.fullmatch(name):
                    return column
    indents = (len(row) - len(row.lstrip(separator)) for row in rows if separator in row)
    return min(indents, default=0)


def first_line_of_each_row(batches: Iterable[list[str]], separator: str) -> Iterator[list[str]]:
    """Drop the later lines of a quoted CSV cell that has line breaks in it: they are not words.

    A quote that is never closed is taken for a typing mistake, and the lines after it are kept.
    """
    gap = re.escape(separator)
    cell = f'(?: *"{_INSIDE}" *|(?! *")[^{gap}]*+)'
    opens = re.compile(f'(?>(?:{cell}{gap})*) *"{_INSIDE}')
    closes = re.compile(f'{_INSIDE}" *(?:{gap}|$)')
    stays = re.compile(_INSIDE)
    held: list[str] | None = None
    for batch in batches:
        kept = []
        for line in batch:
            if held is not None:
                if end := closes.match(line):
                    held = [] if opens.fullmatch(line, end.end()) else None
                    continue
                if len(held) < _MOST_LINES_IN_CELL and stays.fullmatch(line):
                    held.append(line)
                    continue
                kept += held
                held = None
            kept.append(line)
            if '"' in line and opens.fullmatch(line):
                held = []
        yield kept
    yield held or []


def folded(cell: str) -> str:
    """Return a cell in lower case and without quotes, to match against the heading patterns."""
    return unicodedata.normalize("NFC", cell.strip().strip("\"'")).replace("İ", "i").lower()
