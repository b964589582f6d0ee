"""This runs an import: it finds the kind of file and its arrangement, then filters the words."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.progress import Progress, part_of, unwatched
from bullscows_qt.reasons import Malformed, Reason

from .cells import SYLLABLE, is_word
from .columns import EVERY_WORD, Choices, Document
from .data_files import data_start, read_data
from .entries import Placed, Skip
from .spelling import Spelling, has_turkic_letters, is_turkic
from .spreadsheets import is_workbook, read_sheets
from .tables import read_lines
from .text_file import read_bytes, read_text
from .word_filter import Imported, sift

if TYPE_CHECKING:
    from . import hunspell
else:
    hunspell = OnFirstUse(".hunspell", __package__)

_AS_FOUND = Choices()
# A dictionary under another name begins with its count, and soon has a word with flags.
_DICTIONARY = re.compile(r"\ufeff?\d+\s*?[\r\n](?s:.{0,4000}?)(?m:^)[^\W\d]+/\S")


def read_words(
    source: Path | bytes,
    encoding: str | None = None,
    progress: Progress = unwatched,
    choices: Choices = _AS_FOUND,
) -> Imported:
    """Return a file's playable words. Raise `Malformed` if it has none or cannot be read."""
    suffix = source.suffix.lower() if isinstance(source, Path) else ""
    progress(0)
    if is_workbook(source, suffix):
        texts = read_sheets(read_bytes(source), part_of(progress, 0, 0.7)) or [""]
        rest = part_of(progress, 0.7, 0.3)
        document = _read_workbook(texts, choices, part_of(rest, 0, 0))
    else:
        affixes = None
        if isinstance(source, Path) and suffix == ".dic":
            affixes = hunspell.affixes_beside(source)
        text = read_text(source, affixes.encoding if affixes and encoding is None else encoding)
        texts, rest = [text], progress
        if suffix == ".dic" or _DICTIONARY.match(text):
            document = hunspell.read_dictionary(text, affixes, choices)
        elif (start := data_start(text)) is not None:
            document = read_data(text, start, choices, rest)
        else:
            document = read_lines(text, choices, rest)
    # Deciding whether a list is Turkic takes another pass, so first look for its letters.
    share = 0.25 * any(map(has_turkic_letters, texts))
    entries = document.entries(part_of(rest, 0, share)) if share else ()
    spelling = Spelling(choices.accents, is_turkic(text for text, skip in entries if not skip))
    entries = document.entries(part_of(rest, share, 0.875 - share))
    read = sift(entries, spelling, part_of(rest, 0.875, 0.125))
    if not read.words:
        raise _why_none(read, document)
    progress(1)
    return replace(read, columns=document.columns, column=document.column, header=document.header)


def _read_workbook(sheets: list[str], choices: Choices, progress: Progress) -> Document:
    """Read the first sheet that is a list or a table, since a cover sheet is running text."""
    every = [read_lines(sheet, Choices(EVERY_WORD), progress) for sheet in sheets]
    fitting = (n for n, sheet in enumerate(sheets) if _is_list(sheet, choices, progress))
    chosen = next(fitting, 0)
    document = read_lines(sheets[chosen], choices, progress)

    def entries(progress: Progress) -> Iterator[Placed]:
        for n, other in enumerate(every):
            share = part_of(progress, n / len(every), 1 / len(every))
            if n == chosen or choices.column == EVERY_WORD:
                yield from (document if n == chosen else other).entries(share)
            else:
                for text, skip in other.entries(share):
                    yield text, skip or Skip.OTHER_COLUMN

    return document._replace(entries=entries)


def _is_list(sheet: str, choices: Choices, progress: Progress) -> bool:
    with suppress(Malformed):  # It lacks the chosen column.
        document = read_lines(sheet, choices, progress)
        words = (text for text, skip in document.entries(progress) if not skip)
        return bool(document.column or "\t" in sheet) and any(map(is_word, words))
    return False


def _why_none(read: Imported, document: Document) -> Malformed:
    """Go by the commonest reason that the entries in the chosen column were skipped."""
    elsewhere = (Skip.HEADER, Skip.OTHER_COLUMN, Skip.NOTE)
    own = {skip: count for skip, count in read.skipped.items() if skip not in elsewhere}
    if not read.skipped:
        return Malformed(Reason.FILE_EMPTY)
    commonest = max(own, key=own.__getitem__, default=None)
    example = unicodedata.normalize("NFC", read.examples[commonest]) if commonest else ""
    if SYLLABLE.search(example):
        return Malformed(Reason.SYLLABLES, text=example)
    has_marks = any(unicodedata.category(each)[0] == "M" for each in example)
    if commonest is Skip.NOT_LETTERS and is_word(example) and has_marks:
        return Malformed(Reason.SEPARATE_MARKS, text=example)
    if commonest is Skip.FLAGGED:
        return Malformed(Reason.ONLY_FLAGGED)
    if Skip.OTHER_COLUMN in read.skipped:
        return Malformed(Reason.NO_WORDS_IN_COLUMN, number=document.column or 1)
    if own.keys() == {Skip.NOT_LETTERS}:
        return Malformed(Reason.NOT_JUST_LETTERS, text=example)
    if read.skipped.keys() == {Skip.HEADER}:
        return Malformed(Reason.ONLY_HEADERS, text=read.examples[Skip.HEADER])
    return Malformed(Reason.NO_WORDS)
