"""This describes a file's columns, and picks the one that holds the words (rule 3)."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bullscows_qt.progress import Progress
from bullscows_qt.reasons import Malformed, Reason

from .cells import gives_word
from .entries import Placed

EVERY_WORD = "all"
LONGEST_LABEL = 20
WORD_HEADING = re.compile(
    "words?|wordlist|headwords?|lemmas?|palabras?|palavras?|paraul(?:a|es)|parol[ae]|mots?|wort"
    "|wörter|woord(?:en)?|or[dð]|sanat?|sõnad?|s[lł]o[vw][oa]|szó|szavak|cuvânt|cuvinte|kelime"
    "|sözcük|слов[оа]|λέξη|λεξη|λέξεις"
)
_PREFERRED = re.compile(f"{WORD_HEADING.pattern}|termo?s?|términos?")


class Choices(NamedTuple):
    """The player has decided these. Whatever is None is worked out from the file."""

    column: str | None = None
    """The player gives a column's number or heading, or `EVERY_WORD`."""
    header: bool | None = None
    """The first line is a title or a heading, or it is not."""
    accents: bool | None = None


class Column(NamedTuple):
    number: int
    """Columns count from 1."""
    heading: str
    example: str


class Document(NamedTuple):
    """A file becomes a document once its arrangement is known."""

    entries: Callable[[Progress], Iterator[Placed]]
    columns: tuple[Column, ...] = (Column(1, "", ""),)
    column: int | None = 1
    """The column with this number is read. None means that every word is."""
    header: bool = False


def word_column(columns: Sequence[tuple[Column, Sequence[str]]], rows: int) -> int | None:
    """Choose among columns, each with a sample of its cells. None means that none has words."""
    words = {column: len(set(filter(gives_word, cells))) for column, cells in columns}
    headed = (each for each in words if _PREFERRED.fullmatch(folded(each.heading)))
    # A few phrases may stand among the words.
    varied = (each for each, cells in columns if words[each] > rows / 4 and _is_varied(cells, rows))
    most = sorted(words, key=lambda each: -words[each])
    best = [each for each in (*headed, *varied, *most) if words[each]]
    return best[0].number if best else None


def _is_varied(cells: Sequence[str], rows: int) -> bool:
    return len({cell.lower() for cell in cells if cell}) > rows / 2


def find_column(columns: Sequence[Column], choice: str) -> int:
    """Return the number of the column that the player means."""
    named = {folded(each.heading): each.number for each in reversed(columns) if each.heading}
    if number := (named | {str(each.number): each.number for each in columns}).get(folded(choice)):
        return number
    known = ", ".join(f"{column.number} {column.heading}".strip() for column in columns)
    raise Malformed(Reason.NO_SUCH_COLUMN, text=choice, name=known or "1")


def folded(cell: str) -> str:
    """Return a cell in lower case and without quotes, to match against a heading."""
    return unicodedata.normalize("NFC", cell.strip(" \"'*")).replace("İ", "i").lower()
