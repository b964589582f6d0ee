"""This runs an import: it finds the kind of file and its arrangement, then filters the words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.progress import Progress, part_of, unwatched
from bullscows_qt.reasons import Malformed, Reason

from .data_files import read_data
from .document import EVERY_WORD, Choices, Document, Entries, Text
from .entries import Placed, Skip
from .layout import is_word
from .line_files import LineFile
from .pieces import lines, pieces_of
from .quoted_strings import is_data
from .running_words import split_words
from .spelling import Spelling, has_turkic_letters, is_turkic
from .spreadsheets import is_workbook, read_sheets
from .text_file import read_bytes, read_text
from .word_filter import Imported, sift

if TYPE_CHECKING:
    from . import hunspell
else:
    hunspell = OnFirstUse(".hunspell", __package__)

_AS_FOUND = Choices()
_HEAD = 16_000
# Chinese characters and Korean syllables.
_SYLLABLE = re.compile("[\u3400-\u9fff\uac00-\ud7a3]")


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
        sheets = read_sheets(read_bytes(source), part_of(progress, 0, 0.7))
        rest = part_of(progress, 0.7, 0.3)
        text, document = _open_sheets(sheets, choices, part_of(rest, 0, 0))
    else:
        dic = source if isinstance(source, Path) and suffix == ".dic" else None
        rest = progress
        text, document = _open_text(source, dic, encoding, choices, part_of(rest, 0, 0))
    imported = _sift(text, document, choices.accents, rest)
    if not imported.words:
        raise _why_none(imported, document)
    progress(1)
    return replace(
        imported, columns=document.columns, column=document.column, header=document.header
    )


def _open_text(
    source: Path | bytes,
    dic: Path | None,
    encoding: str | None,
    choices: Choices,
    progress: Progress,
) -> tuple[Text, Document]:
    affixes = hunspell.affixes_beside(dic) if dic else None
    whole = read_text(source, affixes.encoding if affixes and encoding is None else encoding)
    text = partial(pieces_of, whole)
    if not dic and is_data(whole[:_HEAD]):
        return text, read_data(text, choices, progress)
    return text, LineFile(text, progress, dic is not None, affixes).document(choices)


def _open_sheets(sheets: list[str], choices: Choices, progress: Progress) -> tuple[Text, Document]:
    """Read the first sheet with words. The rest are only counted, unless every word is wanted."""
    at = next((n for n, sheet in enumerate(sheets) if _has_words(sheet, choices, progress)), 0)
    others = sheets[:at] + sheets[at + 1 :]
    text = partial(pieces_of, sheets[at] if sheets else "")
    document = LineFile(text, progress).document(choices)

    def entries(progress: Progress) -> Iterator[Entries]:
        yield from document.entries(progress)
        for sheet in others:
            for batch in lines(pieces_of(sheet, part_of(progress, 1, 0))):
                words = [word for line in batch for word in split_words(line, at_spaces=False)]
                yield Entries(words) if choices.column == EVERY_WORD else Entries(others=words)

    return text, document._replace(entries=entries)


def _has_words(sheet: str, choices: Choices, progress: Progress) -> bool:
    head = partial(pieces_of, sheet[:_HEAD])
    try:
        document = LineFile(head, progress).document(choices)
        return bool(_sift(head, document, choices.accents, progress).words)
    except Malformed:  # It lacks the chosen column, or an alphabet.
        return False


def _sift(text: Text, document: Document, accents: bool | None, progress: Progress) -> Imported:
    # Deciding whether a list is Turkic takes another pass, so first look for its letters.
    marked = any(map(has_turkic_letters, text(part_of(progress, 0, 0.05))))
    turkic = marked and is_turkic(
        text for text, _, skip in _placed(document, part_of(progress, 0.0625, 0.1875)) if not skip
    )
    start = 0.25 if marked else 0.0625
    entries = _placed(document, part_of(progress, start, 0.875 - start))
    return sift(entries, Spelling(accents, turkic), part_of(progress, 0.875, 0.125))


def _placed(document: Document, progress: Progress) -> Iterator[Placed]:
    for batch in document.entries(progress):
        yield from ((text.strip(), 0, Skip.HEADER) for text in batch.headers)
        yield from ((text, document.column or 1, None) for text in batch.cells)
        yield from ((text, 2, Skip.OTHER_COLUMN) for text in batch.others)
        yield from ((text, 1, Skip.FLAGGED) for text in batch.flagged)


def _why_none(imported: Imported, document: Document) -> Malformed:
    """Go by the commonest reason that the entries in the chosen column were skipped."""
    own = {
        skip: count
        for skip, count in imported.skipped.items()
        if skip not in (Skip.HEADER, Skip.OTHER_COLUMN)
    }
    if not imported.skipped:
        return Malformed(Reason.FILE_EMPTY)
    commonest = max(own, key=own.__getitem__, default=None)
    example = unicodedata.normalize("NFC", imported.examples[commonest]) if commonest else ""
    if _SYLLABLE.search(example):
        return Malformed(Reason.SYLLABLES, text=example)
    if commonest is Skip.NOT_LETTERS and is_word(example) and any(map(_is_mark, example)):
        return Malformed(Reason.SEPARATE_MARKS, text=example)
    if commonest is Skip.FLAGGED:
        return Malformed(Reason.ONLY_FLAGGED)
    if Skip.OTHER_COLUMN in imported.skipped:
        return Malformed(Reason.NO_WORDS_IN_COLUMN, number=document.column or 1)
    if own.keys() == {Skip.NOT_LETTERS}:
        return Malformed(Reason.NOT_JUST_LETTERS, text=example)
    if commonest is None:
        return Malformed(Reason.ONLY_HEADERS, text=imported.examples[Skip.HEADER])
    return Malformed(Reason.NO_WORDS)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
