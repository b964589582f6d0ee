"""This cuts text into small pieces and lines, so that long work reports progress and can stop."""

import re
from collections.abc import Iterable, Iterator

from bullscows_qt.progress import Progress

PIECE = 8192
_LONGEST_LINE = 8192
# Soft hyphen, zero-width and direction marks, byte-order mark, DOS end of file.
INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")


def pieces_of(text: str, progress: Progress) -> Iterator[str]:
    for start in range(0, len(text), PIECE):
        progress(start / len(text))
        yield text[start : start + PIECE]


def lines(pieces: Iterable[str], wrap_at: str = "") -> Iterator[list[str]]:
    """Yield the lines that each piece of text completes, without invisible characters.

    A very long line is broken after one of the characters in `wrap_at`, or else cut short.
    """
    start = ""
    after_cr = False
    for piece in pieces:
        text = piece.removeprefix("\n") if after_cr else piece
        after_cr = piece.endswith("\r")
        # Some Windows programs double the CR. The added dot makes sure that the last item is the
        # unfinished line, even when the piece ends with a line break.
        batch = (start + INVISIBLE.sub("", text).replace("\r\r\n", "\n") + ".").splitlines()
        start = batch.pop()[:-1]
        if len(start) > _LONGEST_LINE:
            end = max(map(start.rfind, wrap_at), default=-1) + 1
            batch += [start[:end]] if end else []
            start = start[end:][:_LONGEST_LINE]
        yield batch
    yield [start]
