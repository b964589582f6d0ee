"""Opens a file and reads it in small pieces, as bytes, text or lines."""

import codecs
import errno
import io
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from bullscows_qt.progress import Progress
from bullscows_qt.reasons import Malformed, Reason

MOST_MEGABYTES = 100
MOST_BYTES = MOST_MEGABYTES * 1_000_000
PIECE = 8192

# A file with no line ends must not be held whole.
_LONGEST_LINE = 8192
# Soft hyphen, zero-width and direction marks, byte-order mark, DOS end of file.
INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")


class TextFile:
    """An open file, read in pieces so small that decoding one never delays the UI thread.

    Raises `Malformed` if the file is too big or cannot be read.
    """

    def __init__(self, source: Path | bytes) -> None:
        """Bytes stand for a file that is already in memory, as pasted words are."""
        with _os_errors_as_refusals():
            self.size = len(source) if isinstance(source, bytes) else _size_of_file(source)
            if self.size > MOST_BYTES:
                raise Malformed(Reason.FILE_TOO_BIG, size=MOST_MEGABYTES)
            self._file: BinaryIO = (
                io.BytesIO(source) if isinstance(source, bytes) else source.open("rb")
            )

    def close(self) -> None:
        self._file.close()

    def read(self, start: int = 0, count: int = PIECE) -> bytes:
        with _os_errors_as_refusals():
            self._file.seek(start)
            return self._file.read(count)

    def pieces(self, progress: Progress) -> Iterator[bytes]:
        for start in range(0, self.size, PIECE):
            progress(start / self.size)
            yield self.read(start)

    def text(self, codec: str, progress: Progress, errors: str = "replace") -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(codec)(errors)
        for piece in self.pieces(progress):
            yield decoder.decode(piece)
        yield decoder.decode(b"", final=True)


def _size_of_file(path: Path) -> int:
    """Asked before opening, since opening a named pipe would block until something wrote to it."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "Not a regular file")
    return status.st_size


@contextmanager
def _os_errors_as_refusals() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Malformed(Reason.FILE_UNREADABLE, text=error.strerror or str(error)) from error


def lines(pieces: Iterable[str], wrap_at: str = "") -> Iterator[list[str]]:
    """For each piece of text, the lines that it completes, without invisible characters.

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
