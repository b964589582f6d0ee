"""This reads a file's bytes, within the size limit, and turns them into text."""

from pathlib import Path
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.reasons import Malformed, Reason

if TYPE_CHECKING:
    import chardet
else:
    chardet = OnFirstUse("chardet")

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 1_000_000

# These documents can be ASCII from end to end, but their words are markup.
_DOCUMENTS = ("%PDF-", "{\\rtf", "%!PS")
_HEAD = slice(8192)
_WHOLE = slice(None)


def read_bytes(source: Path | bytes, part: slice = _WHOLE) -> bytes:
    """Return a file's bytes, or refuse it. Bytes stand for a file that is already in memory."""
    try:
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        if size > MOST_BYTES:
            raise Malformed(Reason.FILE_TOO_BIG, size=MOST_MEGABYTES)
        if isinstance(source, bytes):
            return source[part]
        # Opening a named pipe would block until something wrote to it.
        if not (source.is_file() or source.is_dir()):
            raise OSError("Not a regular file")
        start, stop, _ = part.indices(size)
        with source.open("rb") as file:
            file.seek(start)
            return file.read(stop - start)
    except OSError as error:
        raise Malformed(Reason.FILE_UNREADABLE, text=error.strerror or str(error)) from error


def read_text(source: Path | bytes, encoding: str | None) -> str:
    """Return the text in the given encoding, or in the one that chardet finds if none is given."""
    # A zero byte means UTF-16, UTF-32 or a binary file, which is refused before it is read whole.
    if b"\0" in (head := read_bytes(source, _HEAD)):
        _decode(head, encoding, errors="ignore")
    return _decode(read_bytes(source), encoding, errors="strict")


def _decode(data: bytes, encoding: str | None, errors: str) -> str:
    if encoding is None:
        # A sorted list may have its first accent on its last line, so chardet is shown all of it.
        found = chardet.detect(
            data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=MOST_BYTES
        )
        if (encoding := found["encoding"]) is None:
            raise Malformed(Reason.FILE_BINARY)
    try:
        text = data.decode(encoding, errors)
    except (LookupError, ValueError) as error:
        raise Malformed(Reason.WRONG_ENCODING, name=encoding) from error
    if "\0" in text or text.startswith(_DOCUMENTS):
        raise Malformed(Reason.FILE_BINARY)
    return text
