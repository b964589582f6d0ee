"""In the coach's sentences a symbol is its tile, a row is a badge, and a count is a word.

A tile or a badge is a token in the text, so it passes through translation like any other value.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ..game.notes import Mark
from ..rules import Rules
from .joining import listed
from .language import number, tr
from .wording import spelled, symbol_name

# These characters are for private use, so no translation or word list has them.
_TOKEN = re.compile("\ue000(.*?)\ue001")
_SENTENCE_ENDS = ("\n", ". ", "? ", "! ")


class Tiles(NamedTuple):
    """These symbols stand side by side, each with the same mark."""

    symbols: tuple[int, ...]
    mark: Mark | None
    pretend: bool
    is_code: bool = False


class RowBadge(NamedTuple):
    row: int

    @property
    def name(self) -> str:
        return tr("Row {number}").format(number=self.row + 1)


def tiles(symbols: Iterable[int], mark: Mark | None = None, pretend: bool = False) -> str:
    listing = " ".join(map(str, symbols))
    return f"\ue000{listing};{mark.name if mark else ''};{pretend:d}\ue001" if listing else ""


def tile(symbol: int, mark: Mark | None = None, pretend: bool = False) -> str:
    return tiles([symbol], mark, pretend)


def code_tiles(code: Iterable[int]) -> str:
    """In words a code is spelled out, where other tiles are listed."""
    return f"\ue000{' '.join(map(str, code))};;code\ue001"


def row_badge(row: int) -> str:
    return f"\ue000{row}\ue001"


def count_word(count: int) -> str:
    """Give the word as it stands alone, as in “One of these” or “That makes three”."""
    words = (
        tr("none", "a count"),
        tr("one", "a count"),
        tr("two", "a count"),
        tr("three", "a count"),
        tr("four", "a count"),
        tr("five", "a count"),
        tr("six", "a count"),
        tr("seven", "a count"),
        tr("eight", "a count"),
        tr("nine", "a count"),
        tr("ten", "a count"),
    )
    return words[count] if count < len(words) else number(count)


def pieces(text: str) -> Iterator[str | Tiles | RowBadge]:
    """Split a text into its words, its tiles and its badges."""
    for index, piece in enumerate(_TOKEN.split(text)):
        if index % 2 == 0:
            yield piece
        elif ";" in piece:
            symbols, mark, sort = piece.split(";")
            listing = tuple(map(int, symbols.split()))
            yield Tiles(listing, Mark[mark] if mark else None, sort == "1", sort == "code")
        else:
            yield RowBadge(int(piece))


def in_words(rules: Rules, text: str, name: Callable[[int], str] | None = None) -> str:
    """Write a text for a screen reader or a terminal. A mark is left to the words around it."""
    name = name or partial(symbol_name, rules)
    written = ""
    for piece in pieces(text):
        if isinstance(piece, str):
            written += piece
            continue
        if isinstance(piece, RowBadge):
            words = tr("row {number}").format(number=piece.row + 1)
        else:
            names = [name(symbol) for symbol in piece.symbols]
            words = spelled(names) if piece.is_code else listed(names)
        starts_a_sentence = not written or written.endswith(_SENTENCE_ENDS)
        written += capitalised(words) if starts_a_sentence else words
    return written


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
