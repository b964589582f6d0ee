"""This cuts text into lines, and lines into cells (rules 1 and 2)."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain, islice, tee

from bullscows_qt.progress import Progress

from .cells import MARKER, SYLLABLE

PIECE = 8192
LONGEST_LINE = 32_768
GLOSS = "gloss"
"""This stands for any mark that sets a word apart from its meaning or its frequency."""
HINT = re.compile(r'"?sep=([^"])"?[,;\s]*|#separator:(\w+|[^"])\s*', re.IGNORECASE)
# Soft hyphen, zero-width and direction marks, byte-order mark, DOS end of file.
INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_NAMED_MARKS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " "}
_GLOSS = re.compile(
    r"\s(?:[-→]|[-=]>)\s|[:：=–—](?!\s*+$)"
    r"|\s(?=[-+]?\.?\d[-+\d.,e%\s]{0,80}$|[(\[][^()\[\]]*[)\]]$)"
    rf"|(?<=[A-Za-z\xc0-\u04ff])\s*+(?={SYLLABLE.pattern})"
)
_MARK = re.compile(rf"([|;/]|(?<!\d),|,(?!\d))|{_GLOSS.pattern}")
# A rank such as #1 and a spreadsheet's error are cells.
COMMENT = re.compile(r"\s*#(?!(?:\d+|N/A|[A-Z/0]+[!?])[,;\t|])")
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_WORD_END = re.compile(r"[,;|\t，、،；]")
_SPACE = re.compile(r"[\s,]")
_MOST_LINES_IN_CELL = 50


def lines_of(text: str, progress: Progress) -> Iterator[str]:
    """Yield the lines, without invisible characters. A huge one is broken between two words."""
    start = 0
    while start < len(text):
        progress(start / len(text))
        far = start + LONGEST_LINE
        cut = (
            _LINE_END.search(text, start + PIECE, far + PIECE)
            or _WORD_END.search(text, far, far + PIECE)
            or _SPACE.search(text, far)
        )
        end = cut.end() if cut else len(text)
        yield from INVISIBLE.sub("", text[start:end]).replace("\r\r\n", "\n").splitlines()
        start = end


def is_row(line: str) -> bool:
    """A comment is no row, and nor is a line of spaces and marks, as a sheet's empty row is."""
    return bool("".join(line.split()).strip(',;|"')) and not COMMENT.match(line)


def unmarked(line: str) -> str:
    return line[marker.end() :] if (marker := MARKER.match(line)) else line


def find_mark(sample: list[str]) -> str | None:
    """Return what divides most of the lines, if anything does."""
    for hint in filter(None, map(HINT.fullmatch, sample[:9])):
        if len(mark := hint[1] or _NAMED_MARKS.get(hint[2].lower(), hint[2])) == 1:
            return mark
    rows = [unmarked(line) for line in sample if is_row(line) and any(map(str.isalnum, line))]
    votes: Counter[str] = Counter()
    for row in rows:
        bare = re.sub(r'"[^"]*"|(?<=[(\[])[^()\[\]]*', "x", row).rstrip(" ")
        if "\t" in bare:
            votes["\t"] += 1
        elif first := _MARK.search(bare):
            votes[first[1] or GLOSS] += 1
    return next((mark for mark, count in votes.most_common(1) if count >= len(rows) / 2), None)


def rows_of(lines: Iterable[str], mark: str | None) -> Iterator[tuple[str, list[str]]]:
    """Yield each line with its cells. A quoted cell may take in the lines after it."""
    (lines,) = tee(lines, 1)
    delimiter = (mark or ",")[0]
    dialect = csv.reader((), delimiter=delimiter, skipinitialspace=mark != " ", strict=True).dialect
    for line in lines:
        if mark != GLOSS and line.isalpha():
            yield line, [line]
            continue
        bare = unmarked(line)
        if mark is None:
            cells = [bare]
        elif mark == " ":
            cells = bare.split()
        elif mark == GLOSS:
            cells = _GLOSS.split(bare.strip(), 1)
        elif '"' not in bare:
            cells = bare.split(mark)
        else:
            # Only an open quote carries on. If it never closes, it is a typing mistake.
            record: Iterable[str] = [bare]
            if bare.count('"') % 2:
                ahead = islice(copy(lines), _MOST_LINES_IN_CELL)
                record = chain(record, (f" {each}" for each in ahead))
            reader = csv.reader(record, dialect)
            try:
                cells = next(reader)
            except csv.Error:
                cells = bare.split(mark)
            else:
                if reader.line_num > 1:
                    line = " ".join([line, *islice(lines, reader.line_num - 1)])
        yield line, list(map(str.strip, cells))
