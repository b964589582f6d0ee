"""Pieces of text, cut into lines and cleared of what cannot be seen."""

import re
from collections.abc import Iterable, Iterator

# Only a line's start matters, and a file with no line ends must not be held whole.
_LONGEST = 8192
# Soft hyphen, zero-width and direction marks, byte-order mark, DOS end of file.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")


def lines(pieces: Iterable[str]) -> Iterator[list[str]]:
    """A batch of whole lines for each piece."""
    start = ""
    after_cr = False
    for piece in pieces:
        text = piece.removeprefix("\n") if after_cr else piece
        after_cr = piece.endswith("\r")
        # Some Windows programs double the CR. The dot keeps an unfinished last line apart.
        batch = (start + _INVISIBLE.sub("", text).replace("\r\r\n", "\n") + ".").splitlines()
        start = batch.pop()[:-1][:_LONGEST]
        yield batch
    yield [start]
