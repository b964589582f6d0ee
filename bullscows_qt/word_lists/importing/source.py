"""The file on disk, read in pieces small enough never to hold up another thread."""

import codecs
import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...progress import Progress
from ...reasons import Malformed, Reason

MOST_MEGABYTES = 100
PIECE = 8192
_AFF_HEAD = 65536
_SET = re.compile(rb"(?:^|[\r\n])(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+(?:microsoft-)?([!-~]+)")


class Source:
    def __init__(self, path: Path) -> None:
        with _refusing():
            # Before opening: to open a pipe is to wait for its writer.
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
        with _refusing():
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
            with closing(Source(dic.with_suffix(suffix))) as aff:
                found = _SET.search(aff.read(count=_AFF_HEAD))
        except Malformed:
            continue
        if found:
            return found[1].decode("ascii")
    return None


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Malformed(Reason.FILE_UNREADABLE, text=error.strerror or str(error)) from error
