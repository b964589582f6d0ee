"""Opens a file and reads it in small pieces, as bytes, text or lines."""

import codecs
import errno
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...progress import Progress
from ...reasons import Malformed, Reason

MOST_MEGABYTES = 100
PIECE = 8192
_AFF_HEAD = 65536
_SET = re.compile(rb"(?:^|[\r\n])(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+(?:microsoft-)?([!-~]+)")

# Only a line's start matters, and a file with no line ends must not be held whole.
_LONGEST_LINE = 8192
# Soft hyphen, zero-width and direction marks, byte-order mark, DOS end of file.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")


class TextFile:
    """An open file, read in pieces so small that decoding one never delays the UI thread.

    Raises `Malformed` if the file is too big or cannot be read.
    """

    def __init__(self, path: Path) -> None:
        with _os_errors_as_refusals():
            # Checked first, because opening a named pipe would block until something wrote to it.
            status = path.stat()
            if stat.S_ISDIR(status.st_mode):
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
            if not stat.S_ISREG(status.st_mode):
                raise OSError(errno.EINVAL, "Not a regular file")
            self._size = status.st_size
            if self._size > MOST_MEGABYTES * 1_000_000:
                raise Malformed(Reason.FILE_TOO_BIG, size=MOST_MEGABYTES)
            self._file = path.open("rb")

    def close(self) -> None:
        self._file.close()

    def read(self, start: int = 0, count: int = PIECE) -> bytes:
        with _os_errors_as_refusals():
            self._file.seek(start)
            return self._file.read(count)

    def pieces(self, progress: Progress) -> Iterator[bytes]:
        for start in range(0, self._size, PIECE):
            progress(start / self._size)
            yield self.read(start)

    def text(self, codec: str, progress: Progress, errors: str = "replace") -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(codec)(errors)
        for piece in self.pieces(progress):
            yield decoder.decode(piece)
        yield decoder.decode(b"", final=True)


def declared_encoding(dic: Path) -> str | None:
    """What the SET line says, in the `.aff` file beside a Hunspell dictionary."""
    for suffix in (".aff", ".AFF"):
        try:
            with closing(TextFile(dic.with_suffix(suffix))) as aff:
                found = _SET.search(aff.read(count=_AFF_HEAD))
        except Malformed:
            continue
        if found:
            return found[1].decode("ascii")
    return None


@contextmanager
def _os_errors_as_refusals() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Malformed(Reason.FILE_UNREADABLE, text=error.strerror or str(error)) from error


def lines(pieces: Iterable[str]) -> Iterator[list[str]]:
    """For each piece of text, the lines that it completes, without invisible characters."""
    start = ""
    after_cr = False
    for piece in pieces:
        text = piece.removeprefix("\n") if after_cr else piece
        after_cr = piece.endswith("\r")
        # Some Windows programs double the CR. The added dot makes sure that the last item is the
        # unfinished line, even when the piece ends with a line break.
        batch = (start + _INVISIBLE.sub("", text).replace("\r\r\n", "\n") + ".").splitlines()
        start = batch.pop()[:-1][:_LONGEST_LINE]
        yield batch
    yield [start]
